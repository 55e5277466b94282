//! Mazes: a depth-first walk that knocks through walls, and now and then one more for a loop.

use rand::{RngExt, seq::IndexedRandom};

use super::{Random, SIDES, fill};
use crate::grid::{Grid, Terrain, Tile};

/// A cell is two tiles of corridor and one of wall.
const PITCH: i32 = 3;
/// How often a dead end is opened into a loop.
const LOOP_CHANCE: f64 = 0.25;

/// Carves the level out of solid wall, and gives a tile inside it.
pub(super) fn carve(grid: &mut Grid, random: &mut Random) -> Tile {
    let (right, bottom) = (grid.width() - PITCH, grid.height() - PITCH);
    let first = Tile::new(1, 1);
    let (mut trail, mut advancing) = (vec![first], true);
    while let Some(&cell) = trail.last() {
        let neighbours = SIDES.map(|(dx, dy)| cell.offset(dx * PITCH, dy * PITCH));
        let inside = |next: &Tile| (1..=right).contains(&next.x) && (1..=bottom).contains(&next.y);
        let (visited, fresh): (Vec<_>, Vec<_>) =
            neighbours.into_iter().filter(inside).partition(|&next| grid.terrain(next).is_open());
        if let Some(&next) = fresh.choose(random) {
            join(grid, cell, next);
            trail.push(next);
        } else {
            if advancing && random.random_bool(LOOP_CHANCE) {
                join(grid, cell, *visited.choose(random).unwrap_or(&cell));
            }
            trail.pop();
        }
        advancing = !fresh.is_empty();
    }
    first
}

fn join(grid: &mut Grid, one: Tile, other: Tile) {
    fill(grid, one.min(other), one.max(other).offset(1, 1), Terrain::GROUND);
}
