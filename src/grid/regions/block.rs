//! Eight by eight tiles as the bits of one word, row by row.

use crate::grid::{Direction, Tile};

/// The tiles along each side of a block.
pub(crate) const SIDE: i32 = 8;

const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

/// The bit of `tile` in its block.
#[inline]
pub(super) fn bit(tile: Tile) -> u64 {
    1 << (tile.y % SIDE * SIDE + tile.x % SIDE)
}

/// `tiles`, and those of the same block that are a step from them.
#[inline(always)]
pub(super) fn within(tiles: u64, squeezes: bool) -> u64 {
    widened(tiles) | heightened(if squeezes { widened(tiles) } else { tiles })
}

/// The tiles of the next block in `direction` that are a step from `tiles`.
#[inline(always)]
pub(super) fn across(tiles: u64, direction: Direction, squeezes: bool) -> u64 {
    let (dx, dy) = direction.offset();
    let columns = match dx {
        0 if squeezes => widened(tiles),
        0 => tiles,
        1 => (tiles & EAST_EDGE) >> 7,
        _ => (tiles & WEST_EDGE) << 7,
    };
    match dy {
        0 if squeezes => heightened(columns),
        0 => columns,
        1 => columns >> 56,
        _ => columns << 56,
    }
}

/// Splits `open` into the sets that steps within the block connect.
pub(super) fn split(mut open: u64, squeezes: bool) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let (mut before, mut part) =
            (0, if open == u64::MAX { open } else { open & open.wrapping_neg() });
        while part != before {
            before = part;
            part = open & within(part, squeezes);
        }
        open &= !part;
        (part != 0).then_some(part)
    })
}

#[inline(always)]
fn widened(tiles: u64) -> u64 {
    tiles | (tiles & !EAST_EDGE) << 1 | (tiles & !WEST_EDGE) >> 1
}

#[inline(always)]
fn heightened(tiles: u64) -> u64 {
    tiles | tiles << SIDE | tiles >> SIDE
}
