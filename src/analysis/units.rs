//! A game's other kinds of unit, and the markers that each must be able to get to.

use serde::Deserialize;

use super::{
    finding::{Case, Finding, Findings, Kind, Severity},
    routes,
};
use crate::{
    grid::{Size, TerrainCosts},
    level::{Footing, Level, Marker},
};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnitRoutes {
    name: String,
    #[serde(default)]
    size: Size,
    #[serde(default)]
    costs: TerrainCosts,
    /// The markers where it begins, if not the starts and the ways into the map.
    from: Option<String>,
    /// The markers that it must get to, if not the goals.
    #[serde(default)]
    reaches: Vec<String>,
}

impl UnitRoutes {
    /// Those of the markers that it speaks of.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        self.from.iter().chain(&self.reaches)
    }
}

pub(super) fn check(level: &Level, kind: &UnitRoutes, findings: &mut Findings) {
    let is_origin = |marker: &&Marker| match &kind.from {
        Some(name) => marker.answers_to(name),
        None => marker.start_rank().is_some(),
    };
    let is_aim = |marker: &&Marker| match &kind.reaches[..] {
        [] => marker.is_goal(),
        names => names.iter().any(|name| marker.answers_to(name)),
    };
    let aims: Vec<_> = level.markers.iter().filter(is_aim).collect();
    if aims.is_empty() {
        return;
    }
    let footing = Footing::with(level, level.corners, kind.size, kind.costs);
    let entrances = level.source.entrances.iter().filter(|_| kind.from.is_none());
    let origins = level.markers.iter().filter(is_origin).map(|marker| footing.spots(marker));
    let origins: Vec<_> =
        origins.chain(entrances.map(|&tile| footing.spots_on(tile))).flatten().collect();
    let field = routes::field_from(&footing.map, &origins);
    let is_lost = |aim: &&Marker| footing.spots(aim).iter().all(|&it| field.distance(it).is_none());
    for aim in aims.into_iter().filter(is_lost) {
        let (name, origin) = (&kind.name, kind.from.as_deref().unwrap_or("start"));
        let why = if origins.is_empty() { ", as there is none that it can stand on" } else { "" };
        let case = Case::new(Severity::Error, Kind::UnreachableMarker).at(aim.at);
        let message = format!("a unit of kind `{name}` cannot reach `{aim}` from `{origin}`{why}");
        let fix = format!("make a way {} wide, over terrain that it can cross", kind.size);
        findings.push(Finding::new(case.of(format!("{aim} for {name}")), aim.at, message, fix));
    }
}
