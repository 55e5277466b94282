//! Tiles that are entered or left only by some of their sides, such as ledges.

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

/// One of a tile's four edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) fn direction(self) -> Direction {
        [Direction::North, Direction::East, Direction::South, Direction::West][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// By which sides a tile may be entered and left, in the order of [`Side::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides {
    pub enter: [bool; 4],
    pub exit: [bool; 4],
}

impl Sides {
    pub(super) const OPEN: Self = Self { enter: [true; 4], exit: [true; 4] };

    /// What both allow.
    pub(super) fn and(self, other: Self) -> Self {
        let both = |one: [bool; 4], other: [bool; 4]| [0, 1, 2, 3].map(|it| one[it] && other[it]);
        Self { enter: both(self.enter, other.enter), exit: both(self.exit, other.exit) }
    }
}

impl Default for Sides {
    fn default() -> Self {
        Self::OPEN
    }
}
