//! The pieces that walls cut a level into, and the links between them.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use super::per_tile::PerTile;
use crate::{
    grid::{Size, Tile},
    level::{Footing, Level, Marker},
};

/// A largest set of cells that steps alone connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area(u32);

/// The areas of a level for one kind of unit.
pub(super) struct Areas {
    pub footing: Footing,
    of_cell: PerTile<Area>,
    /// The cells of each area, row by row.
    cells: Vec<Vec<Tile>>,
    /// Each usable link, as the areas that it leads from and to.
    crossings: BTreeSet<(Area, Area)>,
}

impl Areas {
    pub(super) fn new(level: &Level, size: Size) -> Self {
        let footing = Footing::new(level, size);
        let (map, grid) = (&footing.map, footing.grid(level));
        let (mut of_cell, mut cells) = (PerTile::new(grid, Area(0)), Vec::<Vec<Tile>>::new());
        let mut numbers = BTreeMap::new();
        for cell in grid.tiles() {
            let Some(region) = map.region(cell) else { continue };
            let (left, next) = (cell.offset(-1, 0), Area(cells.len() as u32));
            let area = match map.is_open(left) {
                true => of_cell[left],
                false => *numbers.entry(region).or_insert(next),
            };
            if area == next {
                cells.push(Vec::new());
            }
            cells[area.0 as usize].push(cell);
            of_cell[cell] = area;
        }
        let usable = map.hops().all().iter().filter(|hop| map.can_take(hop));
        let crossings = usable.map(|hop| (of_cell[hop.from], of_cell[hop.to])).collect();
        Self { footing, of_cell, cells, crossings }
    }

    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = Area> + use<> {
        (0..self.cells.len() as u32).map(Area)
    }

    /// The area of a cell where the unit fits.
    pub(super) fn of_cell(&self, cell: Tile) -> Option<Area> {
        self.footing.map.is_open(cell).then(|| self.of_cell[cell])
    }

    /// The areas of some cells, each once.
    pub(super) fn of_cells(&self, cells: Vec<Tile>) -> impl Iterator<Item = Area> + use<> {
        cells.into_iter().filter_map(|it| self.of_cell(it)).collect::<BTreeSet<_>>().into_iter()
    }

    /// The areas from which the unit can cover a tile of the map.
    pub(super) fn covering(&self, tile: Tile) -> impl Iterator<Item = Area> + use<> {
        self.of_cells(self.footing.spots_on(tile))
    }

    /// The areas from which the unit can use `marker`.
    pub(super) fn using(&self, marker: &Marker) -> impl Iterator<Item = Area> + use<> {
        self.of_cells(self.footing.spots(marker))
    }

    pub(super) fn cells(&self, area: Area) -> &[Tile] {
        &self.cells[area.0 as usize]
    }

    /// The tiles of the map that the cells of `area` lie in, row by row.
    pub(super) fn tiles(&self, area: Area) -> Cow<'_, [Tile]> {
        let cells = self.cells(area);
        if self.footing.scale == 1 { cells.into() } else { self.footing.tiles_of(cells).into() }
    }

    /// The largest of some areas, and of equal ones the first.
    pub(super) fn largest(&self, among: impl Iterator<Item = Area>) -> Option<Area> {
        among.min_by_key(|&area| std::cmp::Reverse(self.cells(area).len()))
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
