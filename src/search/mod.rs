//! Exact paths on a grid.
//!
//! - [`Pathfinder`] is the search for a game: the cheapest path by the quickest means, on a map
//!   that may change.
//! - [`AStar`] is the textbook search, tile by tile, with a choice of [`Heuristic`] and
//!   [`Weight`]. It can be watched a step at a time.
//! - [`Field`] is Dijkstra's distance to every tile, for many walkers with one goal.
//!
//! Each can be paused. A *budget* is a number of nodes that a search counts down; at 0 it stops,
//! and a later call resumes it. The same calls always give the same results.
//!
//! ```
//! use footwork::grid::{Cost, Grid, Mover, Terrain, Tile};
//! use footwork::search::Pathfinder;
//!
//! let mut grid = Grid::from_rows(&[
//!     ".#.",
//!     "...",
//! ])?;
//! let (start, goal) = (Tile::new(0, 0), Tile::new(2, 0));
//! let mut pathfinder = Pathfinder::new(&grid, Mover::default());
//! assert_eq!(pathfinder.find(start, &[goal]).unwrap().cost, Cost(40));
//!
//! let door = Tile::new(1, 1);
//! grid.set(door, Terrain::Wall);
//! pathfinder.refresh(&grid, door);
//! assert_eq!(pathfinder.find(start, &[goal]), None);
//! # Ok::<(), footwork::grid::GridError>(())
//! ```

mod astar;
mod clusters;
mod estimate;
mod estimator;
mod field;
mod inspect;
mod jump;
mod landmarks;
mod nearest;
mod nodes;
mod open_list;
mod pathfinder;
pub(crate) mod prefetch;
mod query;
mod settings;
mod textbook;

pub use field::Field;
pub use inspect::{Node, Opening, Step};
pub use pathfinder::Pathfinder;
pub use settings::{Heuristic, Settings, Weight};
pub use textbook::AStar;

pub(crate) use jump::end_of_sweep;
pub(crate) use nearest::nearest_tiles;

use crate::grid::{Cost, Tile};

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Every tile from the start to the goal. Two in a row are neighbours, or the ends of a link.
    pub tiles: Vec<Tile>,
    /// What walking it costs.
    pub cost: Cost,
}

/// How far a search has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The budget ran out; resume the search to go on.
    Searching,
    /// A goal was reached.
    Found(Path),
    /// No goal can be reached.
    NoPath,
}

impl Progress {
    /// The path, if one was found.
    pub fn into_path(self) -> Option<Path> {
        match self {
            Self::Found(path) => Some(path),
            Self::Searching | Self::NoPath => None,
        }
    }
}
