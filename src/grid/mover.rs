//! The kinds of walker: how large they are, and which corners they may cut.

use std::{fmt, str::FromStr};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Directions, TerrainCosts, Tile};

/// All that decides where something may walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mover {
    /// Which diagonal steps it may take.
    pub corners: Corners,
    /// How much room it needs.
    pub size: Size,
    /// What each terrain costs it, and which block it.
    pub costs: TerrainCosts,
}

impl Mover {
    /// A walker of this size, under this corner rule.
    pub const fn new(corners: Corners, size: Size) -> Self {
        Self { corners, size, costs: TerrainCosts::WALKER }
    }

    /// The same mover, with its own costs for terrain.
    pub const fn with_costs(self, costs: TerrainCosts) -> Self {
        Self { costs, ..self }
    }
}

/// When a diagonal step may pass between its two side tiles.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Corners {
    /// Never cut a corner: both side tiles must be open.
    #[default]
    Never,
    /// Cut past one wall: at least one side tile must be open.
    OneWall,
    /// Always, even between two walls.
    Always,
    /// No diagonal steps at all.
    NoDiagonals,
}

impl Corners {
    /// Every rule.
    pub const ALL: [Self; 4] = [Self::Never, Self::OneWall, Self::Always, Self::NoDiagonals];

    /// Whether a diagonal step is allowed, given which of its side tiles are open.
    #[inline]
    pub const fn allows(self, one_side: bool, other_side: bool) -> bool {
        match self {
            Self::Never => one_side && other_side,
            Self::OneWall => one_side || other_side,
            Self::Always => true,
            Self::NoDiagonals => false,
        }
    }

    /// The steps allowed from a tile that has open neighbours in these directions.
    pub(crate) fn steps(self, open: Directions) -> Directions {
        open.and(Directions::such_that(|way| {
            !way.is_diagonal()
                || self.allows(open.contains(way.turned(-1)), open.contains(way.turned(1)))
        }))
    }
}

impl fmt::Display for Corners {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Never => "never",
            Self::OneWall => "one-wall",
            Self::Always => "always",
            Self::NoDiagonals => "no-diagonals",
        })
    }
}

/// The side of the square of open tiles that a unit needs. Its tile is the square's top-left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

impl Size {
    /// One tile, the usual size.
    pub const ONE: Self = Self(1);
    /// The largest size.
    pub const MAX: Self = Self(16);

    /// A size of `side` × `side` tiles, or `None` for 0 and above [`Size::MAX`].
    pub const fn new(side: u8) -> Option<Self> {
        if side >= 1 && side <= Self::MAX.0 { Some(Self(side)) } else { None }
    }

    /// The side in tiles.
    #[inline]
    pub const fn side(self) -> i32 {
        self.0 as i32
    }

    /// The radius of the unit's disc in tiles: 0.35 for size one.
    #[inline]
    pub fn radius(self) -> f32 {
        f32::from(self.0) / 2.0 - 0.15
    }

    /// The centre of a unit that stands on `tile`.
    #[inline]
    pub fn centre_on(self, tile: Tile) -> Vec2 {
        Vec2::new(tile.x as f32, tile.y as f32) + f32::from(self.0) / 2.0
    }

    /// The tile that a unit with its centre at `point` is nearest to standing on.
    #[inline]
    pub fn tile_at(self, point: Vec2) -> Tile {
        Tile::under(point - f32::from(self.0 - 1) / 2.0)
    }

    /// The tiles that a unit on `tile` covers.
    #[inline]
    pub fn footprint(self, tile: Tile) -> impl Iterator<Item = Tile> {
        // Nested ranges would take a tenth of a crowd's tick.
        let (side, mut dx, mut dy) = (self.side(), 0, 0);
        std::iter::from_fn(move || {
            let part = (dy < side).then(|| tile.offset(dx, dy));
            (dx, dy) = if dx + 1 < side { (dx + 1, dy) } else { (0, dy + 1) };
            part
        })
    }

    fn refusal(given: impl fmt::Display) -> String {
        format!("a size is a whole number from 1 to {}, not {given}", Self::MAX)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::ONE
    }
}

impl TryFrom<u8> for Size {
    type Error = String;

    fn try_from(side: u8) -> Result<Self, String> {
        Self::new(side).ok_or_else(|| Self::refusal(side))
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| Self::refusal(text))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
