//! Chooses pictures from `assets/plants.png`. They grow only where nobody walks.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Board,
    material::{self, Material},
};
use crate::app::render::quads::Quads;
use crate::grid::{Grid, Terrain, Tile};

/// How many tiles the woods go on beyond the map, as they fade into the night.
pub(super) const BEYOND: i32 = 5;

/// The cells of the sheet, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Oak,
    Lime,
    Maple,
    Fir,
    Lily,
    Reeds,
    Pebbles,
}

const KINDS: f32 = 7.0;

pub(super) struct Plant {
    kind: Kind,
    pub at: Vec2,
    /// Half of the side of its cell, in tiles.
    reach: f32,
    /// From 0 for black to 1.
    light: f32,
}

/// The plants of some tiles. Later ones cover earlier ones, so give the tiles from north to south.
pub(super) fn on(board: &Board, tiles: impl Iterator<Item = Tile>) -> Quads {
    let mut quads = Quads::default();
    for Plant { kind, at, reach, light } in tiles.filter_map(|tile| plant(board, tile)) {
        let column = f32::from(kind as u8);
        let cell = Rect::new(column / KINDS, 0.0, (column + 1.0) / KINDS, 1.0);
        let shade = Color::srgb(light, light, light.powf(0.7));
        quads.push(at, Vec2::X * reach, Vec2::Y * reach, cell, shade);
    }
    quads
}

pub(super) fn plant(board: &Board, tile: Tile) -> Option<Plant> {
    let grid = &board.grid;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64((tile.x as u64) << 32 ^ tile.y as u32 as u64);
    match Material::of(grid, tile) {
        _ if is_wooded(board, tile) => in_the_woods(board, tile, &mut dice),
        Material::Wall => on_a_block(grid, tile, &mut dice),
        Material::Water => by_the_shore(grid, tile, &mut dice),
        _ => None,
    }
}

fn is_wooded(board: &Board, tile: Tile) -> bool {
    board.groves.contains(&tile) || Material::of(&board.grid, tile) == Material::Woods
}

fn in_the_woods(board: &Board, tile: Tile, dice: &mut impl RngExt) -> Option<Plant> {
    let beyond = (board.grid.clamp(tile).centre() - tile.centre()).length() / (BEYOND as f32 + 0.5);
    let is_deep = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        .iter()
        .all(|&(dx, dy)| is_wooded(board, tile.offset(dx, dy)));
    // Half as many trees, larger and darker, keep the eye on the paths.
    if beyond > 1.0 || is_deep && (tile.x + tile.y) % 2 == 0 {
        return None;
    }
    let (size, light) = if is_deep { (1.3, 0.8) } else { (1.0, 1.0) };
    Some(Plant {
        kind: tree(dice),
        at: stray(tile, 0.18, dice) - Vec2::Y * 0.15,
        reach: size * dice.random_range(0.95..1.2),
        light: light * (1.0 - 0.85 * beyond.sqrt()),
    })
}

/// A tree on the north-west corner of a wall that stands in greenery and has room for one.
fn on_a_block(grid: &Grid, tile: Tile, dice: &mut impl RngExt) -> Option<Plant> {
    let is = |dx, dy, material| Material::of(grid, tile.offset(dx, dy)) == material;
    let is_green = |dx, dy| is(dx, dy, Material::Grass) || is(dx, dy, Material::Mud);
    let has_room = [(1, 0), (0, 1), (1, 1)].iter().all(|&(dx, dy)| is(dx, dy, Material::Wall));
    let at = tile.centre() + Vec2::new(0.5, 0.15);
    (has_room && is_green(-1, 0) && is_green(0, -1)).then(|| Plant {
        kind: tree(dice),
        at,
        reach: 1.1,
        light: 1.0,
    })
}

fn by_the_shore(grid: &Grid, tile: Tile, dice: &mut impl RngExt) -> Option<Plant> {
    let (kind, chance) = match material::around(grid, tile).max()? {
        Terrain::GROUND => (Kind::Pebbles, 0.07),
        Terrain::GRASS => (Kind::Lily, 0.2),
        _ => (Kind::Reeds, 0.22),
    };
    dice.random_bool(chance).then(|| Plant {
        kind,
        at: stray(tile, 0.08, dice),
        reach: 0.95,
        light: 1.0,
    })
}

fn tree(dice: &mut impl RngExt) -> Kind {
    match dice.random_range(0..30_u8) {
        0 => Kind::Maple,
        1..8 => Kind::Lime,
        8..17 => Kind::Fir,
        _ => Kind::Oak,
    }
}

fn stray(tile: Tile, most: f32, dice: &mut impl RngExt) -> Vec2 {
    tile.centre() + Vec2::new(dice.random_range(-most..most), dice.random_range(-most..most))
}
