//! Where on the grid an object stands, and what it covers.

use glam::Vec2;

use super::drawing::Object;
use crate::{
    grid::{Grid, Tile},
    level::{
        Level,
        extent::{Extent, tiles_between},
        outline::snapped,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub at: Tile,
    /// None where its tile says all that matters.
    pub area: Option<Extent>,
}

/// A figure stands on its feet or its pivot, a line on its first point, and a zone on the open tile
/// nearest to its middle. An object that does not touch the map stands nowhere.
pub(super) fn of(object: &Object, is_start: bool, tile: Vec2, level: &Level) -> Option<Stance> {
    let (min, max) = object.body.bounds();
    let (min, max, grid) = (min / tile, max / tile, &level.grid);
    let far_corner = Vec2::new(grid.width() as f32, grid.height() as f32);
    if max.cmplt(Vec2::ZERO).any() || min.cmpgt(far_corner).any() {
        return None;
    }
    let (middle, size) = ((min + max) / 2.0, max - min);
    let feet = (is_start && size.y > size.x).then(|| middle.with_y(max.y));
    let pivot = object.pivot.map(|pivot| pivot / tile).or(feet);
    let inset = (size / 2.0).min(Vec2::splat(0.5));
    let point = match pivot {
        Some(pivot) => pivot.min(max - inset).max(min + inset),
        None if object.body.is_closed => middle,
        None => object.body.corners[0] / tile,
    };
    // The head of a player is in front of the wall, and not inside it.
    let is_point = !object.body.is_closed || is_start && pivot.is_some();
    let corners = if is_point { [point; 2] } else { [min, max] };
    let [min, max] = corners.map(|corner| snapped(corner.clamp(Vec2::ZERO, far_corner)));
    let extent = |at: Tile| Extent { offset: min - (at.centre() - 0.5), size: max - min };

    let own = grid.clamp(Tile::under(point));
    let at = nearest_open(grid, own, extent(own)).unwrap_or(own);
    let is_one_tile = extent(at).tiles(at, Extent::GRAZE) == (at, at);
    let matters = if level.fixtures.are_fine() { extent(at) != Extent::TILE } else { !is_one_tile };
    Some(Stance { at, area: matters.then(|| extent(at)) })
}

fn nearest_open(grid: &Grid, own: Tile, extent: Extent) -> Option<Tile> {
    if grid.terrain(own).is_open() {
        return Some(own);
    }
    let tiles = tiles_between(extent.tiles(own, Extent::GRAZE), grid.width(), grid.height());
    let gap = |tile: &Tile| (tile.x - own.x).pow(2) + (tile.y - own.y).pow(2);
    tiles.filter(|&tile| grid.terrain(tile).is_open()).min_by_key(gap)
}
