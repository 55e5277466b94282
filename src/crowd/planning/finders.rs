//! A pathfinder for each size of unit in the crowd.

use crate::{
    grid::{Corners, Grid, Mover, Size, Tile, WalkMap},
    search::Pathfinder,
};

pub(in crate::crowd) struct Finders {
    corners: Corners,
    by_side: Vec<Option<Pathfinder>>,
}

impl Finders {
    pub fn new(corners: Corners) -> Self {
        Self { corners, by_side: (0..=Size::MAX.side()).map(|_| None).collect() }
    }

    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// Must come before any other use of `size`.
    pub fn prepare(&mut self, grid: &Grid, size: Size) {
        let mover = Mover { corners: self.corners, size };
        self.by_side[size.side() as usize].get_or_insert_with(|| Pathfinder::new(grid, mover));
    }

    pub fn get(&mut self, size: Size) -> &mut Pathfinder {
        self.by_side[size.side() as usize].as_mut().expect("spawning prepares the size")
    }

    pub fn map(&self, size: Size) -> &WalkMap {
        self.by_side[size.side() as usize].as_ref().expect("spawning prepares the size").map()
    }

    pub fn refresh(&mut self, grid: &Grid, tile: Tile) {
        self.by_side.iter_mut().flatten().for_each(|finder| finder.refresh(grid, tile));
    }
}
