//! Rooms: a hall split again and again by walls, each with a door.

use rand::{RngExt, seq::IndexedRandom};

use super::{Random, fill};
use crate::grid::{Grid, Terrain, Tile};

/// The shortest side of a room.
const MIN_SIDE: i32 = 5;
/// A longer wall than this gets a second door.
const WALL_PER_DOOR: i32 = 16;

/// Carves the level out of solid wall, and gives a tile inside it.
pub(super) fn carve(grid: &mut Grid, random: &mut Random) -> Tile {
    let (min, max) = (Tile::new(1, 1), Tile::new(grid.width() - 2, grid.height() - 2));
    split(grid, random, min, max);
    min
}

fn split(grid: &mut Grid, random: &mut Random, min: Tile, max: Tile) {
    let upright = max.x - min.x >= max.y - min.y;
    // The wall is worked out upright, and turned over the diagonal if it lies flat.
    let turn = |tile: Tile| if upright { tile } else { Tile::new(tile.y, tile.x) };
    let (low, high) = (turn(min), turn(max));
    if high.x - low.x < 2 * MIN_SIDE + random.random_range(0..8) {
        return furnish(grid, random, min, max);
    }
    let wall = random.random_range(low.x + MIN_SIDE..=high.x - MIN_SIDE);
    split(grid, random, min, turn(Tile::new(wall - 1, high.y)));
    split(grid, random, turn(Tile::new(wall + 1, low.y)), max);
    for top in (low.y..high.y - 2).step_by(WALL_PER_DOOR as usize) {
        let is_open = |x, y| grid.terrain(turn(Tile::new(x, y))).is_open();
        let leads_through = |y| is_open(wall - 1, y) && is_open(wall + 1, y);
        let places: Vec<i32> = (top..high.y.min(top + WALL_PER_DOOR - 2))
            .filter(|&y| leads_through(y) && leads_through(y + 1))
            .collect();
        if let Some(&y) = places.choose(random) {
            let door = Tile::new(wall, y);
            fill(
                grid,
                turn(door),
                turn(door.offset(0, random.random_range(0..3).min(1))),
                Terrain::GROUND,
            );
        }
    }
}

/// Lays a floor, and in the middle a lawn, a bog, a pool or pillars.
fn furnish(grid: &mut Grid, random: &mut Random, min: Tile, max: Tile) {
    fill(grid, min, max, Terrain::GROUND);
    let (low, high) = (min.offset(2, 2), max.offset(-2, -2));
    match random.random_range(0..7) {
        0 | 1 => fill(grid, min.offset(1, 1), max.offset(-1, -1), Terrain::GRASS),
        2 => fill(grid, low, high, Terrain::MUD),
        3 => fill(grid, low, high, Terrain::Water),
        4 if (high.x - low.x).min(high.y - low.y) >= 3 => {
            for pillar in [low, high, Tile::new(low.x, high.y), Tile::new(high.x, low.y)] {
                grid.set(pillar, Terrain::Wall);
            }
        }
        _ => {}
    }
}
