//! The report as one web page that needs no other file.

use super::{Checked, Game, Results, overlay, overview};
use crate::{
    analysis::{Changes, Finding, Report, Severity, Solution, words},
    files::printable,
};

/// With several levels it opens on their map, and has their notes only if it `is_verbose`.
pub(super) fn of(results: &Results, games: &[Game], is_verbose: bool) -> String {
    let is_lone = results.levels.len() == 1;
    let least = if is_lone || is_verbose { Severity::Note } else { Severity::Warning };
    let (overview, back) = match is_lone {
        true => (String::new(), ""),
        false => (overview::of(results, games, least), r##"<a href="#world">All levels</a>"##),
    };
    let levels: String =
        (0..results.levels.len()).map(|index| level(results, index, least)).collect();
    let (style, script, total) =
        (include_str!("page.css"), include_str!("page.js"), results.total());
    format!(
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Footwork level check</title><link rel="icon" href="data:,">
<style>{style}</style>
<nav><b>Footwork level check</b><span>{total}</span>{back}</nav>
{overview}{levels}<script>{script}</script></html>
"#
    )
}

fn level(results: &Results, index: usize, least: Severity) -> String {
    let checked @ Checked { report, .. } = &results.levels[index];
    let switch = |layer: &str, title: &str| {
        format!(
            r#"<label class="{layer}"><input type="checkbox" value="{layer}" checked>{title}</label>"#
        )
    };
    let tally =
        |it: Severity| switch(&it.to_string(), &words::count(report.count(it), &it.to_string()));
    let mut switches: String =
        Severity::ALL.into_iter().filter(|&it| it <= least).map(tally).collect();
    let optional = [
        (checked.crowd.is_some(), "heat", "congestion"),
        (checked.changes.is_some(), "edit", "changed tiles"),
        (checked.seals.is_some(), "seal", "seals"),
        (overlay::walks(results, index).next().is_some(), "walk", "route"),
        (checked.level.is_some_and(|level| level.source.art.is_some()), "art", "art"),
    ];
    switches.extend(optional.iter().filter(|it| it.0).map(|it| switch(it.1, it.2)));

    let crowd = checked.crowd.as_ref().map(ToString::to_string);
    let remarks = checked.notes.iter().cloned().chain(crowd).chain(checked.seals_in_words());
    let remarks = remarks.chain(report.unlisted_in_words().filter(|_| least == Severity::Note));
    let remarks: String = remarks.map(|remark| format!("<p>{}</p>", prose(&remark))).collect();
    let shown = &report.findings[..report.findings.partition_point(|it| it.severity <= least)];
    let findings = match shown {
        [] => "<p>Nothing needs fixing.</p>".into(),
        _ => shown.iter().enumerate().map(|it| finding(index, it)).collect::<String>(),
    };
    format!(
        r#"<section class="level" id="level{index}"><h1>{name} <small>{file} · {facts}</small></h1>
<figure><div class="switches">{switches}</div>{map}<figcaption>{remarks}</figcaption></figure>
<div class="details">{changes}<h2>Findings</h2><div class="findings">{findings}</div>{solution}</div>
{fairness}{times}</section>
"#,
        name = escape(&checked.name),
        file = escape(&checked.file),
        facts = checked.facts(),
        map = overlay::map(results, index, shown),
        changes = checked.changes.as_ref().map(changes).unwrap_or_default(),
        solution = report.solution.as_ref().map(solution).unwrap_or_default(),
        fairness = fairness(checked),
        times = times(report, results.levels.len() == 1),
    )
}

pub(super) fn solution(solution: &Solution) -> String {
    let steps =
        solution.steps.iter().map(|it| row("", &it.action, [words::time(Some(it.seconds))]));
    format!("<h2>{solution}</h2><table>{}</table>", steps.collect::<String>())
}

pub(super) fn escape(text: &str) -> String {
    html_escape::encode_safe(&printable(text)).into_owned()
}

/// Escapes a message, and sets what stands in backticks as code.
pub(super) fn prose(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

fn finding(level: usize, (index, finding): (usize, &Finding)) -> String {
    let Finding { severity, kind, at, .. } = finding;
    let (number, message, fix) = (index + 1, prose(&finding.message), prose(&finding.fix));
    format!(
        r#"<article id="level{level}-{index}" class="{severity}" data-key="f{index}" tabindex="0"><i>{number}</i>
<h3>{severity} · {kind} at {at}</h3><p>{message}</p><p class="fix">Fix: {fix}</p></article>
"#
    )
}

fn changes(changes: &Changes) -> String {
    let rows = changes.routes.iter().enumerate().map(|(index, route)| {
        let name = format!("{} → {}", route.from, route.to);
        let times = [route.seconds_before, route.seconds_after].map(words::time);
        row(&format!(r#" data-key="r{index}" tabindex="0""#), &name, times)
    });
    let table = table(["before (dashed)", "after"], rows);
    let lists = [("New", &changes.new_findings), ("Gone", &changes.fixed_findings)];
    let lines = lists.iter().flat_map(|(lead, findings)| {
        findings.iter().map(move |it| format!("<p>{lead} at {}: {}</p>", it.at, prose(&it.message)))
    });
    let lines = changes.remarks().map(|it| format!("<p>{}</p>", prose(&it))).chain(lines);
    format!("<h2>{changes}</h2>{table}{}", lines.collect::<String>())
}

fn fairness(checked: &Checked) -> String {
    let Some(verdict) = checked.fairness() else { return String::new() };
    let comparisons = &checked.report.fairness;
    let rows = comparisons.iter().map(|it| {
        let class = if it.is_fair { "" } else { r#" class="unfair""# };
        row(class, &it.what, it.amounts.values().map(|&amount| it.spell(amount)))
    });
    let table = table(comparisons[0].amounts.keys(), rows);
    let open = if comparisons.iter().all(|it| it.is_fair) { "" } else { " open" };
    format!(r#"<details class="wide"{open}><summary>{verdict}</summary>{table}</details>"#)
}

fn times(report: &Report, is_open: bool) -> String {
    if report.routes.is_empty() {
        return String::new();
    }
    let rows = report.routes.chunks(report.stops.len() - 1).enumerate().map(|(index, routes)| {
        let time = |seconds: Option<f64>| seconds.map_or("no way".into(), |it| format!("{it:.1}"));
        let mut cells: Vec<String> = routes.iter().map(|route| time(route.seconds)).collect();
        cells.insert(index, String::new());
        row("", &routes[0].from.name, cells)
    });
    let table = table(report.stops.iter().map(|stop| &stop.name), rows);
    let open = if is_open { " open" } else { "" };
    format!(
        r#"<details class="wide"{open}><summary>Seconds from each row to each column</summary>{table}</details>"#
    )
}

/// Nothing, if there are no rows.
fn table(
    titles: impl IntoIterator<Item = impl AsRef<str>>,
    rows: impl Iterator<Item = String>,
) -> String {
    let titles: String =
        titles.into_iter().map(|it| format!("<th>{}", escape(it.as_ref()))).collect();
    let rows: String = rows.collect();
    if rows.is_empty() { rows } else { format!("<table><tr><td>{titles}\n{rows}</table>") }
}

fn row(attributes: &str, title: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells: String = cells.into_iter().map(|cell| format!("<td>{cell}")).collect();
    format!("<tr{attributes}><th>{}{cells}\n", prose(title))
}
