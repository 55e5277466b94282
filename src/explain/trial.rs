//! Runs one of the real searches, a budget at a time, and records it.

use std::sync::OnceLock;

use super::{Algorithm, Method, Moment, recording::Recording};
use crate::{
    crowd::{self, Waypoint},
    grid::{Cost, Grid, Mover, Size, Tile, WalkMap},
    search::{AStar, Path, Pathfinder, Progress},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Asked,
    /// The fast search runs: for its own sake, or to tell how far an inexact path is off.
    FindingBest,
    Stepping,
    Finished,
}

/// One method's search from a start to some goals.
pub(crate) struct Trial {
    method: Method,
    start: Tile,
    goals: Vec<Tile>,
    stage: Stage,
    fast: Box<Pathfinder>,
    textbook: Box<AStar>,
    pub(super) recording: Recording,
    path: Option<Path>,
    smoothed: OnceLock<Vec<Waypoint>>,
    /// The cheapest path, if the method is inexact.
    pub(super) best: Option<Path>,
}

impl Trial {
    /// Asks for a search, and leaves the work to [`Self::advance`].
    pub(crate) fn new(
        grid: &Grid,
        size: Size,
        method: Method,
        start: Tile,
        goals: &[Tile],
    ) -> Self {
        Self {
            method,
            start,
            goals: goals.to_vec(),
            stage: Stage::Asked,
            fast: Box::new(Pathfinder::new(grid, Mover::new(method.corners, size))),
            textbook: Box::default(),
            recording: Recording::new(grid),
            path: None,
            smoothed: OnceLock::new(),
            best: None,
        }
    }

    /// Begins again between other ends.
    pub(super) fn ask(&mut self, start: Tile, goals: &[Tile]) {
        (self.start, self.goals) = (start, goals.to_vec());
        self.forget();
    }

    /// Begins again by another method.
    pub(super) fn switch(&mut self, grid: &Grid, method: Method) {
        if method.corners != self.method.corners {
            *self.fast =
                Pathfinder::new(grid, Mover { corners: method.corners, ..self.map().mover() });
        }
        self.method = method;
        self.forget();
    }

    /// Begins again after a change to one tile of `grid`.
    pub(super) fn refresh(&mut self, grid: &Grid, tile: Tile) {
        self.fast.refresh(grid, tile);
        self.forget();
    }

    /// Readies the fast search as a game does while it loads, and tells whether that is done.
    pub(super) fn prepare(&mut self, budget: &mut usize) -> bool {
        let is_due = self.stage == Stage::Asked && self.method.algorithm == Algorithm::Fast;
        !is_due || self.fast.prepare(budget)
    }

    /// Searches until `budget` nodes are spent, and tells whether the search has ended.
    pub(crate) fn advance(&mut self, budget: &mut usize) -> bool {
        while *budget > 0 && !self.is_finished() {
            self.stage = match self.stage {
                Stage::Asked => self.set_out(),
                Stage::FindingBest => self.find_best(budget),
                Stage::Stepping | Stage::Finished => self.step(budget),
            };
        }
        self.is_finished()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }

    pub(crate) fn map(&self) -> &WalkMap {
        self.fast.map()
    }

    pub(crate) fn start(&self) -> Tile {
        self.start
    }

    pub(crate) fn goals(&self) -> &[Tile] {
        &self.goals
    }

    /// The steps recorded so far. Each closed one node.
    pub(crate) fn steps(&self) -> usize {
        self.recording.steps()
    }

    /// The path that the search ended with.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_ref()
    }

    /// The ends of the straight lines that a unit walks in place of the path's steps.
    pub(crate) fn smoothed(&self) -> &[Waypoint] {
        let Some(path) = self.path() else { return &[] };
        self.smoothed.get_or_init(|| crowd::smoothed(self.map(), &path.tiles))
    }

    /// Whether its nodes are jump points, and not all the tiles on the way.
    pub(crate) fn jumps(&self) -> bool {
        self.method.algorithm == Algorithm::Fast
    }

    /// The search after so many steps, or after all that there are.
    pub(crate) fn after(&self, step: usize) -> Moment<'_> {
        Moment { trial: self, step: step.min(self.steps()) }
    }

    /// The search as far as it has come.
    pub(crate) fn end(&self) -> Moment<'_> {
        self.after(usize::MAX)
    }

    fn forget(&mut self) {
        self.recording.clear();
        (self.path, self.best, self.smoothed) = (None, None, OnceLock::new());
        self.stage = Stage::Asked;
    }

    fn set_out(&mut self) -> Stage {
        if self.method.is_exact() && self.method.algorithm != Algorithm::Fast {
            return self.open_start();
        }
        self.fast.begin(self.start, &self.goals);
        Stage::FindingBest
    }

    fn find_best(&mut self, budget: &mut usize) -> Stage {
        match self.fast.resume(budget) {
            Progress::Searching => Stage::FindingBest,
            ended if self.method.algorithm == Algorithm::Fast => {
                self.record_fast();
                self.path = ended.into_path();
                Stage::Finished
            }
            ended => {
                self.best = ended.into_path();
                self.open_start()
            }
        }
    }

    /// The fast search cannot be watched, but tells afterwards what it closed.
    fn record_fast(&mut self) {
        self.fast.closed().for_each(|node| self.recording.close_unlisted(node));
    }

    fn open_start(&mut self) -> Stage {
        let (map, mut settings) = (self.fast.map(), self.method.settings());
        let goals =
            if self.method.algorithm == Algorithm::WholeMap { &[] } else { &self.goals[..] };
        self.textbook.begin(map, self.start, goals, settings);
        if self.textbook.peek().is_none() {
            // It knows that no goal can be reached, but a learner should see it find that out.
            settings.exhaustive = true;
            self.textbook.begin(map, self.start, goals, settings);
        }
        self.textbook.node(self.start).into_iter().for_each(|start| self.recording.list(start));
        Stage::Stepping
    }

    /// Does what [`AStar::step`] does, without its allocations: there may be millions of steps.
    fn step(&mut self, budget: &mut usize) -> Stage {
        let mut tried = Vec::new();
        while let Some(current) = self.textbook.peek() {
            let Some(left) = budget.checked_sub(1) else { return Stage::Stepping };
            *budget = left;
            let progress =
                self.textbook.resume_with_tolls(self.fast.map(), &mut 1, |_, neighbour| {
                    tried.push(neighbour);
                    Some(Cost::ZERO)
                });
            self.recording.close(current);
            for node in tried.drain(..).filter_map(|neighbour| self.textbook.node(neighbour)) {
                self.recording.list(node);
            }
            if let Progress::Found(path) = progress {
                self.path = Some(path);
                return Stage::Finished;
            }
        }
        self.path = self.path_to_cheapest_goal();
        Stage::Finished
    }

    /// A search that stopped for no goal has the way to each of them.
    fn path_to_cheapest_goal(&self) -> Option<Path> {
        let end = self.end();
        let goal = self.goals.iter().filter_map(|&goal| end.node(goal)).min_by_key(|it| it.g)?;
        Some(Path { tiles: end.way_to(goal.tile), cost: goal.g })
    }
}
