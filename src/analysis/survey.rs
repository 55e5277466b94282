//! Where play begins on a level, and how far it can go: what most checks start from.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{
    areas::{Area, Areas},
    outside,
};
use crate::{
    grid::{Grid, Size, Tile},
    level::{Level, Marker},
};

pub(super) struct Survey<'a> {
    pub level: &'a Level,
    pub grid: &'a Grid,
    /// For the level's player.
    pub areas: Areas,
    /// The start, if there is one and it can be stood on.
    pub start: Option<&'a Marker>,
    /// The cells on which play is known to begin.
    pub origins: Vec<Tile>,
    /// Where units begin: the areas of the starts, or else the main one.
    pub homes: BTreeSet<Area>,
    /// All that they can reach.
    pub reached: BTreeSet<Area>,
    /// The areas that lie outside the painted world.
    pub outside: BTreeSet<Area>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let areas = Areas::new(level, Size::ONE);
        let outside = outside::areas(level, &areas);
        let start = level.start_marker().filter(|start| areas.footing.stand(start).is_some());
        let mut origins = start.map_or(Vec::new(), |start| areas.footing.origins(start));
        origins.extend(entrances(level, &areas));
        let first = origins.first().and_then(|&cell| areas.of_cell(cell));
        let homes = homes(level, &areas, first.or_else(|| main_area(level, &areas, &outside)));
        let reached = areas.after(homes.iter().copied());
        Self { level, grid: &level.grid, areas, start, origins, homes, reached, outside }
    }

    pub(super) fn reaches_cell(&self, cell: Tile) -> bool {
        self.areas.of_cell(cell).is_some_and(|area| self.reached.contains(&area))
    }

    /// Whether the player can stand anywhere on `tile`.
    pub(super) fn reaches(&self, tile: Tile) -> bool {
        self.areas.footing.cells_in(tile).any(|cell| self.reaches_cell(cell))
    }

    /// A cell that can be reached, from which `marker` can be used.
    pub(super) fn spot(&self, marker: &Marker) -> Option<Tile> {
        let (footing, is_reached) = (&self.areas.footing, |&it: &Tile| self.reaches_cell(it));
        let own = footing.stand(marker).filter(is_reached);
        own.or_else(|| footing.spots(marker).into_iter().find(is_reached))
    }

    pub(super) fn reached_cells(&self) -> impl Iterator<Item = Tile> {
        self.reached.iter().flat_map(|&area| self.areas.cells(area)).copied()
    }

    /// Every tile that can be reached.
    pub(super) fn reached_tiles(&self) -> impl Iterator<Item = Tile> {
        let (footing, mut seen) = (&self.areas.footing, HashSet::new());
        let tiles = self.reached_cells().map(|cell| footing.tile_of(cell));
        tiles.filter(move |&tile| footing.scale == 1 || seen.insert(tile))
    }

    /// Where play begins, in words.
    pub(super) fn origin(&self) -> String {
        match self.start {
            _ if !self.level.source.entrances.is_empty() => "any way into the map".into(),
            Some(start) => format!("`{start}`"),
            None => "the main area".into(),
        }
    }
}

/// The one with the most markers, and then the largest that is painted.
fn main_area(level: &Level, areas: &Areas, outside: &BTreeSet<Area>) -> Option<Area> {
    let mut markers = BTreeMap::new();
    for area in level.markers.iter().filter_map(|it| areas.of_cell(areas.footing.stand(it)?)) {
        *markers.entry(area).or_insert(0) += 1;
    }
    areas
        .all()
        .rev()
        .max_by_key(|area| (markers.get(area), !outside.contains(area), areas.cells(*area).len()))
}

/// `first`, and the areas of the other starts. One of those may lie behind a one-way door, as long
/// as its units can meet the first's. Every entrance from another map counts.
pub(super) fn homes(level: &Level, areas: &Areas, first: Option<Area>) -> BTreeSet<Area> {
    let meeting = areas.before(areas.after(first));
    let starts = level.markers.iter().filter(|marker| marker.start_rank().is_some());
    let others = starts.flat_map(|start| areas.of_cells(areas.footing.origins(start)));
    let entered = entrances(level, areas).filter_map(|cell| areas.of_cell(cell));
    others.filter(|area| meeting.contains(area)).chain(first).chain(entered).collect()
}

fn entrances(level: &Level, areas: &Areas) -> impl Iterator<Item = Tile> {
    level.source.entrances.iter().flat_map(|&tile| areas.footing.spots_on(tile))
}
