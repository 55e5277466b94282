//! Who a game begins with, and where.

use crate::{
    crowd::{Crowd, UnitSpec},
    game::view,
    grid::{Grid, Size, Tile},
    level::Level,
    replay::{Recruit, Role},
};

const LARGEST_SQUAD: usize = 8;
/// A small level gets a smaller squad.
const OPEN_TILES_PER_UNIT: usize = 12;

/// The hero first, on the level's start, and the squad around it.
pub(super) fn muster(level: &Level, crowd: &mut Crowd) -> Vec<Recruit> {
    let Some(start) = level.start().or_else(|| heart_of(&level.grid)) else { return Vec::new() };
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
fn heart_of(grid: &Grid) -> Option<Tile> {
    let mut seen = vec![false; grid.area()];
    let largest = grid.tiles().map(|tile| flood(grid, tile, &mut seen)).max_by_key(Vec::len)?;
    let middle = view::bounds(grid).center();
    let is_cramped = |tile: Tile| {
        view::tiles_between(tile.offset(-1, -1), tile.offset(1, 1))
            .any(|near| !grid.terrain(near).is_open())
    };
    largest
        .into_iter()
        .min_by_key(|&tile| (is_cramped(tile), tile.centre().distance_squared(middle) as u32))
}

/// The open tiles that are joined to `from` and were not seen before.
fn flood(grid: &Grid, from: Tile, seen: &mut [bool]) -> Vec<Tile> {
    let mut is_new = |tile: &Tile| {
        grid.terrain(*tile).is_open() && !std::mem::replace(&mut seen[grid.index(*tile)], true)
    };
    let mut area = Vec::from_iter(Some(from).filter(&mut is_new));
    let mut next = 0;
    while let Some(&tile) = area.get(next) {
        let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| tile.offset(dx, dy));
        area.extend(sides.into_iter().filter(&mut is_new));
        next += 1;
    }
    area
}
