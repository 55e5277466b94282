//! The textbook search.

use super::{Field, Path, Progress};
use crate::grid::{Cost, Tile, WalkMap};

/// How a search estimates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {}

/// A search that can be paused and resumed.
#[derive(Clone, Debug, Default)]
pub struct AStar {
    field: Field,
    goals: Vec<Tile>,
}

impl AStar {
    /// Begins a search for the cheapest of `goals`.
    pub fn begin(&mut self, map: &WalkMap, start: Tile, goals: &[Tile], _: Settings) {
        self.field.begin_from(map, &[start]);
        self.goals = goals.to_vec();
    }

    /// Closes up to `budget` nodes.
    pub fn resume(&mut self, map: &WalkMap, budget: &mut usize) -> Progress {
        self.resume_with_tolls(map, budget, |_, _| Some(Cost::ZERO))
    }

    /// Resumes with an extra cost on each step; `None` forbids the step.
    pub fn resume_with_tolls(
        &mut self,
        map: &WalkMap,
        budget: &mut usize,
        mut toll: impl FnMut(Tile, Tile) -> Option<Cost>,
    ) -> Progress {
        while *budget > 0 {
            *budget -= 1;
            let Some(tile) = self.field.close_next(map, &mut toll) else { return Progress::NoPath };
            if self.goals.contains(&tile) {
                let chain = std::iter::successors(Some(tile), |&tile| self.field.parent(tile));
                let mut tiles: Vec<_> = chain.collect();
                tiles.reverse();
                let cost = self.field.distance(tile).unwrap_or_default();
                return Progress::Found(Path { tiles, cost });
            }
        }
        Progress::Searching
    }
}
