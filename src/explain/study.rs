//! A level to tinker with, and the searches on it that follow each change.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Method, Moment, Trial};
use crate::{
    grid::{Grid, Size, Terrain, Tile},
    level::{Level, Marker},
    search::nearest_tiles,
};

/// One question put to one method, or to two side by side. Both are shown at the same step.
pub(crate) struct Study {
    grid: Grid,
    trials: Vec<Trial>,
    /// Past the last step, it stays at the end however the search changes.
    step: usize,
    edition: u64,
    /// Whether the walk that a unit makes of the path is drawn over it.
    pub shows_smoothed: bool,
}

impl Study {
    /// Shows the end of the search, once [`Self::advance`] has got there.
    pub(crate) fn new(grid: Grid, size: Size, method: Method, start: Tile, goals: &[Tile]) -> Self {
        let trials = vec![Trial::new(&grid, size, method, start, goals)];
        Self { grid, trials, step: usize::MAX, edition: next_edition(), shows_smoothed: false }
    }

    /// A search between the level's own marks or, where it has none, right across it.
    pub(crate) fn of_level(level: &Level, method: Method) -> Self {
        let grid = &level.grid;
        let is_open = |tile: &Tile| grid.terrain(*tile).is_open();
        let west = Tile::new(grid.width() / 8, grid.height() / 2);
        let near_west = || {
            grid.tiles()
                .filter(is_open)
                .min_by_key(|it| it.x.abs_diff(west.x) + it.y.abs_diff(west.y))
        };
        let start = level.start().filter(is_open).or_else(near_west).unwrap_or(west);
        let mut study = Self::new(grid.clone(), Size::ONE, method, start, &level.goals());
        if study.goals().is_empty() {
            let opposite = Tile::new(grid.width() - 1 - start.x, grid.height() - 1 - start.y);
            let nearest = nearest_tiles(study.trial().map(), start, &[opposite]);
            study.ask(start, &[nearest.first().copied().unwrap_or(opposite)]);
        }
        study
    }

    /// The map as it stands, with its start, its goals and the first search's corner rule.
    pub(crate) fn to_level(&self, name: &str) -> Level {
        let mut level = Level::new(name, self.grid.clone());
        level.corners = self.trial().method().corners;
        level.markers.push(Marker::new(Marker::START, self.start()));
        level.markers.extend(self.goals().iter().map(|&goal| Marker::new(Marker::GOAL, goal)));
        level
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The first trial, or the only one.
    pub(crate) fn trial(&self) -> &Trial {
        &self.trials[0]
    }

    pub(crate) fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub(crate) fn start(&self) -> Tile {
        self.trial().start()
    }

    pub(crate) fn goals(&self) -> &[Tile] {
        self.trial().goals()
    }

    /// A number that no other search, of this study or another, has had.
    pub(crate) fn edition(&self) -> u64 {
        self.edition
    }

    /// Spends `budget` nodes on the searches, and tells whether they have all ended.
    pub(crate) fn advance(&mut self, mut budget: usize) -> bool {
        let budget = &mut budget;
        self.trials.iter_mut().all(|trial| trial.prepare(budget) && trial.advance(budget))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.trials.iter().all(Trial::is_finished)
    }

    /// The steps of the longest search.
    pub(crate) fn steps(&self) -> usize {
        self.trials.iter().map(Trial::steps).max().unwrap_or(0)
    }

    /// The step on show.
    pub(crate) fn step(&self) -> usize {
        self.step.min(self.steps())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.is_finished() && self.step >= self.steps()
    }

    pub(crate) fn seek(&mut self, step: usize) {
        self.step = step;
    }

    /// The first trial, at the step on show.
    pub(crate) fn moment(&self) -> Moment<'_> {
        self.trial().after(self.step)
    }

    /// Each trial, at the step on show.
    pub(crate) fn moments(&self) -> impl Iterator<Item = Moment<'_>> {
        self.trials.iter().map(|trial| trial.after(self.step))
    }
}

/// Each change starts the searches again, and shows their end.
impl Study {
    /// Sets the first method, or a second to compare it with.
    pub(crate) fn set_method(&mut self, side: usize, method: Method) {
        match self.trials.get_mut(side) {
            Some(trial) if trial.method() == method => return,
            Some(trial) => trial.switch(&self.grid, method),
            None => {
                let size = self.trial().map().mover().size;
                self.trials.push(Trial::new(&self.grid, size, method, self.start(), self.goals()));
            }
        }
        self.changed();
    }

    pub(crate) fn stop_comparing(&mut self) {
        self.trials.truncate(1);
        self.changed();
    }

    /// Whether the start or a goal is on `tile`.
    pub(crate) fn is_marked(&self, tile: Tile) -> bool {
        tile == self.start() || self.goals().contains(&tile)
    }

    /// Moves the start or the goal on `from`, if `to` is free. Tells whether it did.
    pub(crate) fn move_mark(&mut self, from: Tile, to: Tile) -> bool {
        let moves = self.is_marked(from) && self.is_free(to);
        if moves {
            let moved = |&tile: &Tile| if tile == from { to } else { tile };
            self.ask(moved(&self.start()), &self.goals().iter().map(moved).collect::<Vec<_>>());
        }
        moves
    }

    /// Adds a goal on a free tile, or takes one away unless it is the last.
    pub(crate) fn toggle_goal(&mut self, tile: Tile) {
        let mut goals = self.goals().to_vec();
        goals.retain(|&goal| goal != tile);
        goals.extend(self.is_free(tile).then_some(tile));
        if !goals.is_empty() && goals != self.goals() {
            self.ask(self.start(), &goals);
        }
    }

    /// What a stroke of `brush` lays down: one that begins on its own terrain rubs it out.
    pub(crate) fn stroke_from(&self, tile: Tile, brush: Terrain) -> Terrain {
        if self.grid.terrain(tile) == brush { Terrain::GROUND } else { brush }
    }

    /// Covers `tile` with `terrain`, unless that would bury a mark. Tells whether it changed.
    pub(crate) fn paint(&mut self, tile: Tile, terrain: Terrain) -> bool {
        let changes = (terrain.is_open() || !self.is_marked(tile)) && self.grid.set(tile, terrain);
        if changes {
            self.trials.iter_mut().for_each(|trial| trial.refresh(&self.grid, tile));
            self.changed();
        }
        changes
    }

    /// Searches between other ends.
    pub(crate) fn ask(&mut self, start: Tile, goals: &[Tile]) {
        self.trials.iter_mut().for_each(|trial| trial.ask(start, goals));
        self.changed();
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.trial().map().is_open(tile) && !self.is_marked(tile)
    }

    fn changed(&mut self) {
        (self.step, self.edition) = (usize::MAX, next_edition());
    }
}

fn next_edition() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
