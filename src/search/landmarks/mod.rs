//! An H from landmarks (Goldberg and Harrelson, 2005), for where a straight line tells little.
//!
//! If one tile is 900 from a landmark and another 200, the walk between them costs at least 700.
//! A few landmarks on the rim of the map give an H that knows of walls and terrain.

mod survey;

use self::survey::Survey;
use super::estimate::Estimate;
use crate::grid::{Cost, Place, Tile, WalkMap};

/// Enough to mend the table after a wall has come and gone.
const LEAST_CREDIT: usize = 4096;

/// `COUNT` landmarks on one map, aimed at one set of goals.
#[derive(Clone, Debug)]
pub(super) struct Landmarks<const COUNT: usize> {
    survey: Survey<COUNT>,
    /// How near to each landmark the goals are, at least and at most. A landmark that is not ready
    /// has a span that holds every tile, and so tells nothing.
    low: [u16; COUNT],
    high: [u16; COUNT],
    /// How many nodes the survey may take from the next budget: as many as searches have spent.
    /// So a map that is seldom searched is never surveyed, and none costs more than double.
    credit: usize,
}

impl<const COUNT: usize> Landmarks<COUNT> {
    pub(super) fn new() -> Self {
        Self { survey: Survey::new(), low: [0; COUNT], high: [u16::MAX; COUNT], credit: 0 }
    }

    /// Works on the landmarks, and tells whether they are all ready.
    pub(super) fn prepare(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        self.survey.resume(map, budget)
    }

    /// Catches up with a change to the cost of `tile`. A search must then begin again.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile, old_cost: u8) {
        self.survey.refresh(map, tile, old_cost);
    }

    /// Makes ready for a search, after spending on the survey what earlier ones have earned.
    pub(super) fn aim(&mut self, map: &WalkMap, goals: &[Tile], budget: &mut usize) {
        if !goals.is_empty() && self.credit > 0 {
            let allowed = self.credit.max(LEAST_CREDIT).min(*budget / 2);
            let mut left = allowed;
            let is_ready = self.survey.resume(map, &mut left);
            *budget -= allowed - left;
            self.credit = if is_ready { 0 } else { self.credit.saturating_sub(allowed) };
        }
        for landmark in 0..COUNT {
            let rows = goals.iter().filter_map(|&goal| self.survey.nearness(map.place(goal)));
            let values = rows.filter(|_| self.survey.is_ready(landmark)).map(|row| row[landmark]);
            self.low[landmark] = values.clone().min().unwrap_or(0);
            self.high[landmark] = values.max().unwrap_or(u16::MAX);
        }
    }

    /// Notes that a search has spent so many nodes.
    pub(super) fn earn(&mut self, nodes: usize) {
        self.credit += nodes;
    }

    /// The most by which a tile lies outside the span of any landmark, or `estimate` if higher.
    #[inline(always)]
    pub(super) fn h(&self, estimate: &Estimate, place: Place) -> Cost {
        let as_the_crow_flies = estimate.h(place.tile());
        let Some(nearness) = self.survey.nearness(place) else { return as_the_crow_flies };
        let mut widest = 0;
        for ((&near, low), high) in nearness.iter().zip(self.low).zip(self.high) {
            widest = (low.saturating_sub(near) | near.saturating_sub(high)).max(widest);
        }
        as_the_crow_flies.max(self.survey.cost_of(widest))
    }
}
