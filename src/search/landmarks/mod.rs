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
use crate::grid::{Cost, Place, Tile, WalkMap};

const LANDMARKS: usize = 16;
/// Enough to mend the table after a wall has come and gone.
const LEAST_CREDIT: usize = 4096;

/// A number for each landmark. Aligned, so that it lies in one line of the processor's cache.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct PerLandmark([u16; LANDMARKS]);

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
        let h = |place| h(&self.survey, &self.goals, estimate, place);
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
        let is_goal = |place: Place| query.is_goal(place.tile());
        let h = |place| h(&self.survey, &self.goals, estimate, place);
        let progress = self.lists.search(map, map.hops(), budget, is_goal, h, no_toll);
        self.credit += before - *budget;
        progress
    }

    /// The H that the last search gave a tile.
    pub(super) fn h_of(&self, estimate: &Estimate, place: Place) -> Cost {
        h(&self.survey, &self.goals, estimate, place)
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
fn h(survey: &Survey, goals: &Span, estimate: &Estimate, place: Place) -> Cost {
    let as_the_crow_flies = estimate.h(place.tile());
    let Some(nearness) = survey.nearness(place) else { return as_the_crow_flies };
    as_the_crow_flies.max(survey.cost_of(goals.gap_to(nearness)))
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
        let mut span =
            Self { low: PerLandmark([0; LANDMARKS]), high: PerLandmark([u16::MAX; LANDMARKS]) };
        for landmark in (0..LANDMARKS).filter(|&landmark| survey.is_ready(landmark)) {
            let rows = goals.iter().filter_map(|&goal| survey.nearness(map.place(goal)));
            let values = rows.map(|row| row.0[landmark]);
            span.low.0[landmark] = values.clone().min().unwrap_or(0);
            span.high.0[landmark] = values.max().unwrap_or(u16::MAX);
        }
        span
    }

    /// The most by which a tile lies outside the span of any landmark.
    #[inline(always)]
    fn gap_to(&self, nearness: &PerLandmark) -> u16 {
        let mut widest = 0;
        for landmark in 0..LANDMARKS {
            let near = nearness.0[landmark];
            let gap = self.low.0[landmark].saturating_sub(near)
                | near.saturating_sub(self.high.0[landmark]);
            widest = gap.max(widest);
        }
        widest
    }
}
