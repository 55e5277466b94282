//! A tile as searches carry it.

use super::{Direction, Layout, Tile};

/// A tile and its index in a [`Layout`], in one word, so that a step is one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub(crate) struct Place(u64);

impl Place {
    #[inline(always)]
    pub(crate) fn new(layout: Layout, tile: Tile) -> Self {
        Self(pack(layout.index(tile) as i64, tile.x, tile.y))
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as u32 as usize
    }

    /// Right only on the map, whereas the index is also right on the border.
    #[inline(always)]
    pub(crate) fn tile(self) -> Tile {
        Tile::new(i32::from((self.0 >> 32) as u16), (self.0 >> 48) as i32)
    }
}

/// What a step in each direction adds to a [`Place`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Strides([u64; 8]);

impl Strides {
    pub(crate) fn new(layout: Layout) -> Self {
        let stride =
            |(dx, dy)| pack(i64::from(dy) * layout.stride() as i64 + i64::from(dx), dx, dy);
        Self(Direction::ALL.map(Direction::offset).map(stride))
    }

    /// The place so many steps away.
    #[inline(always)]
    pub(crate) fn walk(&self, from: Place, way: Direction, steps: i64) -> Place {
        Place(from.0.wrapping_add(self.0[way as usize].wrapping_mul(steps as u64)))
    }
}

#[inline(always)]
fn pack(index: i64, x: i32, y: i32) -> u64 {
    (index + (i64::from(x) << 32) + (i64::from(y) << 48)) as u64
}
