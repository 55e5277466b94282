//! The ground that a marker covers, and how far from it the player may be.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Tile};

/// A box, measured from the top-left corner of its marker's tile so that it moves with it. Files
/// hold it as `[x, y, width, height]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[f32; 4]", into = "[f32; 4]")]
pub(crate) struct Extent {
    pub offset: Vec2,
    pub size: Vec2,
}

// No part of it is ever NaN.
impl Eq for Extent {}

impl Extent {
    /// The marker's own tile.
    pub(crate) const TILE: Self = Self { offset: Vec2::ZERO, size: Vec2::ONE };

    /// An area that enters a tile by no more than this does not cover it.
    pub(super) const GRAZE: f32 = 0.01;

    /// Its first and last corner on the map, for a marker on `tile`.
    pub(crate) fn corners(self, tile: Tile) -> (Vec2, Vec2) {
        let min = tile.centre() - 0.5 + self.offset;
        (min, min + self.size)
    }

    /// The first and last tile of the box that it enters by more than `depth`, with `tile` itself.
    pub(super) fn tiles(self, tile: Tile, depth: f32) -> (Tile, Tile) {
        let (min, max) = self.corners(tile);
        (
            Tile::under((min + depth).min(tile.centre())),
            Tile::under((max - depth).max(tile.centre())),
        )
    }
}

impl TryFrom<[f32; 4]> for Extent {
    type Error = &'static str;

    fn try_from(parts @ [x, y, width, height]: [f32; 4]) -> Result<Self, Self::Error> {
        let is_sound = parts.iter().all(|part| part.abs() <= Grid::MAX_SIDE as f32);
        let extent = Self { offset: Vec2::new(x, y), size: Vec2::new(width, height) };
        let cause = "an area is [x, y, width, height] in tiles from `at`, each at most 4096";
        Some(extent).filter(|_| is_sound && width >= 0.0 && height >= 0.0).ok_or(cause)
    }
}

impl From<Extent> for [f32; 4] {
    fn from(Extent { offset, size }: Extent) -> Self {
        [offset.x, offset.y, size.x, size.y]
    }
}

/// How many tiles away a marker can be used from, across walls too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Reach(pub f64);

impl Eq for Reach {}

impl Reach {
    pub(super) const NONE: Self = Self(0.0);
    pub(super) const BESIDE: Self = Self(1.0);
    pub(super) const ACROSS_A_COUNTER: Self = Self(2.0);
}

impl TryFrom<f64> for Reach {
    type Error = String;

    fn try_from(tiles: f64) -> Result<Self, String> {
        within("reach", tiles, 0.0..=64.0).map(Self)
    }
}

/// `value`, or what a file is told whose `key` is out of range.
pub(super) fn within(key: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64, String> {
    let (least, most) = (range.start(), range.end());
    let cause = || format!("`{key}` is a number from {least} to {most}, not {value}");
    Some(value).filter(|value| range.contains(value)).ok_or_else(cause)
}

/// The tiles from `first` to `last` that lie on a map of this size, row by row.
pub(super) fn tiles_between(
    (first, last): (Tile, Tile),
    width: i32,
    height: i32,
) -> impl Iterator<Item = Tile> {
    let columns = first.x.max(0)..=last.x.min(width - 1);
    (first.y.max(0)..=last.y.min(height - 1))
        .flat_map(move |y| columns.clone().map(move |x| Tile::new(x, y)))
}
