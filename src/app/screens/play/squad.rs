//! Who a game begins with, and where.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::render::view;
use crate::grid::{Mover, Terrain, Tile, WalkMap};
use crate::level::CrowdMap;
use crate::replay::{FreePlay, Recruit, Role};

const LARGEST_SQUAD: usize = 8;
/// A small level gets a smaller squad.
const OPEN_TILES_PER_UNIT: usize = 12;

/// The hero first, on `arrival` or the level's start, and the squad around it, but not behind a door.
pub(super) fn muster(
    game: &FreePlay,
    barred: &BTreeSet<Tile>,
    arrival: Option<Tile>,
) -> Vec<Recruit> {
    let (level, mut map) = (&game.level, game.map.clone());
    for cell in barred.iter().flat_map(|&tile| game.map.cells_in(tile)) {
        map.grid.set(cell, Terrain::Wall);
    }
    let near = |tile: Option<Tile>| map.cells_in(tile?).next();
    let start = near(arrival).or(map.start).or(near(level.start()));
    let Some(start) = start.or_else(|| heart_of(&map)) else { return Vec::new() };
    let room = map.crowd().free_tiles_near(start, map.size, LARGEST_SQUAD * OPEN_TILES_PER_UNIT);
    let count = 1 + room.len() / OPEN_TILES_PER_UNIT;
    let roles = [Role::Hero].into_iter().chain(std::iter::repeat(Role::Squad));
    room.into_iter()
        .take(count)
        .zip(roles)
        .map(|(at, role)| Recruit { spec: map.player(at), role })
        .collect()
}

/// The roomy tile nearest to the middle of the map, in its largest open area.
fn heart_of(CrowdMap { grid, corners, size, .. }: &CrowdMap) -> Option<Tile> {
    let map = WalkMap::new(grid, Mover::new(*corners, *size));
    let mut areas = BTreeMap::<_, usize>::new();
    for region in grid.tiles().filter_map(|tile| map.region(tile)) {
        *areas.entry(region).or_default() += 1;
    }
    let (largest, _) = areas.into_iter().max_by_key(|&(_, area)| area)?;
    let middle = view::bounds(grid).center();
    grid.tiles()
        .filter(|&tile| map.region(tile) == Some(largest))
        .min_by_key(|&tile| (!map.is_roomy(tile), tile.centre().distance_squared(middle) as u32))
}
