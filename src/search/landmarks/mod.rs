//! A* with landmarks (Goldberg and Harrelson, 2005), for mixed terrain.
//!
//! If one tile is 900 from a landmark and another 200, the walk between them costs at least 700.
//! A few landmarks on the rim of the map give an H that knows of walls and terrain.

mod survey;

use self::survey::Survey;
use super::{
    Progress,
    astar::{Lists, no_toll},
    estimate::Estimate,
    nodes::Nodes,
    query::Query,
};
use crate::grid::{Cost, Tile, WalkMap};

const LANDMARKS: usize = 8;
/// Enough to mend the table after a wall has come and gone.
const LEAST_CREDIT: usize = 4096;

/// A number for each landmark. Floats, because every processor compares several at once; they
/// hold only whole numbers, exactly.
type PerLandmark = [f32; LANDMARKS];

/// The landmarks of one map, and a search that uses them.
#[derive(Clone, Debug, Default)]
pub(super) struct LandmarkSearch {
    survey: Survey,
    lists: Lists,
    goals: Span,
    /// How many nodes the survey may take from the next budget: as many as searches have spent.
    /// So a map that is seldom searched is never surveyed, and none costs more than double.
    credit: usize,
}

impl LandmarkSearch {
    /// Works on the landmarks, and tells whether they are all ready.
    pub(super) fn prepare(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        self.survey.resume(map, budget)
    }

    /// Catches up with a change to the cost of `tile`. A search must then begin again.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile, old_cost: u8) {
        self.survey.refresh(map, tile, old_cost);
    }

    pub(super) fn begin(
        &mut self,
        map: &WalkMap,
        query: &Query,
        estimate: &Estimate,
        budget: &mut usize,
    ) {
        if !query.goals().is_empty() {
            self.spend_credit(map, budget);
        }
        self.goals = Span::of(&self.survey, map, query.goals());
        let h = |tile| h(&self.survey, &self.goals, estimate, map, tile);
        self.lists.begin(map, query.starts(), h);
    }

    pub(super) fn resume(
        &mut self,
        map: &WalkMap,
        query: &Query,
        estimate: &Estimate,
        budget: &mut usize,
    ) -> Progress {
        let before = *budget;
        let is_goal = |tile| query.is_goal(tile);
        let h = |tile| h(&self.survey, &self.goals, estimate, map, tile);
        let progress = self.lists.search(map, map.hops(), budget, is_goal, h, no_toll);
        self.credit += before - *budget;
        progress
    }

    /// The H that the last search gave `tile`.
    pub(super) fn h_of(&self, map: &WalkMap, estimate: &Estimate, tile: Tile) -> Cost {
        h(&self.survey, &self.goals, estimate, map, tile)
    }

    pub(super) fn nodes(&self) -> &Nodes {
        &self.lists.nodes
    }

    pub(super) fn nodes_mut(&mut self) -> &mut Nodes {
        &mut self.lists.nodes
    }

    fn spend_credit(&mut self, map: &WalkMap, budget: &mut usize) {
        if self.credit > 0 {
            let allowed = self.credit.max(LEAST_CREDIT).min(*budget / 2);
            let mut left = allowed;
            let is_ready = self.survey.resume(map, &mut left);
            *budget -= allowed - left;
            self.credit = if is_ready { 0 } else { self.credit.saturating_sub(allowed) };
        }
    }
}

#[inline(always)]
fn h(survey: &Survey, goals: &Span, estimate: &Estimate, map: &WalkMap, tile: Tile) -> Cost {
    let nearness = survey.nearness(map.layout().index(tile));
    estimate.h(tile).max(nearness.map_or(Cost::ZERO, |nearness| goals.gap_to(nearness)))
}

/// How near to each landmark the goals are, at least and at most.
#[derive(Clone, Debug, Default)]
struct Span {
    low: PerLandmark,
    high: PerLandmark,
}

impl Span {
    /// A landmark that is not ready gets a span that holds every tile, and so tells nothing.
    fn of(survey: &Survey, map: &WalkMap, goals: &[Tile]) -> Self {
        let mut span = Self { low: [f32::MIN; LANDMARKS], high: [f32::MAX; LANDMARKS] };
        for landmark in (0..LANDMARKS).filter(|&landmark| survey.is_ready(landmark)) {
            let rows = goals.iter().filter_map(|&goal| survey.nearness(map.layout().index(goal)));
            let values = rows.map(|row| row[landmark]);
            span.low[landmark] = values.clone().fold(f32::MAX, f32::min);
            span.high[landmark] = values.fold(0.0, f32::max);
        }
        span
    }

    /// The most by which a tile lies outside the span of any landmark.
    #[inline(always)]
    fn gap_to(&self, nearness: &PerLandmark) -> Cost {
        // Unlike `f32::max`, this is one instruction.
        let max = |one: f32, other: f32| if one > other { one } else { other };
        let mut gaps = [0.0; 4];
        for (landmark, &near) in nearness.iter().enumerate() {
            let gap = max(self.low[landmark] - near, near - self.high[landmark]);
            gaps[landmark % 4] = max(gaps[landmark % 4], gap);
        }
        Cost(max(max(gaps[0], gaps[2]), max(gaps[1], gaps[3])) as u32 as u64)
    }
}
