//! Jump point search (Harabor and Grastien, 2011 and 2014), for ground of mostly one cost.
//!
//! It is A* in which a tile's neighbours are the next tiles at which the cheapest path might have
//! to turn. All the tiles between are passed without being listed.

mod expansion;
mod lane;
mod leads;
mod stops;
mod turns;

use self::{expansion::Expansion, stops::Stops};
use super::{
    Path, Progress,
    nodes::{Nodes, Parent},
    open_list::OpenList,
    query::Query,
};
use crate::grid::{Corners, Cost, Place, Tile, WalkMap};

/// A jump point, and where its parent is in the closed list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Jump {
    place: Place,
    parent: u32,
}

const NO_PARENT: u32 = u32::MAX;

/// The jump points of one map, and a search among them.
#[derive(Clone, Debug)]
pub(super) struct JumpSearch {
    stops: Stops,
    nodes: Nodes,
    open: OpenList<Jump>,
    closed: Vec<Jump>,
    lines: Vec<Line>,
}

impl JumpSearch {
    pub(super) fn new(map: &WalkMap) -> Self {
        Self {
            stops: Stops::new(map),
            nodes: Nodes::default(),
            open: OpenList::default(),
            closed: Vec::new(),
            lines: Vec::new(),
        }
    }

    pub(super) fn stops(&self) -> &Stops {
        &self.stops
    }

    /// Catches up with a change to the cost of `tile`. A search must then begin again.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile) {
        self.stops.refresh(map, tile);
    }

    pub(super) fn begin(&mut self, map: &WalkMap, query: &Query, h_of_start: Cost) {
        self.stops.set_goals(map, query.goals());
        self.nodes.clear(map.layout());
        self.open.clear();
        self.closed.clear();
        for &tile in query.starts() {
            let place = map.place(tile);
            self.nodes.set(place, Cost::ZERO, Parent::None);
            self.open.push(h_of_start, Jump { place, parent: NO_PARENT });
        }
    }

    #[inline(never)]
    pub(super) fn resume(
        &mut self,
        map: &WalkMap,
        query: &Query,
        h: impl Fn(Place) -> Cost,
        budget: &mut usize,
    ) -> Progress {
        while *budget > 0 {
            let Some((_, jump)) = self.open.pop() else { return Progress::NoPath };
            if self.nodes.is_closed(jump.place) {
                continue;
            }
            let g = self.nodes.close(jump.place);
            let parent = self.closed.len() as u32;
            self.closed.push(jump);
            if query.is_goal(jump.place.tile()) {
                *budget -= 1;
                return Progress::Found(self.path(map));
            }
            let Self { stops, nodes, open, .. } = self;
            let expansion = Expansion { map, stops, h: &h, nodes, open, parent, passed: 0 };
            *budget = budget.saturating_sub(expansion.jump_from(jump.place, g));
        }
        Progress::Searching
    }

    /// The closed jump points in order, each with its parent.
    pub(super) fn closed(&self) -> impl ExactSizeIterator<Item = (Tile, Option<Tile>)> {
        self.closed
            .iter()
            .map(|jump| (jump.place.tile(), self.parent(jump).map(|it| it.place.tile())))
    }

    pub(super) fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Every tile from the start to the jump point closed last.
    pub(super) fn path(&mut self, map: &WalkMap) -> Path {
        let mut jump = self.closed[self.closed.len() - 1];
        let cost = self.nodes.g(jump.place);
        self.lines.clear();
        while let Some(parent) = self.parent(&jump) {
            let (from, to) = (parent.place.tile(), jump.place.tile());
            if self.nodes.arrival(jump.place).is_some() {
                let turn = end_of_sweep(from, to, map.mover().corners);
                self.lines.extend([Line::between(turn, to), Line::between(from, turn)]);
            } else {
                self.lines.push(Line::only(to));
            }
            jump = parent;
        }
        self.lines.push(Line::only(jump.place.tile()));
        let mut tiles = Vec::with_capacity(self.lines.iter().map(|it| it.steps as usize).sum());
        for &Line { from, step: (dx, dy), steps } in self.lines.iter().rev() {
            tiles.extend((1..steps + 1).map(|steps| from.offset(dx * steps, dy * steps)));
        }
        Path { tiles, cost }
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

/// A straight or diagonal piece of a path, without the tile that it leaves.
#[derive(Clone, Copy, Debug)]
struct Line {
    from: Tile,
    step: (i32, i32),
    steps: i32,
}

impl Line {
    fn between(from: Tile, to: Tile) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        Self { from, step: (dx.signum(), dy.signum()), steps: dx.abs().max(dy.abs()) }
    }

    fn only(tile: Tile) -> Self {
        Self { from: tile, step: (0, 0), steps: 1 }
    }
}
