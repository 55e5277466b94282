//! The two other crates, each set up as a careful user would.

use footwork::{
    grid::{Cost, Grid, Tile},
    search::Path,
};
use grid_pathfinding::PathingGrid;
use grid_util::{grid::ValueGrid, point::Point};

use crate::maps::Query;

const STEPS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The `pathfinding` crate's A*: octile H, a flat array of costs, no allocation for neighbours.
pub struct PathfindingCrate {
    /// With a border of blocked tiles.
    costs: Vec<u8>,
    stride: i32,
}

impl PathfindingCrate {
    pub fn new(grid: &Grid) -> Self {
        let row = |y| (-1..=grid.width()).map(move |x| grid.terrain(Tile::new(x, y)).cost());
        let costs = (-1..=grid.height()).flat_map(row).map(Option::unwrap_or_default).collect();
        Self { costs, stride: grid.width() + 2 }
    }

    pub fn find(&self, Query { start, goal, .. }: Query) -> Option<Path> {
        let (steps, h) =
            (|&tile: &Tile| self.steps(tile), |&tile: &Tile| Cost::octile(tile, goal).0);
        let (tiles, cost) = pathfinding::prelude::astar(&start, steps, h, |&tile| tile == goal)?;
        Some(Path { tiles, cost: Cost(cost) })
    }

    fn steps(&self, from: Tile) -> impl Iterator<Item = (Tile, u64)> {
        let index = (from.y + 1) * self.stride + from.x + 1;
        let cost = move |dx, dy| u64::from(self.costs[(index + dy * self.stride + dx) as usize]);
        STEPS.into_iter().filter_map(move |(dx, dy)| {
            let is_open = cost(dx, dy) > 0 && cost(dx, 0) > 0 && cost(0, dy) > 0;
            let half = if dx == 0 || dy == 0 { 5 } else { 7 };
            is_open.then(|| (from.offset(dx, dy), half * (cost(0, 0) + cost(dx, dy))))
        })
    }
}

/// The jump point search of `grid_pathfinding`, with its defaults. It cuts every corner.
pub struct GridPathfindingCrate(PathingGrid);

impl GridPathfindingCrate {
    pub fn new(grid: &Grid) -> Self {
        let mut peer = PathingGrid::new(grid.width() as usize, grid.height() as usize, false);
        for tile in grid.tiles() {
            peer.grid.set(tile.x, tile.y, !grid.terrain(tile).is_open());
        }
        peer.initialize();
        peer.generate_components();
        Self(peer)
    }

    pub fn find(&self, Query { start, goal, .. }: Query) -> Option<Vec<Point>> {
        self.0.get_path_single_goal(Point::new(start.x, start.y), Point::new(goal.x, goal.y), false)
    }
}
