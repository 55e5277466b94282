//! A designer's questions about a level, answered without playing it.
//!
//! An [`Examination`] runs every check that takes a time in step with the level's area. Each has a
//! file of its own, starts from the same [`Survey`], and gives [`Finding`]s with a place and a fix.
//! Before it, [`tour`] follows keys, doors and warps through the level's world. [`Congestion`] adds
//! a simulated crowd, and [`Changes`] compares two versions of a level.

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
mod seals;
mod survey;
mod traps;
mod units;
pub(crate) mod words;
mod world;

use std::{collections::BTreeMap, path::Path};

pub(crate) use changes::Changes;
pub(crate) use congestion::{Congestion, CrowdRun};
pub(crate) use fairness::Comparison;
use finding::Findings;
pub(crate) use finding::{Case, Finding, Kind, Severity, Sieve};
pub(crate) use routes::{Route, Stop};
use serde::Serialize;
use survey::Survey;
pub(crate) use {
    seals::seals,
    units::UnitRoutes,
    world::{Part, Solution, tour},
};

use crate::{files::FileError, grid::Tile, level::Level};

/// All that the checks have to say about one level.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Report {
    /// The gravest first.
    pub findings: Vec<Finding>,
    /// How many more were found of a kind than are listed.
    pub unlisted: BTreeMap<Kind, usize>,
    /// How many were found, listed or not.
    pub totals: BTreeMap<Severity, usize>,
    /// The same, by severity and kind.
    #[serde(skip)]
    pub counts: BTreeMap<(Severity, Kind), usize>,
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
    /// With keys or warps, the route from this level's start to a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Solution>,
}

/// Each stop takes a search of the whole level, and a larger table of travel times is not read.
const MAX_STOPS: usize = 20;

/// Checks a level by itself, as it is.
#[cfg(feature = "game")]
pub(crate) fn check(level: &Level) -> Report {
    let mut world = crate::world::World::of(vec![level.clone()]);
    let part = &tour(&mut world)[0];
    Examination { level: &world.levels[0], part, units: &[], sieve: finding::EVERYTHING }.report()
}

/// A level, with all else that decides its report.
#[derive(Clone, Copy)]
pub(crate) struct Examination<'a> {
    pub level: &'a Level,
    pub part: &'a Part,
    pub units: &'a [UnitRoutes],
    pub sieve: Sieve<'a>,
}

impl Examination<'_> {
    pub(crate) fn report(self) -> Report {
        let Self { level, part, units, sieve } = self;
        let (survey, mut findings) = (Survey::new(level), Findings::new(sieve));
        part.findings.iter().for_each(|finding| findings.push(finding.clone()));
        reach::check(&survey, &mut findings);
        if !part.is_played {
            traps::check(&survey, &survey.areas, &survey.homes, &mut findings);
        }
        units.iter().for_each(|kind| units::check(level, kind, &mut findings));
        outside::check(&survey, &mut findings);
        leaks::check(&survey, &mut findings);
        gaps::check(&survey, &mut findings);
        chokepoints::check(&survey, &mut findings);
        expectations::check(level, &mut findings);
        let fairness = fairness::check(&survey, &mut findings);
        let mut stops = routes::stops(&survey);
        let untimed = stops.drain(MAX_STOPS.min(stops.len())..).count();
        let routes = routes::between(&survey.areas.footing, &stops);

        let mut report = Report {
            untimed,
            stops,
            routes,
            fairness,
            solution: part.solution.clone(),
            ..Report::default()
        };
        report.take_in(findings);
        report
    }
}

impl Report {
    /// The report on a file of a world that could not be read.
    pub(crate) fn of_unread(file: &Path, error: &FileError, sieve: Sieve) -> Self {
        let line = error.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let message = if error.file == file { line + &error.cause } else { error.to_string() };
        let fix = "mend the file, or if it is no level, list it under `skip` in footwork.toml";
        let case = Case::new(Severity::Error, Kind::Unread);
        let mut report = Self::default();
        report.add_through(sieve, [Finding::new(case, Tile::default(), message, fix)]);
        report
    }

    /// Takes in more findings, such as a crowd's.
    #[cfg(feature = "game")]
    pub(crate) fn add(&mut self, more: impl IntoIterator<Item = Finding>) {
        self.add_through(finding::EVERYTHING, more);
    }

    pub(crate) fn add_through(&mut self, sieve: Sieve, more: impl IntoIterator<Item = Finding>) {
        let mut findings = Findings::new(sieve);
        more.into_iter().for_each(|finding| findings.push(finding));
        self.take_in(findings);
    }

    fn take_in(&mut self, findings: Findings) {
        Severity::ALL.into_iter().for_each(|severity| _ = self.totals.entry(severity).or_default());
        for (&(severity, kind), &count) in &findings.counts {
            *self.counts.entry((severity, kind)).or_default() += count;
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
