//! Jump point search (Harabor and Grastien, 2011 and 2014), for ground of mostly one cost.
//!
//! It is A* in which a tile's neighbours are the next tiles at which the cheapest path might have
//! to turn. All the tiles between are passed without being listed.

mod expansion;
mod lane;
mod stops;
mod turns;

use self::{expansion::Expansion, stops::Stops};
use super::{
    Path, Progress,
    estimate::Estimate,
    nodes::{Nodes, Parent},
    open_list::OpenList,
    query::Query,
};
use crate::grid::{Corners, Cost, Tile, WalkMap};

/// A jump point, and where its parent is in the closed list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Jump {
    tile: Tile,
    parent: u32,
}

const NO_PARENT: u32 = u32::MAX;

/// The jump points of one map, and a search among them.
#[derive(Clone, Debug)]
pub(super) struct JumpSearch {
    stops: Stops,
    marked_goals: Vec<Tile>,
    nodes: Nodes,
    open: OpenList<Jump>,
    closed: Vec<Jump>,
    backwards: Vec<Tile>,
}

impl JumpSearch {
    pub(super) fn new(map: &WalkMap) -> Self {
        Self {
            stops: Stops::new(map),
            marked_goals: Vec::new(),
            nodes: Nodes::default(),
            open: OpenList::default(),
            closed: Vec::new(),
            backwards: Vec::new(),
        }
    }

    /// Whether this is the quicker search on `map`. It is exact on any.
    pub(super) fn suits(&self, map: &WalkMap) -> bool {
        self.stops.are_sparse(map)
    }

    /// Catches up with a change to the cost of `tile`. A search must then begin again.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile) {
        self.stops.refresh(map, tile);
    }

    pub(super) fn begin(&mut self, map: &WalkMap, query: &Query, estimate: &Estimate) {
        for goal in self.marked_goals.drain(..) {
            self.stops.work_out(map, goal);
        }
        for &goal in query.goals() {
            self.stops.mark_goal(map, goal);
            self.marked_goals.push(goal);
        }
        self.nodes.clear(map.layout());
        self.open.clear();
        self.closed.clear();
        for &tile in query.starts() {
            self.nodes.set(tile, Cost::ZERO, Parent::None);
            self.open.push(estimate.h(tile), Jump { tile, parent: NO_PARENT });
        }
    }

    pub(super) fn resume(
        &mut self,
        map: &WalkMap,
        query: &Query,
        estimate: &Estimate,
        budget: &mut usize,
    ) -> Progress {
        while *budget > 0 {
            let Some((_, jump)) = self.open.pop() else { return Progress::NoPath };
            if self.nodes.is_closed(jump.tile) {
                continue;
            }
            let g = self.nodes.close(jump.tile);
            let parent = self.closed.len() as u32;
            self.closed.push(jump);
            if query.is_goal(jump.tile) {
                *budget -= 1;
                return Progress::Found(self.path(map));
            }
            let Self { stops, nodes, open, .. } = self;
            let expansion = Expansion { map, stops, estimate, nodes, open, parent, passed: 0 };
            *budget = budget.saturating_sub(expansion.jump_from(jump.tile, g));
        }
        Progress::Searching
    }

    /// The closed jump points in order, each with its parent.
    pub(super) fn closed(&self) -> impl ExactSizeIterator<Item = (Tile, Option<Tile>)> {
        self.closed.iter().map(|jump| (jump.tile, self.parent(jump).map(|parent| parent.tile)))
    }

    pub(super) fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Every tile from the start to the jump point closed last.
    pub(super) fn path(&mut self, map: &WalkMap) -> Path {
        let mut jump = self.closed[self.closed.len() - 1];
        let cost = self.nodes.g(jump.tile).unwrap_or_default();
        self.backwards.clear();
        while let Some(parent) = self.parent(&jump) {
            if self.nodes.arrival(jump.tile).is_some() {
                let turn = end_of_sweep(parent.tile, jump.tile, map.mover().corners);
                self.backwards.extend(line(jump.tile, turn));
                self.backwards.extend(line(turn, parent.tile));
            } else {
                self.backwards.push(jump.tile);
            }
            jump = parent;
        }
        self.backwards.push(jump.tile);
        Path { tiles: self.backwards.iter().rev().copied().collect(), cost }
    }

    fn parent(&self, jump: &Jump) -> Option<Jump> {
        self.closed.get(jump.parent as usize).copied()
    }
}

/// A jump is a sweep and then a straight run, either of which may be empty.
pub(crate) fn end_of_sweep(from: Tile, to: Tile, corners: Corners) -> Tile {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let diagonals = dx.abs().min(dy.abs());
    match corners {
        Corners::NoDiagonals => from.offset(dx, 0),
        _ => from.offset(dx.signum() * diagonals, dy.signum() * diagonals),
    }
}

/// The tiles of a straight or diagonal line, without its last.
fn line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    (0..dx.abs().max(dy.abs()))
        .map(move |steps| from.offset(dx.signum() * steps, dy.signum() * steps))
}
