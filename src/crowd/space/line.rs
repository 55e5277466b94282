//! Straight lines across a walk map: whether a unit fits along one, and what it costs.

use glam::{DVec2, Vec2Swizzles};

use super::{TINY, middle, tile_under, walls::RADIUS};
use crate::grid::{Cost, Tile, WalkMap};

/// Whether a unit can walk straight between two places: whether every tile is open that the square
/// around its disc touches on the way.
pub fn is_clear(map: &WalkMap, from: DVec2, to: DVec2) -> bool {
    let layout = map.layout();
    if !layout.contains(tile_under(from)) || !layout.contains(tile_under(to)) {
        return false;
    }
    // From here on X is the longer way, and both count from the map's border.
    let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
    let [from, to] = [from, to].map(|it| if is_steep { it.yx() } else { it } + 1.0);
    let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
    let row = layout.index(Tile::new(-1, 0));
    let (along, across) = if is_steep { (row, 1) } else { (1, row) };

    // Heights are in fixed point, which turns into tiles at no cost.
    let fixed = |height: f64| (height * (1_u64 << 32) as f64) as i64;
    let slope = (right.y - left.y) / (right.x - left.x).max(TINY);
    let (first, last) = ((left.x - RADIUS) as usize, (right.x + RADIUS) as usize);
    let middle = left.y + slope * (first as f64 + 0.5 - left.x);
    let half = fixed(slope.abs() * (0.5 + RADIUS) + RADIUS);
    let (top, bottom) = (fixed(left.y.min(right.y) - RADIUS), fixed(left.y.max(right.y) + RADIUS));
    let (mut middle, slope) = (fixed(middle), fixed(slope));
    (first..last + 1).all(|x| {
        let [upper, lower] =
            [middle - half, middle + half].map(|it| (it.max(top).min(bottom) >> 32) as usize);
        middle += slope;
        // A column has at most four. Asking about some twice is quicker than counting them.
        let cost = |down: usize| map.costs()[x * along + (upper + down).min(lower) * across];
        cost(0).min(cost(1)).min(cost(2)).min(cost(3)) > 0
    })
}

/// The distance from `from` along a unit vector to just inside the next tile.
pub fn distance_to_next_tile(from: DVec2, heading: DVec2) -> f64 {
    let offset = from - middle(tile_under(from));
    let along = |offset: f64, pace: f64| (0.5 + 1e-6 - offset * pace.signum()) / pace.abs();
    along(offset.x, heading.x).min(along(offset.y, heading.y))
}

/// Whether a clear line is no dearer to walk than steps, whose diagonal of 14 is really 14.14.
pub fn costs_no_more(map: &WalkMap, from: Tile, to: Tile, steps: Cost) -> bool {
    let (heading, length) = (middle(to) - middle(from)).normalize_and_length();
    let (mut walked, mut total) = (0.0, 0.0);
    while walked < length {
        let place = middle(from) + heading * walked;
        let stretch = distance_to_next_tile(place, heading).min(length - walked);
        total += stretch * f64::from(map.terrain_cost(tile_under(place)).unwrap_or(u8::MAX));
        walked += stretch.max(TINY);
    }
    total * Cost::STRAIGHT.0 as f64 <= steps.0 as f64 * 1.0102
}

/// Whether the steps along a line cross no ground that is dearer than both its ends.
pub fn is_even(map: &WalkMap, from: Tile, to: Tile) -> bool {
    let dearest = map.terrain_cost(from).max(map.terrain_cost(to));
    map.census().only().is_some()
        || steps(map, from, to).all(|tile| map.terrain_cost(tile) <= dearest)
}

/// Whether no walk between two tiles can beat a clear line, because that is all on the best ground.
pub fn is_cheapest(map: &WalkMap, from: Tile, to: Tile) -> bool {
    [from, to].map(|tile| map.terrain_cost(tile)) == [Some(map.census().cheapest()); 2]
        && is_even(map, from, to)
}

/// The steps that stay nearest to a clear line, without the tile it starts on.
pub fn steps(map: &WalkMap, from: Tile, to: Tile) -> impl Iterator<Item = Tile> + Clone {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let count = dx.abs().max(dy.abs());
    let has_diagonals = map.mover().corners.allows(true, true);
    let (mut last, mut errors, mut half_done) = (from, (count, count), None);
    std::iter::from_fn(move || {
        if last == to || half_done.is_some() {
            return half_done.take();
        }
        let advance = |error: &mut i32, span: i32| {
            *error += 2 * span.abs();
            let moves = *error >= 2 * count;
            *error -= 2 * count * i32::from(moves);
            span.signum() * i32::from(moves)
        };
        let (across, down) = (advance(&mut errors.0, dx), advance(&mut errors.1, dy));
        last = last.offset(across, down);
        if has_diagonals || across == 0 || down == 0 {
            return Some(last);
        }
        half_done = Some(last);
        Some(last.offset(0, -down))
    })
}
