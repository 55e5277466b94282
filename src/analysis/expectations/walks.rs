//! The walks that one promise is about.

use std::{fmt, iter};

use super::{broken, locate};
use crate::{
    analysis::{areas::places_over, breach::Breaches, finding::Finding, routes, words},
    grid::{Cost, Grid, Size, Tile, WalkMap},
    level::{Level, Place},
    search::Field,
};

/// From each tile of one place to the nearest of another. It prints as "`start` to `goal`".
pub(super) struct Walks<'a> {
    pub grid: &'a Grid,
    pub map: &'a WalkMap,
    ends: [&'a Place; 2],
    starts: Vec<Tile>,
    targets: Vec<Tile>,
    /// Where the walker stands when it is there.
    pub goals: Vec<Tile>,
    pub to_goals: Field,
}

pub(super) struct Walk {
    pub start: Tile,
    pub seconds: f64,
    pub tiles: Vec<Tile>,
}

impl<'a> Walks<'a> {
    pub(super) fn new(
        level: &'a Level,
        map: &'a WalkMap,
        ends: [&'a Place; 2],
    ) -> Result<Self, Box<Finding>> {
        let (starts, targets) = (locate(level, ends[0])?, locate(level, ends[1])?);
        let goals: Vec<_> = targets.iter().flat_map(|&tile| stands(map, tile)).collect();
        let to_goals = routes::field_towards(map, &goals);
        Ok(Self { grid: &level.grid, map, ends, starts, targets, goals, to_goals })
    }

    fn cost_from(&self, start: Tile) -> Option<(Cost, Tile)> {
        let stands = stands(self.map, start).into_iter();
        stands.filter_map(|stand| Some((self.to_goals.distance(stand)?, stand))).min()
    }

    fn walk(&self, (cost, start): (Cost, Tile)) -> Walk {
        let tiles = iter::successors(Some(start), |&tile| self.to_goals.parent(tile)).collect();
        Walk { start, seconds: words::seconds(cost), tiles }
    }

    pub(super) fn quickest(&self) -> Option<Walk> {
        self.starts.iter().filter_map(|&start| self.cost_from(start)).min().map(|it| self.walk(it))
    }

    /// The longest walk, or the finding about a start that has none.
    pub(super) fn slowest(&self) -> Result<Walk, Box<Finding>> {
        let mut slowest = (Cost::ZERO, self.starts[0]);
        for (index, &start) in self.starts.iter().enumerate() {
            let walk = self.cost_from(start).ok_or_else(|| self.no_way(start))?;
            slowest = if index == 0 { walk } else { slowest.max(walk) };
        }
        Ok(self.walk(slowest))
    }

    fn no_way(&self, start: Tile) -> Box<Finding> {
        let (message, stands) = (format!("{self} should have a way"), stands(self.map, start));
        if stands.is_empty() {
            return broken(start, message + ", but the start is blocked", "make room on this tile");
        }
        let breaches = Breaches::new(self.grid, self.map, stands.into_iter());
        let size = self.map.mover().size;
        let breach = breaches.to(self.targets.iter().flat_map(|&tile| places_over(tile, size)));
        broken(start, message + ", but has none", breaches.advice(breach))
    }
}

/// Where a unit stands to be on `tile`: anywhere that covers it.
fn stands(map: &WalkMap, tile: Tile) -> Vec<Tile> {
    places_over(tile, map.mover().size).filter(|&place| map.is_open(place)).collect()
}

impl fmt::Display for Walks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.ends[0], self.ends[1])?;
        match self.map.mover().size {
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
