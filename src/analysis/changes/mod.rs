//! What an edit did to a level.

mod markers;
mod routes;

use std::{collections::HashSet, fmt};

use markers::MarkerChange;
use routes::RouteChange;
use serde::Serialize;

use super::{Case, Examination, Finding, Report, Severity, words};
use crate::grid::{Grid, Tile};

/// The differences between an older level and a newer.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Changes {
    /// The tiles of the new level that the old one has otherwise, or lacks.
    #[serde(skip)]
    pub tiles: Vec<Tile>,
    /// Those, and the tiles that are gone.
    pub changed_tiles: usize,
    /// How many links only one of the levels has.
    pub changed_links: usize,
    /// The old width and height, if they differ.
    pub size_before: Option<[i32; 2]>,
    pub markers: Vec<MarkerChange>,
    /// How many routes take another time. One that changed alike both ways counts once.
    pub changed_routes: usize,
    /// The first of them: lost and gained ones, then the most changed.
    pub routes: Vec<RouteChange>,
    /// How many markers were past the limit, so that their routes may have changed unseen.
    pub uncompared_markers: usize,
    /// How many errors and warnings only the new level has.
    pub new_count: usize,
    /// The first of each sort of them.
    pub new_findings: Vec<Finding>,
    /// How many only the old one had.
    pub fixed_count: usize,
    pub fixed_findings: Vec<Finding>,
}

impl Changes {
    pub(crate) fn between(older: Examination, newer: Examination) -> Self {
        let (old, new) = (older.level, newer.level);
        let (then, now) = (&old.grid, &new.grid);
        let differs =
            |&tile: &Tile| !then.contains(tile) || then.terrain(tile) != now.terrain(tile);
        let tiles: Vec<_> = now.tiles().filter(differs).collect();
        let size = |grid: &Grid| [grid.width(), grid.height()];
        let [links_then, links_now] = [then, now].map(|grid| -> HashSet<_> {
            grid.links().iter().map(|it| (it.from, it.to, it.cost.0, it.two_way)).collect()
        });
        let markers = markers::between(old, new);
        let (changed_routes, routes, uncompared_markers) = routes::between(old, new, &markers);
        let (before, after) = (older.report(), newer.report());
        let (new_count, new_findings) = only_in(newer, &after, &before);
        let (fixed_count, fixed_findings) = only_in(older, &before, &after);
        Self {
            changed_tiles: tiles.len() + then.tiles().filter(|&tile| !now.contains(tile)).count(),
            tiles,
            changed_links: links_then.symmetric_difference(&links_now).count(),
            size_before: (size(then) != size(now)).then(|| size(then)),
            markers,
            changed_routes,
            routes,
            uncompared_markers,
            new_count,
            new_findings,
            fixed_count,
            fixed_findings,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        let counts = [self.changed_tiles, self.changed_routes, self.new_count, self.fixed_count];
        counts == [0; 4] && self.remarks().next().is_none()
    }

    /// What else there is to say than the routes and the findings, a sentence each.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = String> {
        const SHOWN_MARKERS: usize = 20;
        let size =
            self.size_before.map(|[width, height]| format!("it was {width} × {height} tiles"));
        let rests = [
            (self.markers.len().saturating_sub(SHOWN_MARKERS), "more marker", "changed"),
            (self.changed_links, "link", "came or went"),
            (self.uncompared_markers, "marker", "past the limit had no routes compared"),
            (self.new_count - self.new_findings.len(), "more new finding", "not listed"),
            (self.fixed_count - self.fixed_findings.len(), "more fixed finding", "not listed"),
        ];
        let rests = rests.into_iter().filter(|rest| rest.0 > 0);
        (size.into_iter())
            .chain(self.markers.iter().take(SHOWN_MARKERS).map(ToString::to_string))
            .chain(rests.map(|(count, noun, what)| format!("{} {what}", words::count(count, noun))))
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = words::count(self.changed_tiles, "tile");
        let bound = if self.uncompared_markers > 0 { "at least " } else { "" };
        write!(
            f,
            "The edit changed {tiles} and {bound}{}",
            words::count(self.changed_routes, "route")
        )
    }
}

/// The errors and warnings in `report`, which is that of `level`, that `other` lacks.
fn only_in(level: Examination, report: &Report, other: &Report) -> (usize, Vec<Finding>) {
    let known: HashSet<_> = other.faults.iter().collect();
    let is_own = |case: &Case| case.severity < Severity::Note && !known.contains(case);
    let count = report.faults.iter().filter(|case| is_own(case)).count();
    let listed: Vec<_> = report.findings.iter().filter(|it| is_own(&it.case)).cloned().collect();
    if listed.len() == count {
        return (count, listed);
    }
    // Older findings have taken their places in the list.
    let sieve = &|case: &Case| {
        (level.sieve)(case).filter(|&severity| is_own(&Case { severity, ..case.clone() }))
    };
    (count, Examination { sieve, ..level }.report().findings)
}
