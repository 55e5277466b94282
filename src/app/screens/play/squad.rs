//! Who a game begins with, and where.

use std::collections::BTreeMap;

use crate::app::render::view;
use crate::crowd::Crowd;
use crate::grid::{Mover, Tile, WalkMap};
use crate::level::CrowdMap;
use crate::replay::{FreePlay, Recruit, Role};

const LARGEST_SQUAD: usize = 8;
/// A small level gets a smaller squad.
const OPEN_TILES_PER_UNIT: usize = 12;

/// The hero first, on the level's start, and the squad around it.
pub(super) fn muster(FreePlay { level, map, .. }: &FreePlay, crowd: &mut Crowd) -> Vec<Recruit> {
    let near_start = || map.cells_in(level.start()?).next();
    let Some(start) = map.start.or_else(near_start).or_else(|| heart_of(map)) else {
        return Vec::new();
    };
    let room = crowd.free_tiles_near(start, map.size, LARGEST_SQUAD * OPEN_TILES_PER_UNIT);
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
