//! An H from landmarks (Goldberg and Harrelson, 2005), which knows of walls and terrain.
//!
//! If one tile is 900 from a landmark and another 200, the walk between them costs at least 700.

mod changes;
mod credit;
mod nearness;
mod sites;
mod survey;

use self::{
    credit::Credit,
    nearness::{LANDMARKS, Nearness},
    survey::Survey,
};
use super::{estimator::Estimator, prefetch::prefetch};
use crate::grid::{Cost, Place, Tile, WalkMap};

/// After edits to one tile in this many, the table has drifted so far that it is made anew.
const MAX_EDITED_SHARE: usize = 4;
/// Choosing the sites takes about a node of a budget for this many tiles.
const TILES_PER_NODE: usize = 64;

/// The landmarks of one map, aimed at one set of goals.
#[derive(Clone, Debug, Default)]
pub(super) struct Landmarks {
    survey: Option<Survey>,
    /// The sites in the regions that have yet to be surveyed.
    waiting: Vec<[Tile; LANDMARKS]>,
    edits: usize,
    credit: Credit,
    /// How near to each landmark the goals are, at least and at most, if the survey was ready.
    goals: Option<[Nearness; 2]>,
}

impl Landmarks {
    /// Works on the landmarks, and tells whether they are ready.
    pub(super) fn prepare(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        while *budget > 0 && !self.is_ready() {
            let Some(survey) = &mut self.survey else {
                (self.survey, self.waiting) = (Some(Survey::new(map)), sites::choose(map));
                *budget = budget.saturating_sub(map.layout().len() / TILES_PER_NODE);
                continue;
            };
            survey.resume(map, budget);
            // The landmarks of a larger region serve this one too, if a link leads here.
            if let Some(sites) = self.waiting.pop_if(|_| survey.is_settled())
                && survey.at(map, sites[0]) == nearness::NONE
            {
                for (landmark, site) in sites.into_iter().enumerate() {
                    survey.offer(map, site, nearness::of_landmark(landmark));
                }
            }
        }
        self.is_ready()
    }

    /// Catches up with a change to the cost of `tile`. A search must then begin again.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile, old_cost: u8) {
        let Some(survey) = &mut self.survey else { return };
        if map.terrain_cost(tile).is_some_and(|cost| cost < old_cost || old_cost == 0) {
            survey.refresh(map, tile);
            self.credit.set_back();
        }
        self.edits += 1;
        if self.edits * MAX_EDITED_SHARE > map.layout().len() {
            *self = Self { credit: std::mem::take(&mut self.credit), ..Self::default() };
        }
    }

    /// Makes ready for a search, after spending on the survey what earlier ones have earned.
    pub(super) fn aim(&mut self, map: &WalkMap, goals: &[Tile], budget: &mut usize) {
        let can_begin = self.credit.nodes >= map.layout().len() / TILES_PER_NODE;
        if !self.is_ready() && !goals.is_empty() && (self.survey.is_some() || can_begin) {
            let allowed = self.credit.nodes.min(*budget / 2);
            let mut left = allowed;
            self.prepare(map, &mut left);
            *budget -= allowed - left;
            self.credit.nodes -= allowed - left;
        }
        self.credit.begin(self.is_ready());
        self.goals = self.survey.as_ref().filter(|_| self.is_ready()).and_then(|survey| {
            let spans = goals.iter().map(|&goal| [survey.at(map, goal); 2]);
            spans.reduce(|one, other| {
                [nearness::min(one[0], other[0]), nearness::max(one[1], other[1])]
            })
        });
    }

    /// Notes that a search has spent so many nodes.
    pub(super) fn earn(&mut self, map: &WalkMap, nodes: usize) {
        self.credit.earn(nodes, map.layout().len());
    }

    /// The higher of `crow` and the H from the landmarks, if they were ready for this search.
    pub(super) fn guide<E>(&self, crow: E) -> Guide<'_, E> {
        let ready = self.survey.as_ref().zip(self.goals);
        let (table, coarseness, goals) = ready
            .map(|(survey, goals)| (&survey.table[..], survey.coarseness, goals))
            .unwrap_or_default();
        Guide { table, coarseness, goals, crow }
    }

    fn is_ready(&self) -> bool {
        self.waiting.is_empty() && self.survey.as_ref().is_some_and(Survey::is_settled)
    }
}

/// The H of one search.
pub(super) struct Guide<'survey, E> {
    /// Empty without landmarks.
    table: &'survey [Nearness],
    coarseness: u32,
    goals: [Nearness; 2],
    /// H as the crow flies.
    crow: E,
}

impl<E: Estimator> Estimator for Guide<'_, E> {
    /// The most by which a tile lies outside the span of the goals, for any landmark.
    #[inline(always)]
    fn h(&self, place: Place) -> Cost {
        let (as_the_crow_flies, [low, high]) = (self.crow.h(place), self.goals);
        let Some(&near) = self.table.get(place.index()) else { return as_the_crow_flies };
        let gap =
            nearness::largest(nearness::or(nearness::less(low, near), nearness::less(near, high)));
        as_the_crow_flies.max(Cost(u64::from(gap) << self.coarseness))
    }

    #[inline(always)]
    fn prefetch(&self, index: usize) {
        if !self.table.is_empty() {
            prefetch(self.table, index);
        }
    }
}
