//! Jump point search (Harabor and Grastien, 2011 and 2014; for terrain, Carlson et al., 2023).
//!
//! It is A* in which a tile's neighbours are the next tiles at which the cheapest path might have
//! to turn. All the tiles between are passed without being listed.

mod expansion;
mod goal_lines;
mod leads;
mod path;
mod points;
mod run_ends;
mod stops;
mod turns;

pub(crate) use self::path::end_of_sweep;
use self::{
    expansion::{Expansion, Landing},
    goal_lines::GoalLines,
    path::Tracer,
    points::{NO_PARENT, Point, PointId, Points},
    stops::Stops,
};
use super::{Path, Progress, estimator::Estimator, open_list::OpenList, query::Query};
use crate::grid::{Cost, Directions, Tile, WalkMap};

/// The jump points of one map, and a search among them.
#[derive(Clone, Debug)]
pub(super) struct JumpSearch {
    stops: Stops,
    goal_lines: GoalLines,
    points: Points,
    open: OpenList<PointId>,
    closed: Vec<PointId>,
    tracer: Tracer,
    landings: Vec<Landing>,
}

impl JumpSearch {
    pub(super) fn new(map: &WalkMap) -> Self {
        Self {
            stops: Stops::new(map),
            goal_lines: GoalLines::default(),
            points: Points::default(),
            open: OpenList::default(),
            closed: Vec::new(),
            tracer: Tracer::default(),
            landings: Vec::new(),
        }
    }

    /// Catches up with a change to the cost of `tile`. A search must then begin again.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile) {
        self.stops.refresh(map, tile);
    }

    pub(super) fn begin(&mut self, map: &WalkMap, query: &Query, heuristic: impl Estimator) {
        self.stops.set_goals(map, query.goals());
        self.goal_lines = GoalLines::of(query.goals());
        self.points.clear(&mut self.stops.cells);
        self.open.clear();
        self.closed.clear();
        for place in query.starts().iter().map(|&start| map.place(start)) {
            let start = Point::new(place.tile(), Cost::ZERO, None, NO_PARENT);
            if let Some(id) = self.points.improve(&mut self.stops.cells[place.index()], start) {
                let f = heuristic.h(place);
                self.open.begin_at(f);
                self.open.push(f, id);
            }
        }
    }

    /// H must not fall by more than a move costs, so that a closed point is never improved.
    #[inline(never)]
    pub(super) fn resume(
        &mut self,
        map: &WalkMap,
        query: &Query,
        heuristic: impl Estimator,
        budget: &mut usize,
    ) -> Progress {
        let Self { stops: Stops { turns, cells, run_ends, .. }, points, open, closed, .. } = self;
        let (cells, goal_lines) = (&mut cells[..], self.goal_lines);
        while *budget > 0 {
            let Some((f, id)) = open.pop() else { return Progress::NoPath };
            // A point that changed parent is listed twice.
            if !points.all[id as usize].close() {
                continue;
            }
            closed.push(id);
            let point = points.all[id as usize];
            let place = map.place(point.tile());
            let cell = cells[place.index()];
            if cell.stops == Directions::ALL && query.is_goal(point.tile()) {
                *budget -= 1;
                return Progress::Found(self.path(map));
            }
            let expansion = Expansion {
                map,
                turns,
                run_ends,
                cells,
                goal_lines,
                heuristic: &heuristic,
                points,
                open,
                parent: id,
                f,
                landings: &mut self.landings,
            };
            *budget = budget.saturating_sub(expansion.jump_from(place, point, cell));
        }
        Progress::Searching
    }

    /// The closed jump points in order, each with its G and its parent.
    pub(super) fn closed(&self) -> impl ExactSizeIterator<Item = (Tile, Cost, Option<Tile>)> {
        let points = &self.points.all;
        self.closed.iter().map(|&id| points[id as usize]).map(|point| {
            (point.tile(), point.g(), points.get(point.parent as usize).map(|it| it.tile()))
        })
    }

    /// Every tile from the start to the jump point closed last.
    pub(super) fn path(&mut self, map: &WalkMap) -> Path {
        self.tracer.path(&self.points.all, self.closed[self.closed.len() - 1], map.mover().corners)
    }
}
