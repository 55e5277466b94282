//! Where play begins on a level, and how far it can go: what most checks start from.

use std::collections::{BTreeMap, BTreeSet};

use super::areas::{Area, Areas};
use crate::{
    grid::{Grid, Mover, Size, Tile},
    level::{Level, Marker},
};

pub(super) struct Survey<'a> {
    pub level: &'a Level,
    pub grid: &'a Grid,
    /// For a unit of size one.
    pub areas: Areas,
    /// The start, if there is one and it can be stood on.
    pub start: Option<&'a Marker>,
    /// Where units begin: the areas of the starts, or else the main one.
    pub homes: BTreeSet<Area>,
    /// All that they can reach.
    pub reached: BTreeSet<Area>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let areas = Areas::new(&level.grid, Mover { corners: level.corners, size: Size::ONE });
        let start = level.start_marker().filter(|start| areas.map.is_open(start.at));
        let home = start.and_then(|start| areas.of(start.at)).or_else(|| main_area(level, &areas));
        let homes = homes(level, &areas, home);
        let reached = areas.after(homes.iter().copied());
        Self { level, grid: &level.grid, areas, start, homes, reached }
    }

    pub(super) fn reaches(&self, tile: Tile) -> bool {
        self.areas.of(tile).is_some_and(|area| self.reached.contains(&area))
    }

    /// Every tile that can be reached.
    pub(super) fn reached_tiles(&self) -> impl Iterator<Item = Tile> {
        self.reached.iter().flat_map(|&area| self.areas.places(area)).copied()
    }

    /// Where play begins, in words.
    pub(super) fn origin(&self) -> String {
        self.start.map_or("the main area".into(), |start| format!("`{start}`"))
    }
}

/// The one with the most markers, and then the largest: the void around a dungeon is larger than it.
fn main_area(level: &Level, areas: &Areas) -> Option<Area> {
    let mut markers = BTreeMap::new();
    for area in level.markers.iter().filter_map(|marker| areas.of(marker.at)) {
        *markers.entry(area).or_insert(0) += 1;
    }
    areas.all().rev().max_by_key(|area| (markers.get(area), areas.places(*area).len()))
}

/// `first`, and the areas of the other starts. One of those may lie behind a one-way door, as long
/// as its units can meet the first's.
pub(super) fn homes(level: &Level, areas: &Areas, first: Option<Area>) -> BTreeSet<Area> {
    let meeting = areas.before(areas.after(first));
    let starts = level.markers.iter().filter(|marker| marker.start_rank().is_some());
    let others = starts.flat_map(|start| areas.covering(start.at));
    others.filter(|area| meeting.contains(area)).chain(first).collect()
}
