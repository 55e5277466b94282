//! What `fast` costs besides searching: preparing, edits and memory.

use footwork::{
    grid::{Corners, Direction, Mover, Terrain, Tile},
    search::Pathfinder,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    clock, heap,
    maps::{Map, Query},
    peers::PathfindingCrate,
    race::prepare,
};

const EDITED_TILES: usize = 2000;

/// The measurements on one map. Times are in seconds.
pub struct Upkeep {
    pub map: String,
    pub making: f64,
    pub preparing: f64,
    /// The `pathfinding` crate on the dearest query.
    pub long_query: f64,
    pub mean_edit: f64,
    pub edit_and_query: f64,
    pub bytes_per_tile: f64,
    pub allocations_per_query: f64,
    /// In all, when the goal of each query is walled in.
    pub expanded_in_vain: usize,
}

impl Upkeep {
    pub fn measure(map: &Map, rounds: usize) -> Self {
        let bytes_before = heap::bytes();
        let mut pathfinder = prepare(map, Corners::Never);
        let mut allocations_for_all_queries = || {
            let before = heap::allocations();
            map.queries.iter().for_each(|it| drop(pathfinder.find(it.start, &[it.goal])));
            heap::allocations() - before
        };
        // The first time round, the lists grow.
        allocations_for_all_queries();
        let allocations = allocations_for_all_queries();
        let bytes = heap::bytes() - bytes_before;

        let peer = PathfindingCrate::new(&map.grid);
        let longest = *map.queries.iter().max_by_key(|it| it.cost).expect("a map has queries");
        Self {
            map: map.name.clone(),
            making: clock::typical(rounds, || Pathfinder::new(&map.grid, Mover::default())),
            preparing: clock::typical(rounds, || prepare(map, Corners::Never)),
            long_query: clock::typical(rounds, || peer.find(longest)),
            mean_edit: mean_edit(map, pathfinder.clone(), |_, _| ()),
            edit_and_query: mean_edit(map, pathfinder.clone(), |pathfinder, it| {
                drop(pathfinder.find(it.start, &[it.goal]))
            }),
            bytes_per_tile: bytes as f64 / map.area() as f64,
            allocations_per_query: allocations as f64 / map.queries.len() as f64,
            expanded_in_vain: expanded_in_vain(map, pathfinder),
        }
    }
}

/// Swaps wall and ground on random tiles, and then swaps them all back. Calls `then` after each.
fn mean_edit(map: &Map, mut pathfinder: Pathfinder, then: fn(&mut Pathfinder, Query)) -> f64 {
    let mut grid = map.grid.clone();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (width, height) = (grid.width(), grid.height());
    let tile = |_| Tile::new(random.random_range(0..width), random.random_range(0..height));
    let tiles: Vec<Tile> = (0..EDITED_TILES).map(tile).collect();
    let seconds = clock::seconds(|| {
        for (&tile, &query) in tiles.iter().chain(&tiles).zip(map.queries.iter().cycle()) {
            let other = if grid.terrain(tile).is_open() { Terrain::Wall } else { Terrain::GROUND };
            grid.set(tile, other);
            pathfinder.refresh(&grid, tile);
            then(&mut pathfinder, query);
        }
    });
    seconds / (2 * EDITED_TILES) as f64
}

fn expanded_in_vain(map: &Map, mut pathfinder: Pathfinder) -> usize {
    let mut grid = map.grid.clone();
    let mut expanded = 0;
    for query in map.queries.iter().filter(|query| query.start != query.goal) {
        let ring = Direction::ALL.map(|way| query.goal.step(way));
        for is_walled in [true, false] {
            for tile in ring {
                grid.set(tile, if is_walled { Terrain::Wall } else { map.grid.terrain(tile) });
                pathfinder.refresh(&grid, tile);
            }
            assert_eq!(pathfinder.find(query.start, &[query.goal]).is_none(), is_walled);
            expanded += if is_walled { pathfinder.expanded() } else { 0 };
        }
    }
    expanded
}
