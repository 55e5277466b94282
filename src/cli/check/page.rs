//! The report as one web page that needs no other file.

use super::{Checked, overlay};
use crate::{
    analysis::{Changes, Finding, Report, Severity, words},
    files::printable,
};

pub(super) fn of(all: &[Checked], removed: &[&str]) -> String {
    let link = |(index, checked): (usize, &Checked)| {
        let worst = checked.report.findings.first().map_or(Severity::Note, |it| it.severity);
        format!(r##"<a class="{worst}" href="#level{index}">{}</a>"##, escape(&checked.name))
    };
    let links: String = all.iter().enumerate().filter(|_| all.len() > 1).map(link).collect();
    let gone: String =
        removed.iter().map(|it| prose(&format!("The level `{it}` is gone. "))).collect();
    let levels: String = all.iter().enumerate().map(|entry| level(entry, all.len())).collect();
    let (style, script) = (include_str!("page.css"), include_str!("page.js"));
    format!(
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Footwork level check</title><link rel="icon" href="data:,">
<style>{style}</style>
<nav><b>Footwork level check</b>{links}{gone}</nav>
{levels}<script>{script}</script></html>
"#
    )
}

fn level((index, checked): (usize, &Checked), maps: usize) -> String {
    let Checked { report, .. } = checked;
    let switch = |layer: &str, title: &str| {
        format!(
            r#"<label class="{layer}"><input type="checkbox" value="{layer}" checked>{title}</label>"#
        )
    };
    let mut switches: String =
        Severity::ALL.map(|it| switch(&it.to_string(), &checked.tally(it))).concat();
    let optional = [
        (checked.crowd.is_some(), "heat", "congestion"),
        (checked.changes.is_some(), "edit", "changed tiles"),
        (checked.level.source.art.is_some(), "art", "art"),
    ];
    switches.extend(optional.iter().filter(|it| it.0).map(|it| switch(it.1, it.2)));

    let crowd = checked.crowd.as_ref().map(ToString::to_string);
    let remarks = checked.notes.iter().cloned().chain(crowd).chain(report.unlisted_in_words());
    let remarks: String = remarks.map(|remark| format!("<p>{}</p>", prose(&remark))).collect();
    let findings = match report.findings.is_empty() {
        true => "<p>Nothing was found.</p>".into(),
        false => report.findings.iter().enumerate().map(finding).collect::<String>(),
    };
    format!(
        r#"<section id="level{index}"><h1>{name} <small>{file} · {facts}</small></h1>
<figure><div class="switches">{switches}</div>{map}<figcaption>{remarks}</figcaption></figure>
<div class="details">{changes}<h2>Findings</h2><div class="findings">{findings}</div></div>
{fairness}{times}</section>
"#,
        name = escape(&checked.name),
        file = escape(&checked.file),
        facts = checked.facts(),
        map = overlay::map(checked, maps),
        changes = checked.changes.as_ref().map(changes).unwrap_or_default(),
        fairness = fairness(checked),
        times = times(report),
    )
}

pub(super) fn escape(text: &str) -> String {
    html_escape::encode_safe(&printable(text)).into_owned()
}

/// Escapes a message, and sets what stands in backticks as code.
fn prose(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

fn finding((index, finding): (usize, &Finding)) -> String {
    let Finding { severity, kind, at, .. } = finding;
    let (number, message, fix) = (index + 1, prose(&finding.message), prose(&finding.fix));
    format!(
        r#"<article class="{severity}" data-key="f{index}" tabindex="0"><i>{number}</i>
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

fn times(report: &Report) -> String {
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
    format!(r#"<div class="wide"><h2>Seconds from each row to each column</h2>{table}</div>"#)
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
