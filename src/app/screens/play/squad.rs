//! Who a game begins with, and where.

use std::collections::BTreeMap;

use crate::app::render::view;
use crate::crowd::{Crowd, UnitSpec};
use crate::grid::{Mover, Size, Tile, WalkMap};
use crate::level::Level;
use crate::replay::{Recruit, Role};

const LARGEST_SQUAD: usize = 8;
/// A small level gets a smaller squad.
const OPEN_TILES_PER_UNIT: usize = 12;

/// The hero first, on the level's start, and the squad around it.
pub(super) fn muster(level: &Level, crowd: &mut Crowd) -> Vec<Recruit> {
    let Some(start) = level.start().or_else(|| heart_of(level)) else { return Vec::new() };
    let room = crowd.free_tiles_near(start, Size::ONE, LARGEST_SQUAD * OPEN_TILES_PER_UNIT);
    let count = 1 + room.len() / OPEN_TILES_PER_UNIT;
    let roles = [Role::Hero].into_iter().chain(std::iter::repeat(Role::Squad));
    room.into_iter()
        .take(count)
        .zip(roles)
        .map(|(at, role)| Recruit { spec: UnitSpec::at(at), role })
        .collect()
}

/// The roomy tile nearest to the middle of the map, in its largest open area.
fn heart_of(Level { grid, corners, .. }: &Level) -> Option<Tile> {
    let map = WalkMap::new(grid, Mover { corners: *corners, size: Size::ONE });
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
