//! The walks that one promise is about.

use std::{fmt, iter};

use super::{broken, locate};
use crate::{
    analysis::{areas::places_over, breach::Breaches, finding::Finding, routes, words},
    grid::{Cost, Size, Tile},
    level::{Footing, Level, Marker, Place},
    search::Field,
};

/// From each marker of one place to the nearest of another. It prints as "`start` to `goal`".
pub(super) struct Walks<'a> {
    pub level: &'a Level,
    pub footing: &'a Footing,
    ends: [&'a Place; 2],
    starts: Vec<Marker>,
    targets: Vec<Marker>,
    /// The cells where the walker stands when it is there.
    pub goals: Vec<Tile>,
    pub to_goals: Field,
}

pub(super) struct Walk {
    pub start: Tile,
    pub seconds: f64,
    pub cells: Vec<Tile>,
    pub tiles: Vec<Tile>,
}

impl<'a> Walks<'a> {
    pub(super) fn new(
        level: &'a Level,
        footing: &'a Footing,
        ends: [&'a Place; 2],
    ) -> Result<Self, Box<Finding>> {
        let (starts, targets) = (locate(level, ends[0])?, locate(level, ends[1])?);
        let goals: Vec<_> = targets.iter().flat_map(|target| footing.spots(target)).collect();
        let to_goals = routes::field_towards(&footing.map, &goals);
        Ok(Self { level, footing, ends, starts, targets, goals, to_goals })
    }

    fn cost_from(&self, start: &Marker) -> Option<(Cost, Tile)> {
        let origins = self.footing.origins(start).into_iter();
        origins.filter_map(|origin| Some((self.to_goals.distance(origin)?, origin))).min()
    }

    fn walk(&self, (cost, first): (Cost, Tile)) -> Walk {
        let cells: Vec<_> = iter::successors(Some(first), |&it| self.to_goals.parent(it)).collect();
        let tiles = self.footing.walk(&cells);
        Walk { start: tiles[0], seconds: self.footing.seconds(cost), cells, tiles }
    }

    pub(super) fn quickest(&self) -> Option<Walk> {
        self.starts.iter().filter_map(|start| self.cost_from(start)).min().map(|it| self.walk(it))
    }

    /// The longest walk, or the finding about a start that has none.
    pub(super) fn slowest(&self) -> Result<Walk, Box<Finding>> {
        let cost = |start| self.cost_from(start).ok_or_else(|| self.no_way(start));
        let first = cost(&self.starts[0])?;
        let slowest =
            self.starts.iter().try_fold(first, |most, it| cost(it).map(|it| it.max(most)));
        Ok(self.walk(slowest?))
    }

    fn no_way(&self, start: &Marker) -> Box<Finding> {
        let (message, origins) = (format!("{self} should have a way"), self.footing.origins(start));
        if origins.is_empty() {
            return broken(
                start.at,
                message + ", but the start is blocked",
                "make room on this tile",
            );
        }
        // Walls are counted from wherever the walker can get to.
        let field = routes::field_from(&self.footing.map, &origins);
        let cells = self.footing.grid(self.level).tiles();
        let reached = cells.filter(|&cell| field.distance(cell).is_some());
        let breaches = Breaches::new(self.level, self.footing, reached);
        let size = self.footing.map.mover().size;
        let targets = self.targets.iter().flat_map(|target| self.footing.targets(target));
        let breach = breaches.to(targets.flat_map(|cell| places_over(cell, size)));
        broken(start.at, message + ", but has none", breaches.advice(breach))
    }
}

impl fmt::Display for Walks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.ends[0], self.ends[1])?;
        match self.footing.size {
            Size::ONE => Ok(()),
            size => write!(f, " at size {size}"),
        }
    }
}

impl Walk {
    pub(super) fn time(&self) -> String {
        words::time(Some(self.seconds))
    }

    pub(super) fn shown_in(&self, mut finding: Box<Finding>) -> Box<Finding> {
        finding.tiles.clone_from(&self.tiles);
        finding
    }
}
