//! The first screen of a page with several levels: their map, and all findings by kind.

use std::collections::BTreeSet;

use super::{
    Game, Results, atlas,
    digest::Group,
    page::{self, escape, prose},
};
use crate::analysis::{Kind, Severity, words};

/// A group with more findings than this begins folded, so that the next ones show.
const MAX_UNFOLDED: usize = 20;

pub(super) fn of(results: &Results, games: &[Game], least: Severity) -> String {
    let title = words::list(games.iter().map(|game| game.name.display()));
    let groups = results.groups().into_iter().filter(|((severity, _), _)| *severity <= least);
    let groups: String = groups.map(|(sort, found)| group(results, sort, &found)).collect();
    let groups = if groups.is_empty() { "<p>Nothing needs fixing.</p>" } else { &groups };
    let remarks: String =
        results.remarks().iter().map(|it| format!("<p>{}</p>", prose(it))).collect();
    let routes = results.levels.iter().filter(|it| it.part.is_some_and(|part| part.is_entry));
    let routes: String =
        routes.filter_map(|it| it.report.solution.as_ref()).map(page::solution).collect();
    format!(
        r#"<section id="world"><h1>{title} <small>{levels}</small></h1>
<figure>{map}<figcaption><p>Click a level to open it. A red frame marks errors, and an amber one
warnings. A dim level cannot be reached, and a dashed way leads in one direction.</p>{remarks}</figcaption></figure>
<div class="details"><h2>Findings</h2>{groups}{routes}</div></section>
"#,
        title = escape(&title),
        levels = words::count(results.levels.len(), "level"),
        map = atlas::of(results, games),
    )
}

fn group(results: &Results, (severity, kind): (Severity, Kind), group: &Group) -> String {
    let rows = group.findings.iter().map(|&(level, index, finding)| {
        let (name, message) = (escape(&results.levels[level].name), prose(&finding.message));
        format!(
            r##"<a href="#level{level}-{index}" data-key="l{level}"><b>{name}</b> {message}</a>"##
        )
    });
    let rest = group.count - group.findings.len();
    let rest = if rest > 0 { format!("<p>{rest} more are not listed.</p>") } else { String::new() };
    let levels: BTreeSet<_> = group.findings.iter().map(|entry| entry.0).collect();
    let open = if group.count <= MAX_UNFOLDED { " open" } else { "" };
    format!(
        r#"<details class="group {severity}"{open}><summary>{kind}<small>{} on {}</small></summary>{}{rest}</details>"#,
        words::count(group.count, &severity.to_string()),
        words::count(levels.len(), "level"),
        rows.collect::<String>()
    )
}
