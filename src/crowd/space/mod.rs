//! Geometry: where a disc fits, among walls and among other discs.
//!
//! A walk map already holds the room that a size needs, so against walls every unit is the disc of
//! size one. Its *place* is that disc's centre, on its top-left tile. Places are `f64`, which keeps
//! a small step as exact at the far edge of the largest level as at its origin.

mod bodies;
pub mod flood;
pub mod line;
mod maps;
pub mod room;
mod slide;
pub mod walls;

use glam::DVec2;

use crate::grid::{Size, Tile};

pub use bodies::{Bodies, Body, Queue};
pub use maps::{MapId, Maps};
pub use slide::{Limit, slide};

/// The gap that discs keep from walls and each other, so that rounding to `f32` cannot close it.
pub const MARGIN: f64 = 0.001;
/// A length or a time below this is rounding.
pub const TINY: f64 = 1e-7;

/// The middle of a tile.
#[inline]
pub fn middle(tile: Tile) -> DVec2 {
    DVec2::new(f64::from(tile.x) + 0.5, f64::from(tile.y) + 0.5)
}

/// The tile under a place.
#[inline]
pub fn tile_under(place: DVec2) -> Tile {
    // `floor` is a library call on baseline x86-64. No place of interest is this far off the map.
    const SHIFT: i32 = 16;
    let floor = |value: f64| ((value + f64::from(SHIFT)) as i32).saturating_sub(SHIFT);
    Tile::new(floor(place.x), floor(place.y))
}

/// From the place of a unit to its centre, along each axis.
#[inline]
pub fn inset(size: Size) -> f64 {
    f64::from(size.side() - 1) / 2.0
}

/// The most columns or rows between two tiles.
#[inline]
pub fn tiles_apart(one: Tile, other: Tile) -> i32 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

/// The square of tiles that a unit covers when it stands on `tile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub tile: Tile,
    pub size: Size,
}

impl Footprint {
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.size.footprint(self.tile)
    }

    /// The columns or rows that lie between the two, which is negative if they overlap.
    pub fn gap_to(self, other: Self) -> i32 {
        let along = |own: i32, others: i32| {
            (others - own - self.size.side()).max(own - others - other.size.side())
        };
        along(self.tile.x, other.tile.x).max(along(self.tile.y, other.tile.y))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.gap_to(other) < 0
    }
}
