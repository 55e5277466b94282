//! Exact paths: the textbook A*, distance fields, and the fast search.

mod astar;
mod field;
mod pathfinder;

pub use astar::{AStar, Settings};
pub use field::Field;
pub use pathfinder::Pathfinder;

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
