//! A recorded search, stopped after one of its steps.

use std::{iter, ops::Range};

use serde::Deserialize;

use super::Trial;
use crate::{
    grid::{Cost, Tile},
    search::{Node, Opening, Path},
};

/// How much of a search is shown and told. Each adds to the one before, as the lessons do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Detail {
    /// The path, and what it costs.
    Path,
    /// Which tiles are open and closed.
    Lists,
    /// G, H and F.
    Sums,
    /// Parents too.
    #[default]
    Everything,
}

/// A search after some steps. After none, only the start is open.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'trial> {
    pub trial: &'trial Trial,
    pub step: usize,
}

impl<'trial> Moment<'trial> {
    /// Whether the search has ended here.
    pub(crate) fn is_last(self) -> bool {
        self.trial.is_finished() && self.step == self.trial.steps()
    }

    /// What is known of `tile`, if it is open or closed.
    pub(crate) fn node(self, tile: Tile) -> Option<Node> {
        self.trial.recording.node_after(self.step, tile)
    }

    /// The node that has just been closed.
    pub(crate) fn current(self) -> Option<Node> {
        self.trial.recording.closed_by(self.step)
    }

    /// The node that the next step closes.
    pub(crate) fn next(self) -> Option<Node> {
        self.trial.recording.closed_by(self.step + 1)
    }

    /// The closed nodes, in the order of their closing.
    pub(crate) fn closed(self) -> impl Iterator<Item = Node> {
        (1..=self.step).filter_map(move |step| self.trial.recording.closed_by(step))
    }

    /// The neighbours that have just been opened, or given a new parent.
    pub(crate) fn openings(self) -> impl Iterator<Item = Opening> {
        self.trial.recording.opened_by(self.step)
    }

    /// The open nodes, the next to be closed first.
    pub(crate) fn open_list(self) -> Vec<Node> {
        self.trial.recording.open_after(self.step)
    }

    /// The path, once it has been found.
    pub(crate) fn path(self) -> Option<&'trial Path> {
        self.trial.path().filter(|_| self.is_last())
    }

    /// The chain of parents from `tile`, reversed.
    pub(crate) fn way_to(self, tile: Tile) -> Vec<Tile> {
        let chain = iter::successors(self.node(tile), |node| self.node(node.parent?));
        let mut tiles: Vec<_> = chain.map(|node| node.tile).collect();
        tiles.reverse();
        tiles
    }

    /// The tiles that some steps changed. Step 0 is the one that opened the start.
    pub(crate) fn touched_by(self, steps: Range<usize>) -> impl Iterator<Item = Tile> {
        self.trial.recording.touched_by(steps)
    }

    /// The G that a heat map shows as hottest. It seldom changes while the search is under way.
    pub(crate) fn hottest(self) -> Cost {
        let Cost(highest) = self.trial.recording.highest_g();
        Cost(if self.trial.is_finished() { highest.max(1) } else { highest.next_power_of_two() })
    }
}
