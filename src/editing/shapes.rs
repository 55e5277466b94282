//! The tiles that the painting tools cover. Some may be off the map, or come twice.

use std::mem;

use crate::grid::{Grid, Tile};

/// The corners of the square of `width` tiles around `centre`.
pub fn nib(centre: Tile, width: u8) -> (Tile, Tile) {
    let (before, after) = ((i32::from(width) - 1) / 2, i32::from(width) / 2);
    (centre.offset(-before, -before), centre.offset(after, after))
}

/// Its tiles share sides, so that a wall drawn with it leaks under no corner rule.
pub fn line(from: Tile, to: Tile, width: u8) -> impl Iterator<Item = Tile> {
    [from].into_iter().chain(swept(from, to)).flat_map(move |centre| {
        let (min, max) = nib(centre, width);
        tiles_between(min, max)
    })
}

/// Whether any of the rectangle between two corners is on the map.
pub fn overlaps(grid: &Grid, one: Tile, other: Tile) -> bool {
    let (min, max) = span(one, other);
    max.x >= 0 && max.y >= 0 && min.x < grid.width() && min.y < grid.height()
}

/// The least and the greatest corner of the rectangle that two tiles span.
fn span(one: Tile, other: Tile) -> (Tile, Tile) {
    let corner = |pick: fn(i32, i32) -> i32| Tile::new(pick(one.x, other.x), pick(one.y, other.y));
    (corner(i32::min), corner(i32::max))
}

/// The rectangle between two corners: all of it, or a `border` of so many tiles inside its edge.
pub fn rectangle(one: Tile, other: Tile, border: Option<u8>) -> impl Iterator<Item = Tile> {
    let (min, max) = span(one, other);
    tiles_between(min, max).filter(move |tile| {
        let depth = (tile.x - min.x).min(max.x - tile.x).min(tile.y - min.y).min(max.y - tile.y);
        border.is_none_or(|border| depth < border.into())
    })
}

/// The tiles of one terrain that are joined to `from` by their sides.
pub fn patch(grid: &Grid, from: Tile) -> Vec<Tile> {
    let (terrain, mut seen) = (grid.terrain(from), vec![false; grid.area()]);
    let mut is_new = |&tile: &Tile| {
        let is_alike = grid.contains(tile) && grid.terrain(tile) == terrain;
        is_alike && !mem::replace(&mut seen[grid.index(tile)], true)
    };
    let mut patch = Vec::from_iter(Some(from).filter(&mut is_new));
    let mut next = 0;
    while let Some(&tile) = patch.get(next) {
        let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| tile.offset(dx, dy));
        patch.extend(sides.into_iter().filter(&mut is_new));
        next += 1;
    }
    patch
}

/// The tiles from `min` up to and including `max`, row by row.
pub fn tiles_between(min: Tile, max: Tile) -> impl Iterator<Item = Tile> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Tile::new(x, y)))
}

/// The tiles after `from` on the way to `to`, each sharing a side with the one before.
pub fn swept(from: Tile, to: Tile) -> Vec<Tile> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs() + dy.abs();
    let after = |step: i32| {
        let across = (step * dx.abs() + steps / 2) / steps;
        from.offset(across * dx.signum(), (step - across) * dy.signum())
    };
    (1..=steps).map(after).collect()
}
