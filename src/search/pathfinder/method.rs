//! The three ways in which the fast search works, and which of them suits a map.

use super::{Pathfinder, Stage};
use crate::{
    grid::{Corners, Cost, Place, WalkMap},
    search::{Heuristic, Progress, astar::no_toll, jump::JumpSearch},
};

/// Jumping pays while no more than one open tile in this many is of uneven cost.
const MAX_UNEVEN_SHARE: usize = 32;
/// Jumps are long enough by themselves while no more than one open tile in this many ends one.
const MAX_JUMP_POINT_SHARE: usize = 3;

/// Each is exact on any map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Jump point search, for ground of mostly one cost.
    Jumps,
    /// The same with a few landmarks, where walls stand so thick that jumps are short.
    GuidedJumps,
    /// A* with many landmarks, for mixed terrain.
    GuidedSteps,
}

impl Method {
    pub(super) fn quickest_on(map: &WalkMap, jumps: &JumpSearch) -> Self {
        let open = map.census().open();
        if jumps.stops().uneven_tiles(map) * MAX_UNEVEN_SHARE > open {
            Self::GuidedSteps
        } else if jumps.stops().corners() * MAX_JUMP_POINT_SHARE > open {
            Self::GuidedJumps
        } else {
            Self::Jumps
        }
    }
}

impl Pathfinder {
    /// Begins the search that was asked for, on the map as it is now.
    pub(super) fn set_out(&mut self, budget: &mut usize) {
        let Self { map, query, .. } = self;
        let heuristic = match map.mover().corners {
            Corners::NoDiagonals => Heuristic::Manhattan,
            _ => Heuristic::Octile,
        };
        query.keep_reachable(map);
        self.estimate.aim(map, query.goals(), heuristic);
        self.method = Method::quickest_on(map, &self.jumps);
        match self.method {
            Method::Jumps => {}
            Method::GuidedJumps => self.few_landmarks.aim(map, query.goals(), budget),
            Method::GuidedSteps => self.many_landmarks.aim(map, query.goals(), budget),
        }
        let start = self.query.starts().first();
        let h = start.map_or(Cost::ZERO, |&start| self.h(self.map.place(start)));
        if self.jumped() {
            self.jumps.begin(&self.map, &self.query, h);
        } else {
            self.lists.begin(&self.map, self.query.starts(), |_| h);
        }
        self.stage = Stage::Searching;
    }

    /// Goes on with a search that has begun and has not reached a goal.
    pub(super) fn search(&mut self, budget: &mut usize) -> Progress {
        let Self { map, query, estimate, jumps, few_landmarks, many_landmarks, .. } = self;
        let before = *budget;
        match self.method {
            Method::Jumps => jumps.resume(map, query, |it| estimate.h(it.tile()), budget),
            Method::GuidedJumps => {
                let progress = jumps.resume(map, query, |it| few_landmarks.h(estimate, it), budget);
                few_landmarks.earn(before - *budget);
                progress
            }
            Method::GuidedSteps => {
                let is_goal = |place: Place| query.is_goal(place.tile());
                let h = |place| many_landmarks.h(estimate, place);
                let progress = self.lists.search(map, map.hops(), budget, is_goal, h, no_toll);
                many_landmarks.earn(before - *budget);
                progress
            }
        }
    }

    /// The H of the current search.
    pub(super) fn h(&self, place: Place) -> Cost {
        match self.method {
            Method::Jumps => self.estimate.h(place.tile()),
            Method::GuidedJumps => self.few_landmarks.h(&self.estimate, place),
            Method::GuidedSteps => self.many_landmarks.h(&self.estimate, place),
        }
    }
}
