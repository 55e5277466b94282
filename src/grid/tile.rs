//! A place on the grid.

use std::{fmt, str::FromStr};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Direction;

/// A square of the grid. It covers `[x, x + 1) × [y, y + 1)`, and files hold it as `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    /// The column, counted from the left.
    pub x: i32,
    /// The row, counted from the top.
    pub y: i32,
}

impl Tile {
    /// The tile in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The tile under a point.
    #[inline]
    pub fn under(point: Vec2) -> Self {
        // `floor` is a library call on baseline x86-64, and this runs for every unit on every tick.
        let floor =
            |value: f32| (value as i32).saturating_sub(i32::from(value < value as i32 as f32));
        Self::new(floor(point.x), floor(point.y))
    }

    /// The point in the middle of this tile.
    #[inline]
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }

    /// The tile `dx` to the right and `dy` below.
    #[inline]
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The neighbour in a direction.
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.offset(dx, dy)
    }
}

impl From<[i32; 2]> for Tile {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Tile> for [i32; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Tile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (x, y) = text.split_once(',')?;
            Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
        };
        parse()
            .ok_or_else(|| format!("`{text}` is not a tile; write X,Y in whole numbers, like 3,12"))
    }
}
