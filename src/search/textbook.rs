//! The textbook search, as callers hold it.

use super::{
    Heuristic, Path, Progress, Settings, Weight,
    astar::{Lists, no_toll},
    clusters::Clusters,
    estimate::Estimate,
    estimator::Beeline,
    query::Query,
};
use crate::grid::{Cost, Link, Place, Revision, Tile, WalkMap};

/// A* tile by tile, which can be paused, resumed and watched.
///
/// It is tied to no map, and keeps its memory from one search to the next. Among tiles with equal
/// F it takes the one listed last, which is the furthest along. If the map changes while a search
/// is paused, the search begins again.
///
/// ```
/// use footwork::grid::{Cost, Grid, Mover, Tile, WalkMap};
/// use footwork::search::{AStar, Progress, Settings};
///
/// let map = WalkMap::new(&Grid::from_rows(&["....."])?, Mover::default());
/// let mut search = AStar::default();
/// search.begin(&map, Tile::new(0, 0), &[Tile::new(4, 0)], Settings::default());
///
/// assert_eq!(search.resume(&map, &mut 3), Progress::Searching);
/// assert_eq!(search.resume(&map, &mut 3).into_path().unwrap().cost, Cost(40));
/// assert_eq!(search.expanded(), 5);
/// # Ok::<(), footwork::grid::GridError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct AStar {
    pub(super) lists: Lists,
    pub(super) guide: Guide,
    query: Query,
    begun_on: Option<Revision>,
    reached: Option<Tile>,
}

impl AStar {
    /// The path from `start` to the cheapest of `goals`, in one go.
    pub fn find(
        &mut self,
        map: &WalkMap,
        start: Tile,
        goals: &[Tile],
        settings: Settings,
    ) -> Option<Path> {
        self.begin(map, start, goals, settings);
        self.resume(map, &mut { usize::MAX }).into_path()
    }

    /// Begins a search for the cheapest of `goals`. A blocked start or goal has no path.
    pub fn begin(&mut self, map: &WalkMap, start: Tile, goals: &[Tile], settings: Settings) {
        self.query.ask(start, goals);
        self.guide.settings = settings;
        self.begun_on = None;
        self.catch_up(map);
    }

    /// Closes up to `budget` tiles. A search that has ended gives its result again.
    pub fn resume(&mut self, map: &WalkMap, budget: &mut usize) -> Progress {
        self.resume_with_tolls(map, budget, no_toll)
    }

    /// Resumes with an extra cost on moves, which the path's cost includes.
    ///
    /// `toll` is given the two tiles of a move, and answers `None` to forbid it. Like a link, a
    /// toll costs at most [`Link::MAX_COST`].
    pub fn resume_with_tolls(
        &mut self,
        map: &WalkMap,
        budget: &mut usize,
        mut toll: impl FnMut(Tile, Tile) -> Option<Cost>,
    ) -> Progress {
        self.catch_up(map);
        let Self { lists, guide, query, reached, .. } = self;
        if let Some(goal) = *reached {
            return Progress::Found(lists.nodes.follow_parents(map.place(goal)));
        }
        let toll = |from, to| Some(toll(from, to)?.min(Link::MAX_COST));
        // The usual case gets a copy of the search to itself, with no choices left in its loop.
        let progress = if let Some(beeline) = guide.beeline() {
            let goal = map.place(beeline.goal);
            lists.search(map, map.hops(), budget, |it| it == goal, beeline, toll)
        } else {
            let is_goal = |place: Place| query.is_goal(place.tile());
            lists.search(
                map,
                map.hops(),
                budget,
                is_goal,
                |it: Place| guide.weighted_h(it.tile()),
                toll,
            )
        };
        if let Progress::Found(path) = &progress {
            *reached = path.tiles.last().copied();
        }
        progress
    }

    /// The number of tiles closed so far.
    pub fn expanded(&self) -> usize {
        self.lists.nodes.closed_count()
    }

    /// Begins again, unless the search began on this very map. Tells whether it is still going.
    pub(super) fn catch_up(&mut self, map: &WalkMap) -> bool {
        if self.begun_on.replace(map.revision()) != Some(map.revision()) {
            if self.guide.settings.exhaustive {
                self.query.keep(|goal| map.layout().contains(goal));
            } else {
                self.query.keep_reachable(map);
            }
            self.guide.aim(map, self.query.goals());
            let start = [self.query.start()];
            let starts = if self.guide.settings.exhaustive { &start } else { self.query.starts() };
            self.lists.begin(map, starts, |it| self.guide.weighted_h(it.tile()));
            self.reached = None;
        }
        self.reached.is_none()
    }
}

/// H and W·H under some settings.
#[derive(Clone, Debug, Default)]
pub(super) struct Guide {
    settings: Settings,
    estimate: Estimate,
    clusters: Option<Clusters>,
}

impl Guide {
    fn aim(&mut self, map: &WalkMap, goals: &[Tile]) {
        self.estimate.aim(map, goals, self.settings.heuristic);
        if self.settings.heuristic == Heuristic::Cluster {
            self.clusters.get_or_insert_default().aim(map, goals);
        }
    }

    fn beeline(&self) -> Option<Beeline> {
        self.estimate.beeline().filter(|_| self.settings.weight == Weight::ONE)
    }

    pub(super) fn h(&self, tile: Tile) -> Cost {
        match (&self.clusters, self.settings.heuristic) {
            (Some(clusters), Heuristic::Cluster) => self.estimate.h(tile).max(clusters.h(tile)),
            _ => self.estimate.h(tile),
        }
    }

    #[inline]
    pub(super) fn weighted_h(&self, tile: Tile) -> Cost {
        match self.settings.weight {
            Weight::ZERO => Cost::ZERO,
            weight => weight.times(self.h(tile)),
        }
    }
}
