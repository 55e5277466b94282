//! Finds where one open space narrows and widens into another.
//!
//! Take each tile's distance from the walls as its depth, and let water rise from the deepest tiles
//! up. Where two deep pools meet there is a saddle, and they stay apart. A shallow pool becomes part
//! of the one it meets, and that is a saddle only at the door of a room.

use crate::{
    analysis::{
        passage::Passage,
        per_tile::{PerTile, around, beside},
        survey::Survey,
    },
    grid::{Cost, Direction, Grid, Tile},
};

const STEP: u8 = Cost::STRAIGHT.0 as u8;
/// The depth in the middle of the widest passage.
const DEEPEST_SADDLE: u8 = STEP * (Passage::MAX_WIDTH as u8 / 2);

/// A tile where two open spaces meet.
pub(super) struct Saddle {
    pub at: Tile,
    /// About how many tiles the smaller of them has.
    pub smaller_side: usize,
}

#[derive(Clone, Copy)]
struct Pool {
    /// The pool that it has become part of, or its own number.
    parent: usize,
    depth: u8,
    tiles: usize,
}

/// The saddles that can be reached, from the widest down. A wide passage has several.
pub(super) fn saddles(survey: &Survey) -> Vec<Saddle> {
    let depths = depths(survey.grid);
    let mut by_depth = vec![Vec::new(); usize::from(u8::MAX) + 1];
    survey.reached_tiles().for_each(|tile| by_depth[usize::from(depths[tile])].push(tile));

    let (mut pool_of, mut pools) = (PerTile::new(survey.grid, None::<u32>), Vec::<Pool>::new());
    let mut meetings = Vec::new();
    for tile in by_depth.into_iter().rev().flatten() {
        let (depth, mut own) = (depths[tile], None);
        for other in beside(tile).into_iter().filter_map(|next| pool_of[next]) {
            let other = root(&mut pools, other as usize);
            let mut pair = [*own.get_or_insert(other), other];
            if pair[0] == other {
                continue;
            }
            pair.sort_by_key(|&pool| pools[pool].depth);
            let [shallow, deep] = pair;
            let is_room =
                |other: u8| depth <= DEEPEST_SADDLE && other >= depth + STEP.max(depth / 2);
            let stay_apart = is_room(pools[shallow].depth);
            let has_room_near = || {
                let near = around(tile, i32::from(depth / STEP) + 1);
                near.filter(|&it| survey.grid.contains(it)).any(|it| is_room(depths[it]))
            };
            if stay_apart
                || pools[shallow].depth > depth && depth <= DEEPEST_SADDLE && has_room_near()
            {
                meetings.push((tile, pair, pools[shallow].tiles));
            }
            if !stay_apart {
                pools[shallow].parent = deep;
                pools[deep].tiles += pools[shallow].tiles;
                own = Some(deep);
            }
        }
        let own = own.unwrap_or_else(|| {
            pools.push(Pool { parent: pools.len(), depth, tiles: 0 });
            pools.len() - 1
        });
        pools[own].tiles += 1;
        pool_of[tile] = Some(own as u32);
    }
    let saddle = |(at, pair, shallow_tiles): (Tile, [usize; 2], usize)| {
        let [one, other] = pair.map(|pool| root(&mut pools, pool));
        let apart = (one != other).then(|| pools[one].tiles.min(pools[other].tiles));
        Saddle { at, smaller_side: apart.unwrap_or(shallow_tiles) }
    };
    meetings.into_iter().map(saddle).collect()
}

fn root(pools: &mut [Pool], mut pool: usize) -> usize {
    while pools[pool].parent != pool {
        pools[pool].parent = pools[pools[pool].parent].parent;
        pool = pools[pool].parent;
    }
    pool
}

/// The cost of the walk from each tile to the nearest blocked one, in a sweep down and a sweep up.
fn depths(grid: &Grid) -> PerTile<u8> {
    use Direction::*;
    let mut depths = PerTile::new(grid, 0u8);
    let mut sweep = |tile: Tile, from: [Direction; 4], limit: fn(u8) -> u8| {
        if grid.terrain(tile).is_open() {
            let via = |way| depths[tile.step(way)].saturating_add(Cost::of_step(way, 1, 1).0 as u8);
            depths[tile] = from.map(via).into_iter().fold(limit(depths[tile]), u8::min);
        }
    };
    let last = Tile::new(grid.width() - 1, grid.height() - 1);
    for tile in grid.tiles() {
        sweep(tile, [West, NorthWest, North, NorthEast], |_| u8::MAX);
    }
    for tile in grid.tiles() {
        sweep(last.offset(-tile.x, -tile.y), [East, SouthEast, South, SouthWest], |known| known);
    }
    depths
}
