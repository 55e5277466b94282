//! The report for the terminal.

use super::{Checked, Results};
use crate::{
    analysis::{Changes, Finding, Report, Severity, Solution, words},
    files::printable,
};

/// How many findings of one kind are shown without `--all`, by severity. One level shows all errors.
const SHOWN_OF_A_KIND: [usize; 3] = [20, 3, 3];
const SHOWN_ROUTES: usize = 10;

type Paragraph = Vec<String>;

/// One level by itself, or several as one list with the errors first.
pub(super) fn of(results: &Results, is_verbose: bool, shows_all: bool) -> String {
    let limit = |severity: Severity| match severity {
        _ if shows_all => usize::MAX,
        Severity::Note if !is_verbose => 0,
        Severity::Error if is_verbose || results.levels.len() == 1 => usize::MAX,
        _ => SHOWN_OF_A_KIND[severity as usize],
    };
    let mut paragraphs = Vec::new();
    if results.levels.len() > 1
        || !results.passed_over.is_empty()
        || !results.removed_levels.is_empty()
    {
        let remarks = results.remarks().into_iter().map(|remark| format!("  {remark}"));
        paragraphs.push(
            [words::count(results.levels.len(), "level")].into_iter().chain(remarks).collect(),
        );
    }
    if is_verbose || results.levels.len() == 1 {
        paragraphs.extend(results.levels.iter().flat_map(|it| level(it, &limit, shows_all)));
    } else {
        paragraphs.extend(groups(results, &limit));
        paragraphs.extend(results.levels.iter().map(answers));
    }
    let hides_notes = !is_verbose && results.count(Severity::Note) > 0;
    paragraphs
        .push(vec![results.total() + if hides_notes { "; --verbose shows the notes" } else { "" }]);

    let join =
        |lines: &Paragraph| lines.iter().map(|it| printable(it)).collect::<Vec<_>>().join("\n");
    paragraphs.iter().filter(|lines| !lines.is_empty()).map(join).collect::<Vec<_>>().join("\n\n")
}

fn groups(results: &Results, limit: &dyn Fn(Severity) -> usize) -> Vec<Paragraph> {
    let shown = results.groups().into_iter().filter(|((severity, _), _)| limit(*severity) > 0);
    let paragraph = |((severity, kind), group): ((Severity, _), super::digest::Group)| {
        let mut lines = vec![format!("{severity}[{kind}] × {}", group.count)];
        let findings = &group.findings[..limit(severity).min(group.findings.len())];
        for (index, &(level, _, Finding { at, message, fix, .. })) in findings.iter().enumerate() {
            let checked = &results.levels[level];
            let place = checked.level.map_or(String::new(), |_| format!(" at {at}"));
            lines.push(format!("  {}{place}: {message}", checked.label()));
            // Findings in a row share their fix where it is the same.
            if findings.get(index + 1).is_none_or(|next| next.2.fix != *fix) {
                lines.push(format!("      fix: {fix}"));
            }
        }
        let rest = group.count - findings.len();
        lines
            .extend((rest > 0).then(|| format!("  {rest} more; see --all, or the page of --html")));
        lines
    };
    shown.map(paragraph).collect()
}

/// What one of several levels has to say besides its findings.
fn answers(checked: &Checked) -> Paragraph {
    let mut lines = checked.report.solution.as_ref().map_or(Vec::new(), solution);
    let edit = checked.changes.as_ref().filter(|changes| !changes.is_empty());
    lines.extend(
        edit.into_iter().flat_map(|it| changes(it, SHOWN_ROUTES)).chain(checked.seals_in_words()),
    );
    lines.iter_mut().take(1).for_each(|first| *first = format!("{}: {first}", checked.label()));
    lines
}

fn level(checked: &Checked, limit: &dyn Fn(Severity) -> usize, shows_all: bool) -> [Paragraph; 6] {
    let mut heading = vec![format!("{}: {}, {}", checked.file, checked.name, checked.facts())];
    heading.extend(checked.notes.iter().map(|note| format!("  {note}")));
    let crowd = checked.crowd.as_ref().map(ToString::to_string);
    let shown_routes = if shows_all { usize::MAX } else { SHOWN_ROUTES };
    [
        heading,
        findings(&checked.report, limit),
        checked.report.solution.as_ref().map_or(Vec::new(), solution),
        routes(&checked.report, shows_all),
        checked.changes.as_ref().map_or(Vec::new(), |it| changes(it, shown_routes)),
        [checked.seals_in_words(), checked.fairness(), crowd].into_iter().flatten().collect(),
    ]
}

fn headline(Finding { severity, kind, at, message, .. }: &Finding) -> String {
    format!("{severity}[{kind}] at {at}: {message}")
}

fn findings(report: &Report, limit: &dyn Fn(Severity) -> usize) -> Paragraph {
    let mut lines = Vec::new();
    for (&(severity, kind), &count) in report.counts.iter().filter(|it| limit(it.0.0) > 0) {
        let alike = report.findings.iter().filter(|it| (it.severity, it.kind) == (severity, kind));
        let shown: Vec<_> = alike.take(limit(severity)).collect();
        lines.extend(shown.iter().flat_map(|it| [headline(it), format!("    fix: {}", it.fix)]));
        let hint = if shown.len() == limit(severity) { "; see --all" } else { "" };
        let rest = count - shown.len();
        lines.extend((rest > 0).then(|| format!("{severity}[{kind}]: {rest} more{hint}")));
    }
    lines
}

fn solution(solution: &Solution) -> Paragraph {
    let steps = solution
        .steps
        .iter()
        .map(|it| format!("  {:>9}  {}", words::time(Some(it.seconds)), it.action));
    [solution.to_string()].into_iter().chain(steps).collect()
}

/// Those from the first stop, or all of them.
fn routes(report: &Report, shows_all: bool) -> Vec<String> {
    let routes = report.routes.iter();
    let routes = routes.filter(|route| shows_all || route.from == report.stops[0]);
    let rows =
        routes.map(|it| (format!("{} → {}", it.from.name, it.to.name), words::time(it.seconds)));
    let mut lines = table(
        if report.solution.is_some() {
            "Travel times, with every door open"
        } else {
            "Travel times"
        },
        rows.collect(),
    );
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
