//! Straight lines across a walk map: whether a unit fits along one, and what it costs.

use glam::DVec2;

use super::{middle, tile_under, walls::RADIUS};
use crate::grid::{Cost, Tile, WalkMap};

/// Whether a unit can walk straight between two places without touching a blocked tile.
pub fn is_clear(map: &WalkMap, from: DVec2, to: DVec2) -> bool {
    let (min, max) = (tile_under(from.min(to) - RADIUS), tile_under(from.max(to) + RADIUS));
    is_plainly_open(map, min, max) || sweep(map, from, to)
}

/// Whether a box is so small that four blocks of 3 × 3 tiles cover it, and those are open.
fn is_plainly_open(map: &WalkMap, min: Tile, max: Tile) -> bool {
    let (near, far) = (min.offset(1, 1), max.offset(-1, -1));
    let middles = [near, Tile::new(far.x, near.y), Tile::new(near.x, far.y), far];
    (max.x - min.x).max(max.y - min.y) < 6 && middles.into_iter().all(|tile| map.is_roomy(tile))
}

/// Whether every tile is open that the square around a disc touches as it slides along a line.
fn sweep(map: &WalkMap, from: DVec2, to: DVec2) -> bool {
    let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
    let slope = (right.y - left.y) / (right.x - left.x);
    let height_at = |x: f64| left.y + slope * (x - left.x);
    (tile_under(left - RADIUS).x..tile_under(right + RADIUS).x + 1).all(|x| {
        let (enters, leaves) = (f64::from(x) - RADIUS, f64::from(x) + 1.0 + RADIUS);
        let first = if enters <= left.x { left.y } else { height_at(enters) };
        let last = if leaves >= right.x { right.y } else { height_at(leaves) };
        let rows = tile_under(DVec2::new(first.min(last) - RADIUS, first.max(last) + RADIUS));
        (rows.x..rows.y + 1).all(|y| map.is_open(Tile::new(x, y)))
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
        walked += stretch.max(super::TINY);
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
