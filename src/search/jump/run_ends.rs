//! The map as a row of bits, read in one direction, so that a run passes 56 tiles at a time.

use crate::grid::{Direction, Directions, Layout, Tile};

/// Eight bytes hold at least this many bits from any bit of the first.
const BITS_PER_READ: usize = 56;

/// A bit for each tile: whether a straight run in one direction ends there.
#[derive(Clone, Debug)]
pub(super) struct RunEnds {
    bits: Vec<u8>,
    /// The bit of tile 0,0, and how it changes with x and y.
    origin: i32,
    per_column: i32,
    per_row: i32,
}

impl RunEnds {
    /// `stops` holds the directions of arrival that stop at each tile, and on the border.
    pub(super) fn new(layout: Layout, stops: &[Directions], direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        let (per_column, per_row) =
            if dy == 0 { (dx, dx * (layout.width + 2)) } else { (dy * (layout.height + 2), dy) };
        let corner = if dx + dy > 0 { 0 } else { layout.len() as i32 - 1 };
        let origin = corner + per_column + per_row;
        let mut ends = Self { bits: vec![0; layout.len() / 8 + 9], origin, per_column, per_row };
        for (y, row) in (-1..).zip(stops.chunks(layout.stride())) {
            for (x, stops) in (-1..).step_by(8).zip(row.chunks(8)) {
                if stops.iter().fold(Directions::NONE, |any, &it| any.or(it)).contains(direction) {
                    for (x, stops) in (x..).zip(stops) {
                        let bit = ends.bit(Tile::new(x, y));
                        ends.bits[bit / 8] |= u8::from(stops.contains(direction)) << (bit % 8);
                    }
                }
            }
        }
        ends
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
