//! The pieces that walls cut a level into, and the links between them.

use std::collections::{BTreeMap, BTreeSet};

use super::per_tile::PerTile;
use crate::grid::{Grid, Mover, Size, Tile, WalkMap};

/// A largest set of places that steps alone connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area(u32);

/// The areas of a level for one kind of mover.
pub(super) struct Areas {
    pub map: WalkMap,
    of_tile: PerTile<Area>,
    /// The places of each area, row by row.
    places: Vec<Vec<Tile>>,
    /// Each usable link, as the areas that it leads from and to.
    crossings: BTreeSet<(Area, Area)>,
}

impl Areas {
    pub(super) fn new(grid: &Grid, mover: Mover) -> Self {
        let map = WalkMap::new(grid, mover);
        let (mut of_tile, mut places) = (PerTile::new(grid, Area(0)), Vec::<Vec<Tile>>::new());
        let mut numbers = BTreeMap::new();
        for tile in grid.tiles() {
            let Some(region) = map.region(tile) else { continue };
            let (left, next) = (tile.offset(-1, 0), Area(places.len() as u32));
            let area = match map.is_open(left) {
                true => of_tile[left],
                false => *numbers.entry(region).or_insert(next),
            };
            if area == next {
                places.push(Vec::new());
            }
            places[area.0 as usize].push(tile);
            of_tile[tile] = area;
        }
        let usable = map.hops().all().iter().filter(|hop| map.can_take(hop));
        let crossings = usable.map(|hop| (of_tile[hop.from], of_tile[hop.to])).collect();
        Self { map, of_tile, places, crossings }
    }

    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = Area> + use<> {
        (0..self.places.len() as u32).map(Area)
    }

    /// The area of a tile where the mover fits.
    pub(super) fn of(&self, tile: Tile) -> Option<Area> {
        self.map.is_open(tile).then(|| self.of_tile[tile])
    }

    /// The areas from which the mover can cover `tile`.
    pub(super) fn covering(&self, tile: Tile) -> impl Iterator<Item = Area> {
        places_over(tile, self.map.mover().size).filter_map(|place| self.of(place))
    }

    pub(super) fn places(&self, area: Area) -> &[Tile] {
        &self.places[area.0 as usize]
    }

    /// The largest of some areas, and of equal ones the first.
    pub(super) fn largest(&self, among: impl Iterator<Item = Area>) -> Option<Area> {
        among.min_by_key(|&area| std::cmp::Reverse(self.places(area).len()))
    }

    /// All that can be reached from `areas`.
    pub(super) fn after(&self, areas: impl IntoIterator<Item = Area>) -> BTreeSet<Area> {
        spread(areas, &self.crossings)
    }

    /// All from which `areas` can be reached.
    pub(super) fn before(&self, areas: impl IntoIterator<Item = Area>) -> BTreeSet<Area> {
        spread(areas, &self.crossings.iter().map(|&(from, to)| (to, from)).collect())
    }
}

fn spread(from: impl IntoIterator<Item = Area>, ways: &BTreeSet<(Area, Area)>) -> BTreeSet<Area> {
    let (mut found, mut pending) = (BTreeSet::new(), Vec::from_iter(from));
    while let Some(area) = pending.pop() {
        if found.insert(area) {
            pending.extend(ways.range((area, Area(0))..=(area, Area(u32::MAX))).map(|way| way.1));
        }
    }
    found
}

/// The places from which a unit of `size` would cover `tile`.
pub(super) fn places_over(tile: Tile, size: Size) -> impl Iterator<Item = Tile> {
    size.footprint(tile.offset(1 - size.side(), 1 - size.side()))
}
