//! Where a mover of some size fits.

use super::{Grid, Layout, Size, Tile};

/// The terrain cost under a mover on `tile`, or 0 if it does not fit there.
pub(super) fn cost_at(grid: &Grid, size: Size, tile: Tile) -> u8 {
    let fits = size.footprint(tile).all(|part| grid.terrain(part).is_open());
    grid.terrain(tile).cost().filter(|_| fits).unwrap_or(0)
}

/// [`cost_at`] for every tile, in a time that does not depend on the size.
pub(super) fn all_costs(grid: &Grid, size: Size, layout: Layout) -> Vec<u8> {
    let mut costs = vec![0; layout.len()];
    // For each column, how many rows from this one down have enough room to the right.
    let mut rows_with_room = vec![0; layout.width as usize];
    for y in (0..layout.height).rev() {
        let row = &mut costs[layout.index(Tile::new(0, y))..];
        let columns = row.iter_mut().zip(grid.row(y)).zip(&mut rows_with_room);
        let mut room = 0;
        for ((cost, terrain), rows) in columns.rev() {
            room = if terrain.is_open() { room + 1 } else { 0 };
            *rows = if room >= size.side() { *rows + 1 } else { 0 };
            *cost = if *rows >= size.side() { terrain.cost().unwrap_or(0) } else { 0 };
        }
    }
    costs
}
