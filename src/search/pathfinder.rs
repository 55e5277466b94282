//! The search that the game uses.

use super::{AStar, Field, Path, Progress, Settings};
use crate::grid::{Grid, Mover, Tile, WalkMap};

/// Exact paths for one kind of mover.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    map: WalkMap,
    search: AStar,
}

impl Pathfinder {
    /// Prepares `grid` for `mover`.
    pub fn new(grid: &Grid, mover: Mover) -> Self {
        Self { map: WalkMap::new(grid, mover), search: AStar::default() }
    }

    /// The steps that the mover may take.
    pub fn map(&self) -> &WalkMap {
        &self.map
    }

    /// Catches up with a change to one tile of `grid`.
    pub fn refresh(&mut self, grid: &Grid, tile: Tile) {
        self.map.refresh(grid, tile);
    }

    /// The cheapest path to any of `goals`.
    pub fn find(&mut self, start: Tile, goals: &[Tile]) -> Option<Path> {
        self.begin(start, goals);
        match self.resume(&mut { usize::MAX }) {
            Progress::Found(path) => Some(path),
            _ => None,
        }
    }

    /// Begins a search.
    pub fn begin(&mut self, start: Tile, goals: &[Tile]) {
        self.search.begin(&self.map, start, goals, Settings::default());
    }

    /// Goes on for up to `budget` nodes.
    pub fn resume(&mut self, budget: &mut usize) -> Progress {
        self.search.resume(&self.map, budget)
    }

    /// The reachable tile that is nearest to `goal`.
    pub fn nearest_reachable(&mut self, start: Tile, goal: Tile) -> Tile {
        let mut field = Field::default();
        field.begin_from(&self.map, &[start]);
        field.resume(&self.map, &mut { usize::MAX });
        let gap =
            |tile: Tile| i64::from(tile.x - goal.x).pow(2) + i64::from(tile.y - goal.y).pow(2);
        field.closed().min_by_key(|&tile| (gap(tile), field.distance(tile), tile)).unwrap_or(start)
    }
}
