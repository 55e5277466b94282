//! Discs and lines on the grid. There is no trigonometry here, whose last bit differs by platform.

use glam::Vec2;

use crate::grid::{Grid, Terrain, Tile};

/// The tiles whose centres are within `radius` of `centre`, on the map or not.
pub(in crate::moba) fn disc(centre: Vec2, radius: f32) -> impl Iterator<Item = Tile> {
    let (first, last) = (Tile::under(centre - radius), Tile::under(centre + radius));
    let square =
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile::new(x, y)));
    square.filter(move |tile| tile.centre().distance_squared(centre) <= radius * radius)
}

/// Points a quarter of a tile apart, from `from` as far as `to`.
pub(in crate::moba) fn along(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let count = (from.distance(to) * 4.0) as u32 + 1;
    (0..=count).map(move |step| from.lerp(to, step as f32 / count as f32))
}

/// Whether no wall lies between two tiles. Both get the same answer, so who sees is also seen.
pub(in crate::moba) fn is_in_sight(grid: &Grid, from: Tile, to: Tile) -> bool {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs());
    (1..steps).all(|step| {
        // A line that runs exactly between two tiles is stopped only if both are walls.
        [steps - 1, steps].into_iter().any(|rounding| {
            let share = |span: i32| (2 * span * step + rounding).div_euclid(2 * steps);
            grid.terrain(from.offset(share(dx), share(dy))) != Terrain::Wall
        })
    })
}

/// How far along a ray `point` lies, and how far to its side. `heading` is a unit vector.
pub(in crate::moba) fn beside_ray(origin: Vec2, heading: Vec2, point: Vec2) -> (f32, f32) {
    (heading.dot(point - origin), heading.perp_dot(point - origin))
}

/// The first of the items with the least score.
pub(crate) fn least_by<T>(
    items: impl Iterator<Item = T>,
    mut score: impl FnMut(&T) -> f32,
) -> Option<T> {
    items
        .map(|item| (score(&item), item))
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|best| best.1)
}
