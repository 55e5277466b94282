//! What promises of `reachable = false` say is cut off on purpose. Each excuses only what it says.

use std::collections::BTreeSet;

use super::areas::{Area, Areas};
use crate::level::{Expectation, Level, Marker, Place};

/// The excuses for one size of unit.
pub(super) struct Excuses<'a> {
    areas: &'a Areas,
    /// The places that are promised to be out of reach from where play begins.
    places: Vec<&'a Place>,
    /// The areas of those that are tiles, and all that lies behind them.
    vaults: BTreeSet<Area>,
    /// The areas of all of them, and all that lies behind.
    pub shut_off: BTreeSet<Area>,
}

impl<'a> Excuses<'a> {
    pub(super) fn new(level: &'a Level, areas: &'a Areas, homes: &BTreeSet<Area>) -> Self {
        let homeward = areas.before(homes.iter().copied());
        let is_from_home =
            |it: &&Expectation| under(level, areas, &it.from).any(|it| homeward.contains(&it));
        let places: Vec<_> = bans(level, areas).filter(is_from_home).map(|it| &it.to).collect();
        let behind = |wanted: fn(&Place) -> bool| {
            let wanted = places.iter().filter(|place| wanted(place));
            areas.after(wanted.flat_map(|place| under(level, areas, place)))
        };
        let (vaults, shut_off) = (behind(|it| matches!(it, Place::Tile(_))), behind(|_| true));
        Self { areas, places, vaults, shut_off }
    }

    /// A name excuses that marker. A tile excuses what stands in its area, but no start or goal.
    pub(super) fn cover(&self, marker: &Marker) -> bool {
        let is_end = marker.start_rank().is_some() || marker.is_goal();
        self.places.iter().any(|&place| place.names(marker) || *place == Place::Tile(marker.at))
            || !is_end && self.areas.using(marker).any(|area| self.vaults.contains(&area))
    }
}

/// The areas that are promised to have no way to any of `aims`.
pub(super) fn meant_traps(level: &Level, areas: &Areas, aims: &[Area]) -> BTreeSet<Area> {
    let bars_aims = |promise: &&Expectation| {
        let barred = areas.before(under(level, areas, &promise.to));
        aims.iter().all(|aim| barred.contains(aim))
    };
    areas.after(bans(level, areas).filter(bars_aims).flat_map(|it| under(level, areas, &it.from)))
}

/// What a unit cannot do, a larger one cannot either.
fn bans<'a>(level: &'a Level, areas: &Areas) -> impl Iterator<Item = &'a Expectation> + use<'a> {
    let size = areas.footing.size;
    let all = level.expectations.iter().filter(|promise| promise.kind.is_none());
    all.filter(move |promise| promise.forbids_route() && promise.size.unwrap_or_default() <= size)
}

fn under(level: &Level, areas: &Areas, place: &Place) -> impl Iterator<Item = Area> {
    let on_map = place.markers(level).into_iter().filter(|it| level.grid.contains(it.at));
    on_map.flat_map(|marker| areas.using(&marker))
}
