//! The arguments that choose a search, and the search they choose.

use std::borrow::Cow;

use crate::{
    grid::{Corners, Grid, Mover, Size, Tile, WalkMap},
    level::{Level, UnknownKind},
    search::{AStar, Heuristic, Path, Pathfinder, Settings, Weight},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Algorithm {
    /// The textbook search, tile by tile
    Astar,
    /// A* with no estimate
    Dijkstra,
    /// The costs of A*, by jump points and landmarks
    Fast,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Search")]
pub(super) struct SearchArgs {
    /// When a diagonal step may pass a wall [default: the level's rule, or never]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    corners: Option<Corners>,
    /// How to search
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "astar")]
    pub algorithm: Algorithm,
    /// How astar estimates the cost still to come [default: octile]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// The W in astar's F = G + W·H. Above 1 is quicker, and inexact [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// Search for a unit of N × N tiles, placed by its top-left one
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value = "1")]
    size: Size,
    /// Search for a kind of unit: flyer, swimmer, boat, cart, or one that the level names
    #[arg(long, value_name = "NAME", conflicts_with = "size")]
    pub kind: Option<String>,
}

impl SearchArgs {
    /// The level as the unit finds it, and the unit.
    pub(super) fn level_and_mover<'a>(
        &self,
        level: &'a Level,
    ) -> Result<(Cow<'a, Level>, Mover), UnknownKind> {
        let kind = self.kind.as_ref().map(|name| level.kind(name)).transpose()?;
        let size = kind.as_ref().map_or(self.size, |kind| kind.size);
        let mover = Mover::new(self.corners.unwrap_or(level.corners), size);
        Ok((kind.map_or(Cow::Borrowed(level), |kind| Cow::Owned(level.as_found_by(&kind))), mover))
    }

    /// The settings of the textbook search. Those of `fast` are the default: it has their costs.
    pub(super) fn settings(&self) -> Settings {
        match self.algorithm {
            Algorithm::Astar => {
                Settings::new(self.heuristic.unwrap_or_default(), self.weight.unwrap_or_default())
            }
            Algorithm::Dijkstra => Settings::new(Heuristic::default(), Weight::ZERO),
            Algorithm::Fast => Settings::default(),
        }
    }

    /// Makes the search, and says on stderr where it is not what a user might think.
    pub(super) fn searcher(&self, grid: &Grid, mover: Mover) -> Searcher {
        let settings = self.settings();
        if self.algorithm != Algorithm::Astar && (self.heuristic.is_some() || self.weight.is_some())
        {
            super::output::say("note: only --algorithm astar uses --heuristic and --weight");
        }
        if !settings.is_exact(mover.corners) {
            super::output::say("note: this search is inexact; a cheaper path may exist");
        }
        match self.algorithm {
            Algorithm::Fast => Searcher::Fast(Box::new(Pathfinder::new(grid, mover))),
            _ => Searcher::Textbook(Box::new(WalkMap::new(grid, mover)), Box::default(), settings),
        }
    }
}

/// Any of the searches, on one level.
pub(super) enum Searcher {
    Textbook(Box<WalkMap>, Box<AStar>, Settings),
    Fast(Box<Pathfinder>),
}

impl Searcher {
    /// Does the work that pays only over many searches.
    pub(super) fn prepare(&mut self) {
        if let Self::Fast(pathfinder) = self {
            pathfinder.prepare(&mut { usize::MAX });
        }
    }

    pub(super) fn map(&self) -> &WalkMap {
        match self {
            Self::Textbook(map, ..) => map,
            Self::Fast(pathfinder) => pathfinder.map(),
        }
    }

    pub(super) fn find(&mut self, start: Tile, goals: &[Tile]) -> Option<Path> {
        match self {
            Self::Textbook(map, search, settings) => search.find(map, start, goals, *settings),
            Self::Fast(pathfinder) => pathfinder.find(start, goals),
        }
    }

    /// The number of nodes that the last search closed.
    pub(super) fn expanded(&self) -> usize {
        match self {
            Self::Textbook(_, search, _) => search.expanded(),
            Self::Fast(pathfinder) => pathfinder.expanded(),
        }
    }
}
