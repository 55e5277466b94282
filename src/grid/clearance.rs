//! Where a mover of some size fits.

use super::{Grid, Layout, Mover, Terrain, Tile};

/// The terrain cost under a mover on `tile`, or 0 if it does not fit there.
pub(super) fn cost_at(grid: &Grid, Mover { size, costs: kind, .. }: Mover, tile: Tile) -> u8 {
    let fits = size.footprint(tile).all(|part| kind.at(grid, part).is_some());
    kind.at(grid, tile).filter(|_| fits).unwrap_or(0)
}

/// [`cost_at`] for every tile, in a time that does not depend on the size.
pub(super) fn all_costs(
    grid: &Grid,
    Mover { size, costs: kind, .. }: Mover,
    layout: Layout,
) -> Vec<u8> {
    let cost_of = |terrain| kind.of(terrain).unwrap_or(0);
    let by_usual_cost: [u8; 256] = std::array::from_fn(|it| cost_of(Terrain::with_cost(it as u8)));
    let water = cost_of(Terrain::Water);
    let mut costs = vec![0; layout.len()];
    // For each column, how many rows from this one down have enough room to the right.
    let mut rows_with_room = vec![0; layout.width as usize];
    for y in (0..layout.height).rev() {
        let row = &mut costs[layout.index(Tile::new(0, y))..];
        let columns = row.iter_mut().zip(grid.row(y)).zip(&mut rows_with_room);
        let mut room = 0;
        for ((cost, &terrain), rows) in columns.rev() {
            let own = match terrain {
                Terrain::Water => water,
                _ => by_usual_cost[usize::from(terrain.cost().unwrap_or(0))],
            };
            room = if own > 0 { room + 1 } else { 0 };
            *rows = if room >= size.side() { *rows + 1 } else { 0 };
            *cost = if *rows >= size.side() { own } else { 0 };
        }
    }
    costs
}
