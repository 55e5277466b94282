//! A value for each tile of a grid.

use std::ops::{Index, IndexMut};

use crate::grid::{Grid, Layout, Tile};

/// It has room for the tiles just off the map too, so every tile has all of its neighbours.
#[derive(Clone, Debug)]
pub(super) struct PerTile<T> {
    layout: Layout,
    values: Vec<T>,
}

impl<T: Clone> PerTile<T> {
    pub(super) fn new(grid: &Grid, value: T) -> Self {
        let layout = Layout { width: grid.width(), height: grid.height() };
        Self { layout, values: vec![value; layout.len()] }
    }
}

impl<T> Index<Tile> for PerTile<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile) -> &T {
        &self.values[self.layout.index(tile)]
    }
}

impl<T> IndexMut<Tile> for PerTile<T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.values[self.layout.index(tile)]
    }
}

/// The four tiles that share a side with `tile`.
#[inline]
pub(super) fn beside(tile: Tile) -> [Tile; 4] {
    [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| tile.offset(dx, dy))
}

/// The square of tiles within `reach` of `tile`, on the map or not.
pub(super) fn around(tile: Tile, reach: i32) -> impl Iterator<Item = Tile> + Clone {
    (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| tile.offset(dx, dy)))
}

/// The square of the straight distance between two tiles.
pub(super) fn squared_gap(one: Tile, other: Tile) -> i32 {
    (one.x - other.x).pow(2) + (one.y - other.y).pow(2)
}
