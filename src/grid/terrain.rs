//! What a tile is made of.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// What covers one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    /// Blocks walking and sight.
    Wall,
    /// Blocks walking, but not sight.
    Water,
    /// Can be walked on, this many times more slowly than plain ground.
    Open(NonZeroU8),
}

impl Terrain {
    /// Plain ground, cost 1.
    pub const GROUND: Self = Self::with_cost(1);
    /// Grass, cost 2.
    pub const GRASS: Self = Self::with_cost(2);
    /// Mud, cost 4.
    pub const MUD: Self = Self::with_cost(4);

    const SYMBOLS: [(char, Self); 5] = [
        ('.', Self::GROUND),
        (',', Self::GRASS),
        ('%', Self::MUD),
        ('#', Self::Wall),
        ('~', Self::Water),
    ];

    /// Open terrain of this cost, or a wall for 0.
    pub const fn with_cost(cost: u8) -> Self {
        match NonZeroU8::new(cost) {
            Some(cost) => Self::Open(cost),
            None => Self::Wall,
        }
    }

    /// The terrain cost, 1–255, or `None` where nobody can walk.
    #[inline]
    pub const fn cost(self) -> Option<u8> {
        match self {
            Self::Open(cost) => Some(cost.get()),
            Self::Wall | Self::Water => None,
        }
    }

    /// Whether it can be walked on.
    #[inline]
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// The terrain that one of `.` `,` `%` `#` `~` stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    /// The symbol for this terrain in a text level, if it has one.
    pub fn symbol(self) -> Option<char> {
        Self::SYMBOLS.iter().find(|entry| entry.1 == self).map(|entry| entry.0)
    }
}
