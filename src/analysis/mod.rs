//! A designer's questions about a level, answered without playing it.
//!
//! [`check`] runs every check that takes a time in step with the level's area. Each has a file of
//! its own, starts from the same [`Survey`], and gives [`Finding`]s with a place and a fix.
//! [`Congestion`] adds a simulated crowd, and [`Changes`] compares two versions of a level.

mod areas;
mod breach;
mod changes;
mod chokepoints;
mod congestion;
mod expectations;
mod fairness;
mod finding;
mod gaps;
mod leaks;
mod passage;
mod per_tile;
mod reach;
mod routes;
mod survey;
mod traps;
pub(crate) mod words;

use std::collections::BTreeMap;

pub(crate) use changes::Changes;
pub(crate) use congestion::{Congestion, CrowdRun};
pub(crate) use fairness::Comparison;
use finding::Findings;
pub(crate) use finding::{Finding, Kind, Severity};
pub(crate) use routes::{Route, Stop};
use serde::Serialize;
use survey::Survey;

use crate::level::Level;

/// All that the checks have to say about one level.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Report {
    /// The gravest first.
    pub findings: Vec<Finding>,
    /// How many more were found of a kind than are listed. None is graver than the last listed.
    pub unlisted: BTreeMap<Kind, usize>,
    /// The places that travel times were measured between.
    #[serde(skip)]
    pub stops: Vec<Stop>,
    /// From each stop to each other, in their order.
    pub routes: Vec<Route>,
    /// Empty with fewer than two teams.
    pub fairness: Vec<Comparison>,
}

/// Checks a level.
pub(crate) fn check(level: &Level) -> Report {
    let (survey, mut findings) = (Survey::new(level), Findings::default());
    reach::check(&survey, &mut findings);
    traps::check(&survey, &mut findings);
    leaks::check(&survey, &mut findings);
    gaps::check(&survey, &mut findings);
    chokepoints::check(&survey, &mut findings);
    expectations::check(level, &mut findings);
    let fairness = fairness::check(&survey, &mut findings);
    let stops = routes::stops(&survey);
    let routes = routes::between(&survey.areas.map, &stops);

    let Findings { listed, unlisted } = findings;
    let mut report = Report { findings: Vec::new(), unlisted, stops, routes, fairness };
    report.add(listed);
    report
}

impl Report {
    /// Takes in more findings, such as a crowd's.
    pub(crate) fn add(&mut self, findings: impl IntoIterator<Item = Finding>) {
        self.findings.extend(findings);
        self.findings.sort_by_key(|finding| (finding.severity, finding.kind));
    }

    /// A sentence for each kind of finding that had too many to list.
    pub(crate) fn unlisted_in_words(&self) -> impl Iterator<Item = String> {
        self.unlisted
            .iter()
            .map(|(kind, count)| format!("{count} more of kind {kind} are not listed"))
    }

    /// The number of listed findings of one severity.
    pub(crate) fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}
