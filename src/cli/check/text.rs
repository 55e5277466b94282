//! A level's report for the terminal.

use super::Checked;
use crate::analysis::{Changes, Finding, Report, Severity, words};

/// How many warnings or notes of one kind are shown without `--all`.
const SHOWN_OF_A_KIND: usize = 3;
const SHOWN_ROUTES: usize = 10;

pub(super) fn of(checked: &Checked, shows_all: bool) -> String {
    let limit = |usual| if shows_all { usize::MAX } else { usual };
    let mut heading = vec![format!("{}: {}, {}", checked.file, checked.name, checked.facts())];
    heading.extend(checked.notes.iter().map(|note| format!("  {note}")));
    let crowd = checked.crowd.as_ref().map(ToString::to_string);
    let tally = Severity::ALL.map(|severity| checked.tally(severity)).join(", ");
    let paragraphs = [
        heading,
        findings(&checked.report, limit(SHOWN_OF_A_KIND)),
        routes(&checked.report, shows_all),
        checked.changes.as_ref().map_or(Vec::new(), |it| changes(it, limit(SHOWN_ROUTES))),
        [checked.fairness(), crowd, Some(tally)].into_iter().flatten().collect(),
    ];
    let filled = paragraphs.iter().filter(|lines| !lines.is_empty());
    let printable = |line: &String| crate::files::printable(line);
    let join = |lines: &Vec<String>| lines.iter().map(printable).collect::<Vec<_>>().join("\n");
    filled.map(join).collect::<Vec<_>>().join("\n\n")
}

fn headline(Finding { severity, kind, at, message, .. }: &Finding) -> String {
    format!("{severity}[{kind}] at {at}: {message}")
}

fn findings(report: &Report, limit: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let sort = |finding: &Finding| (finding.severity, finding.kind);
    for alike in report.findings.chunk_by(|one, other| sort(one) == sort(other)) {
        let (severity, kind) = sort(&alike[0]);
        let shown = if severity == Severity::Error { alike.len() } else { limit.min(alike.len()) };
        for finding in &alike[..shown] {
            lines.extend([headline(finding), format!("    fix: {}", finding.fix)]);
        }
        if shown < alike.len() {
            lines.push(format!("{severity}[{kind}]: {} more; see --all", alike.len() - shown));
        }
    }
    lines.extend(report.unlisted_in_words());
    lines
}

/// Those from the first stop, or all of them.
fn routes(report: &Report, shows_all: bool) -> Vec<String> {
    let routes = report.routes.iter();
    let routes = routes.filter(|route| shows_all || route.from == report.stops[0]);
    let rows =
        routes.map(|it| (format!("{} → {}", it.from.name, it.to.name), words::time(it.seconds)));
    let mut lines = table("Travel times", rows.collect());
    let untimed = words::count(report.untimed, "more marker");
    lines.extend((report.untimed > 0).then(|| format!("  {untimed}; `footwork path` times any")));
    lines
}

fn changes(changes: &Changes, limit: usize) -> Vec<String> {
    let rows = changes.routes.iter().take(limit).map(|route| {
        let [before, after] = [route.seconds_before, route.seconds_after].map(words::time);
        (format!("{} → {}", route.from, route.to), format!("{after}, was {before}"))
    });
    let mut lines = table(&changes.to_string(), rows.collect());
    if lines.is_empty() {
        lines.push(changes.to_string());
    }
    let unshown = changes.changed_routes - changes.routes.len().min(limit);
    lines.extend((unshown > 0).then(|| format!("  {unshown} more")));
    lines.extend(changes.remarks().map(|remark| format!("  {remark}")));
    lines.extend(changes.new_findings.iter().map(|it| format!("  new: {}", headline(it))));
    lines.extend(changes.fixed_findings.iter().map(|it| format!("  gone: {}", headline(it))));
    lines
}

/// Nothing, if there are no rows.
fn table(title: &str, rows: Vec<(String, String)>) -> Vec<String> {
    let Some(width) = rows.iter().map(|row| row.0.chars().count()).max() else { return Vec::new() };
    let rows = rows.iter().map(|(name, value)| format!("  {name:width$}  {value:>7}"));
    [title.to_owned()].into_iter().chain(rows).collect()
}
