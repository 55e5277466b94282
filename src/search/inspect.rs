//! Looking inside the textbook search. The search itself does no work for this.

use std::{collections::HashSet, iter};

use super::{AStar, Progress};
use crate::grid::{Cost, Place, Tile, WalkMap};

/// What the search knows of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The tile.
    pub tile: Tile,
    /// The cost from the start, by the best way found so far.
    pub g: Cost,
    /// The estimate of the cost to the goal.
    pub h: Cost,
    /// G + W·H.
    pub f: Cost,
    /// The tile it is reached from. The start has none.
    pub parent: Option<Tile>,
    /// Whether it is closed. If not, it is open.
    pub closed: bool,
}

/// A neighbour that a step opened, or gave a new parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The neighbour after the step.
    pub node: Node,
    /// The neighbour before the step, if it was open already.
    pub before: Option<Node>,
}

/// What one step of the search did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The tile it closed, or `None` if the search had nothing left to do.
    pub closed: Option<Node>,
    /// The neighbours it changed: clockwise from east, then the ends of links.
    pub opened: Vec<Opening>,
    /// Where that leaves the search.
    pub progress: Progress,
}

impl AStar {
    /// Closes one tile, and tells what happened.
    ///
    /// ```
    /// use footwork::grid::{Cost, Grid, Mover, Tile, WalkMap};
    /// use footwork::search::{AStar, Settings};
    ///
    /// let map = WalkMap::new(&Grid::from_rows(&["...", "..."])?, Mover::default());
    /// let mut search = AStar::default();
    /// search.begin(&map, Tile::new(0, 0), &[Tile::new(2, 0)], Settings::default());
    ///
    /// assert_eq!(search.step(&map).opened.len(), 3);
    /// let next = search.open_list()[0];
    /// assert_eq!((next.tile, next.g, next.h), (Tile::new(1, 0), Cost(10), Cost(10)));
    /// # Ok::<(), footwork::grid::GridError>(())
    /// ```
    pub fn step(&mut self, map: &WalkMap) -> Step {
        let current = if self.catch_up(map) { self.peek() } else { None };
        let neighbours = current.map(|tile| neighbours(map, tile)).unwrap_or_default();
        let before: Vec<_> = neighbours.iter().map(|&tile| self.node(tile)).collect();
        let progress = self.resume(map, &mut 1);
        let changes = iter::zip(neighbours, before).filter_map(|(tile, before)| {
            let node = self.node(tile).filter(|&node| Some(node) != before)?;
            Some(Opening { node, before })
        });
        Step { opened: changes.collect(), closed: current.and_then(|it| self.node(it)), progress }
    }

    /// What is known of `tile`, if it is open or closed.
    pub fn node(&self, tile: Tile) -> Option<Node> {
        let nodes = &self.lists.nodes;
        let place = nodes.find(tile)?;
        let (g, parent) = (nodes.g(place), nodes.parent(place).map(Place::tile));
        let (h, f) = (self.guide.h(tile), g + self.guide.weighted_h(tile));
        Some(Node { tile, g, h, f, parent, closed: nodes.is_closed(place) })
    }

    /// The open tiles, in the order in which they will be taken unless others come between.
    pub fn open_list(&self) -> Vec<Node> {
        let (mut open, mut listed) = (self.lists.open.clone(), HashSet::new());
        let entries = iter::from_fn(|| open.pop()).filter_map(|(_, it)| self.node(it.tile()));
        entries.filter(|node| !node.closed && listed.insert(node.tile)).collect()
    }

    /// The tile that will be closed next. Put back as the newest entry, it keeps its turn.
    pub(crate) fn peek(&mut self) -> Option<Tile> {
        let next = self.lists.take_lowest_f()?;
        self.lists.open.push(self.node(next.tile())?.f, next);
        Some(next.tile())
    }
}

fn neighbours(map: &WalkMap, tile: Tile) -> Vec<Tile> {
    let steps = map.steps(tile).map(|way| tile.step(way));
    let links = map.hops().leaving(tile).iter().map(|hop| hop.to);
    let mut listed = HashSet::new();
    steps.chain(links).filter(|&neighbour| listed.insert(neighbour)).collect()
}
