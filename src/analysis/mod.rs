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
mod excuses;
mod expectations;
mod fairness;
mod finding;
mod gaps;
mod leaks;
mod outside;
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
pub(crate) use finding::{Case, EVERYTHING, Finding, Kind, Severity, Sieve};
pub(crate) use routes::{Route, Stop};
use serde::Serialize;
use survey::Survey;

use crate::level::Level;

/// All that the checks have to say about one level.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Report {
    /// The gravest first.
    pub findings: Vec<Finding>,
    /// How many more were found of a kind than are listed.
    pub unlisted: BTreeMap<Kind, usize>,
    /// How many were found, listed or not.
    pub totals: BTreeMap<Severity, usize>,
    /// Every error and warning, listed or not.
    #[serde(skip)]
    pub faults: Vec<Case>,
    /// How many markers have no place in the table of travel times.
    #[serde(skip)]
    pub untimed: usize,
    /// The places that travel times were measured between.
    #[serde(skip)]
    pub stops: Vec<Stop>,
    /// From each stop to each other, in their order.
    pub routes: Vec<Route>,
    /// Empty with fewer than two teams.
    pub fairness: Vec<Comparison>,
}

/// Each stop takes a search of the whole level, and a larger table of travel times is not read.
const MAX_STOPS: usize = 20;

/// Checks a level.
pub(crate) fn check(level: &Level) -> Report {
    check_through(level, EVERYTHING)
}

/// Checks a level, for the findings that `sieve` lets through.
pub(crate) fn check_through(level: &Level, sieve: Sieve) -> Report {
    let (survey, mut findings) = (Survey::new(level), Findings::new(sieve));
    reach::check(&survey, &mut findings);
    traps::check(&survey, &survey.areas, &survey.homes, &mut findings);
    outside::check(&survey, &mut findings);
    leaks::check(&survey, &mut findings);
    gaps::check(&survey, &mut findings);
    chokepoints::check(&survey, &mut findings);
    expectations::check(level, &mut findings);
    let fairness = fairness::check(&survey, &mut findings);
    let mut stops = routes::stops(&survey);
    let untimed = stops.drain(MAX_STOPS.min(stops.len())..).count();
    let routes = routes::between(&survey.areas.footing, &stops);

    let totals = Severity::ALL.map(|severity| (severity, 0)).into();
    let mut report = Report { totals, untimed, stops, routes, fairness, ..Report::default() };
    report.take_in(findings);
    report
}

impl Report {
    /// Takes in more findings, such as a crowd's.
    pub(crate) fn add(&mut self, more: impl IntoIterator<Item = Finding>) {
        let mut findings = Findings::new(EVERYTHING);
        more.into_iter().for_each(|finding| findings.push(finding));
        self.take_in(findings);
    }

    fn take_in(&mut self, findings: Findings) {
        for (&(severity, kind), &count) in &findings.counts {
            *self.totals.entry(severity).or_default() += count;
            if count > Findings::MAX_OF_A_SORT {
                *self.unlisted.entry(kind).or_default() += count - Findings::MAX_OF_A_SORT;
            }
        }
        self.faults.extend(findings.faults);
        self.findings.extend(findings.listed);
        self.findings.sort_by_key(|finding| (finding.severity, finding.kind));
    }

    /// A sentence for each kind of finding that had too many to list.
    pub(crate) fn unlisted_in_words(&self) -> impl Iterator<Item = String> {
        self.unlisted
            .iter()
            .map(|(kind, count)| format!("{count} more of kind {kind} are not listed"))
    }

    /// The number of findings of one severity, listed or not.
    pub(crate) fn count(&self, severity: Severity) -> usize {
        self.totals.get(&severity).copied().unwrap_or(0)
    }
}
