//! What an edit did to a level.

use std::{collections::HashMap, fmt};

use serde::Serialize;

use super::{
    Report, check,
    finding::{Finding, Severity},
    routes::{self, Stop},
    words,
};
use crate::{
    grid::{Mover, Size, Tile},
    level::Level,
    search::Pathfinder,
};

/// The differences between an older level and a newer.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Changes {
    /// The tiles of the new level whose terrain differs.
    #[serde(rename = "changed_tiles", serialize_with = "length")]
    pub tiles: Vec<Tile>,
    /// The routes whose time differs: lost and gained ones first, then the most changed.
    pub routes: Vec<RouteChange>,
    /// The errors and warnings that only the new level has.
    pub new_findings: Vec<Finding>,
    /// Those that only the old one had.
    pub fixed_findings: Vec<Finding>,
}

/// A route that takes another time than it did. One that changed alike both ways stands once.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct RouteChange {
    pub from: String,
    pub to: String,
    pub seconds_before: Option<f64>,
    pub seconds_after: Option<f64>,
    /// The paths before and after, empty where there is none.
    #[serde(skip)]
    pub paths: [Vec<Tile>; 2],
}

impl Changes {
    /// `report` is that of `new`. A stop that `old` lacks is taken to have been where it is now.
    pub(crate) fn between(old: &Level, new: &Level, report: &Report) -> Self {
        let differs = |&tile: &Tile| old.grid.terrain(tile) != new.grid.terrain(tile);
        let before = check(old).findings;
        Self {
            tiles: new.grid.tiles().filter(differs).collect(),
            routes: changed_routes(old, new, report),
            new_findings: only_in(&report.findings, &before),
            fixed_findings: only_in(&before, &report.findings),
        }
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = words::count(self.tiles.len(), "tile");
        write!(f, "The edit changed {tiles} and {}", words::count(self.routes.len(), "route"))
    }
}

fn changed_routes(old: &Level, new: &Level, report: &Report) -> Vec<RouteChange> {
    let were: HashMap<_, _> = routes::named(old).map(|(_, stop)| (stop.name, stop.at)).collect();
    let was = |stop: &Stop| Stop { at: *were.get(&stop.name).unwrap_or(&stop.at), ..stop.clone() };
    let [mut before, mut after] = [old, new].map(|level| {
        Pathfinder::new(&level.grid, Mover { corners: level.corners, size: Size::ONE })
    });
    let earlier = routes::between(before.map(), &report.stops.iter().map(was).collect::<Vec<_>>());

    let mut changes: Vec<RouteChange> = Vec::new();
    for (then, now) in earlier.into_iter().zip(&report.routes) {
        let mirrors = |other: &RouteChange| {
            (&other.from, &other.to) == (&now.to.name, &now.from.name)
                && (other.seconds_before, other.seconds_after) == (then.seconds, now.seconds)
        };
        if then.seconds != now.seconds && !changes.iter().any(mirrors) {
            let paths = [(&mut before, &then), (&mut after, now)].map(|(pathfinder, route)| {
                pathfinder.find(route.from.at, &[route.to.at]).map_or(Vec::new(), |path| path.tiles)
            });
            let (from, to) = (now.from.name.clone(), now.to.name.clone());
            let (seconds_before, seconds_after) = (then.seconds, now.seconds);
            changes.push(RouteChange { from, to, seconds_before, seconds_after, paths });
        }
    }
    let weight = |change: &RouteChange| {
        let times = change.seconds_before.zip(change.seconds_after);
        times.map_or(f64::INFINITY, |(before, after)| (after - before).abs())
    };
    changes.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    changes
}

/// Findings are paired by what they are about, as the figures in a message move with any edit.
fn only_in(these: &[Finding], those: &[Finding]) -> Vec<Finding> {
    let key = |finding: &Finding| {
        let names: String = finding.message.split('`').skip(1).step_by(2).collect();
        (finding.severity, finding.kind, finding.at, finding.size, names)
    };
    let mut unpaired: Vec<_> = those.iter().map(key).collect();
    let is_own = |finding: &&Finding| {
        let own = key(finding);
        let partner = unpaired.iter().position(|other| *other == own);
        partner.map(|index| unpaired.swap_remove(index)).is_none()
    };
    these.iter().filter(|it| it.severity < Severity::Note).filter(is_own).cloned().collect()
}

fn length<S: serde::Serializer>(tiles: &[Tile], serializer: S) -> Result<S::Ok, S::Error> {
    tiles.len().serialize(serializer)
}
