//! The map as a row of bits, read in one direction, so that a run passes 56 tiles at a time.

use crate::grid::{Direction, Layout, Tile};

/// Eight bytes hold at least this many bits from any bit of the first.
const BITS_PER_READ: usize = 56;

/// A bit for each tile: whether a straight run in this lane's direction ends there.
#[derive(Clone, Debug)]
pub(super) struct Lane {
    bits: Vec<u8>,
    /// The bit of tile 0,0, and how it changes with x and y.
    origin: i32,
    per_column: i32,
    per_row: i32,
}

impl Lane {
    /// A lane in which runs end only on the border.
    pub(super) fn new(layout: Layout, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        let (per_column, per_row) =
            if dy == 0 { (dx, dx * (layout.width + 2)) } else { (dy * (layout.height + 2), dy) };
        let corner = if dx + dy > 0 { 0 } else { layout.len() as i32 - 1 };
        let origin = corner + per_column + per_row;
        let mut lane = Self { bits: vec![0; layout.len() / 8 + 9], origin, per_column, per_row };
        let sides = (0..layout.height).flat_map(|y| [-1, layout.width].map(|x| Tile::new(x, y)));
        let ends = (0..layout.width).flat_map(|x| [-1, layout.height].map(|y| Tile::new(x, y)));
        sides.chain(ends).for_each(|tile| lane.set(tile, true));
        lane
    }

    #[inline]
    pub(super) fn set(&mut self, tile: Tile, ends_runs: bool) {
        let bit = self.bit(tile);
        let byte = &mut self.bits[bit / 8];
        *byte = *byte & !(1 << (bit % 8)) | u8::from(ends_runs) << (bit % 8);
    }

    /// The number of steps from `tile` to where a run ends.
    #[inline(always)]
    pub(super) fn run_from(&self, tile: Tile) -> u64 {
        let start = self.bit(tile);
        let mut bit = start + 1;
        loop {
            let bytes = self.bits[bit / 8..bit / 8 + 8].try_into().expect("eight bytes");
            let ahead = u64::from_le_bytes(bytes) >> (bit % 8);
            if ahead != 0 {
                return (bit - start) as u64 + u64::from(ahead.trailing_zeros());
            }
            bit += BITS_PER_READ;
        }
    }

    #[inline(always)]
    fn bit(&self, tile: Tile) -> usize {
        (self.origin + tile.x * self.per_column + tile.y * self.per_row) as u32 as usize
    }
}
