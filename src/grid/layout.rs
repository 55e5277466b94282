//! Where a tile's data lies in a flat array.

use super::{Direction, Tile};

/// Numbers the tiles row by row, with a border of one tile all round.
///
/// Thanks to the border, every tile of the map has eight neighbours to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Layout {
    /// How far apart two rows are.
    #[inline]
    pub(crate) fn stride(self) -> usize {
        self.width as u16 as usize + 2
    }

    /// The length of an array that holds the map and its border.
    pub(crate) fn len(self) -> usize {
        self.stride() * (self.height as usize + 2)
    }

    /// Whether `tile` is on the map.
    #[inline]
    pub(crate) fn contains(self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    /// The place of a tile of the map or its border.
    #[inline]
    pub(crate) fn index(self, tile: Tile) -> usize {
        ((tile.y + 1) * (self.width + 2) + tile.x + 1) as usize
    }

    /// The tile at a place.
    pub(crate) fn tile(self, index: usize) -> Tile {
        Tile::new((index % self.stride()) as i32 - 1, (index / self.stride()) as i32 - 1)
    }

    /// The place of a neighbour.
    #[inline]
    pub(crate) fn step(self, index: usize, direction: Direction) -> usize {
        let (dx, dy) = direction.offset();
        index.wrapping_add_signed((dy * (self.width + 2) + dx) as isize)
    }

    /// The part of `values` that belongs to row `y` of the map.
    #[inline]
    pub(crate) fn row<T>(self, values: &[T], y: i32) -> &[T] {
        &values[self.index(Tile::new(0, y))..][..self.width as usize]
    }

    /// The values of the eight neighbours of the tile at `index`, clockwise from east.
    #[inline(always)]
    pub(crate) fn around<T: Copy>(self, values: &[T], index: usize) -> [T; 8] {
        let stride = self.stride();
        let block = &values[index - stride - 1..][..2 * stride + 3];
        let (above, level, below) = (block, &block[stride..], &block[2 * stride..]);
        [level[2], below[2], below[1], below[0], level[0], above[0], above[1], above[2]]
    }
}
