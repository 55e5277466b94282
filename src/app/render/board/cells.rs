//! Chooses pictures from `assets/tiles.png`.
//!
//! A picture, or cell, is centred on the point where four tiles meet, so sixteen of them give a
//! material every edge and corner that it can have. Materials lie on top of each other.

use super::material::Material;
use crate::grid::{Corners, Grid, Terrain, Tile};

/// A material has three runs of cells: its edges on even tiles, on odd tiles, and its inside.
const RUN: u32 = 16;
const SET: u32 = 3 * RUN;
/// After a set for each material come chamfered ones.
const CHAMFERED_WATER: u32 = Material::ALL.len() as u32 * SET;
pub(super) const CHAMFERED_WALL: u32 = CHAMFERED_WATER + SET;
/// The cell that darkens one whole tile.
pub(super) const HATCHING: u32 = CHAMFERED_WALL + SET;
const ALL_FOUR: u32 = 0b1111;

/// The cells that show at the top-left corner of `tile`, from the top down.
pub(super) fn at(
    grid: &Grid,
    corners: Corners,
    tile: Tile,
) -> impl Iterator<Item = (Material, u32)> {
    let four = [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(dx, dy)| tile.offset(dx, dy));
    let chamfered = can_be_cut(four.map(|tile| grid.terrain(tile)), corners);
    let (four, odd) = (four.map(|tile| Material::of(grid, tile)), (tile.x + tile.y) as u32 % 2);
    let mut hidden = false;
    Material::ALL.into_iter().rev().filter_map(move |material| {
        let mask = if hidden { 0 } else { mask(material, four) };
        hidden |= mask == ALL_FOUR;
        let place =
            if mask == ALL_FOUR { 2 * RUN + scatter(tile) % 8 * 2 + odd } else { odd * RUN + mask };
        (mask != 0).then(|| (material, first_cell(material, chamfered) + place))
    })
}

fn first_cell(material: Material, chamfered: bool) -> u32 {
    match material {
        Material::Water if chamfered => CHAMFERED_WATER,
        Material::Wall if chamfered => CHAMFERED_WALL,
        _ => material as u32 * SET,
    }
}

/// A bit for each of four tiles that has this material, or hides some of it: it carries on
/// underneath a higher neighbour, so that no sand shows between them.
fn mask(material: Material, four: [Material; 4]) -> u32 {
    let has = |quarter: usize| four[quarter].has(material);
    let covers = |quarter: usize| {
        has(quarter) || four[quarter] > material && (has(quarter ^ 1) || has(quarter ^ 2))
    };
    (0..4).map(|quarter| u32::from(covers(quarter)) << quarter).sum()
}

/// Whether a diagonal step may pass through the point where these four tiles meet.
fn can_be_cut(four: [Terrain; 4], corners: Corners) -> bool {
    let [north_west, north_east, south_west, south_east] = four.map(Terrain::is_open);
    north_west && south_east && corners.allows(north_east, south_west)
        || north_east && south_west && corners.allows(north_west, south_east)
}

/// A number that looks random, and is the same for a tile every time.
fn scatter(tile: Tile) -> u32 {
    let mixed =
        (tile.x as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 20
}
