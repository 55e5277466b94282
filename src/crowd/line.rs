//! Straight lines across a walk map: whether a unit fits along one, and what it costs.
//!
//! A walk map already holds the room that a size needs. So every unit is here the disc of size one,
//! centred on its top-left tile.

use glam::Vec2;

use crate::grid::{Cost, Size, Tile, WalkMap};

/// Whether a unit can walk straight between two points without touching a blocked tile.
pub(super) fn is_clear(map: &WalkMap, from: Vec2, to: Vec2) -> bool {
    let radius = Size::ONE.radius();
    is_plainly_open(map, Tile::under(from.min(to) - radius), Tile::under(from.max(to) + radius))
        || sweep(from, to, radius, |tile| map.is_open(tile))
}

/// Whether a box is so small that four blocks of 3 × 3 tiles cover it, and those are open.
fn is_plainly_open(map: &WalkMap, min: Tile, max: Tile) -> bool {
    let (near, far) = (min.offset(1, 1), max.offset(-1, -1));
    let middles = [near, Tile::new(far.x, near.y), Tile::new(near.x, far.y), far];
    (max.x - min.x).max(max.y - min.y) < 6 && middles.into_iter().all(|tile| map.is_roomy(tile))
}

/// Whether `accept` holds for every tile touched by a square that slides between two points.
pub(super) fn sweep(from: Vec2, to: Vec2, half_side: f32, accept: impl Fn(Tile) -> bool) -> bool {
    let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
    let run = right.x - left.x;
    let height_at = |x: f32| left.y + (right.y - left.y) * (x - left.x) / run;
    let columns = Tile::under(left - half_side).x..=Tile::under(right + half_side).x;
    columns.into_iter().all(|x| {
        let (enters, leaves) = (x as f32 - half_side, x as f32 + 1.0 + half_side);
        let first = if enters <= left.x { left.y } else { height_at(enters) };
        let last = if leaves >= right.x { right.y } else { height_at(leaves) };
        let rows = Tile::under(Vec2::new(first.min(last) - half_side, first.max(last) + half_side));
        (rows.x..=rows.y).all(|y| accept(Tile::new(x, y)))
    })
}

/// The distance from `from` along a unit vector to just inside the next tile.
pub(super) fn distance_to_next_tile(from: Vec2, heading: Vec2) -> f32 {
    /// More than the rounding of a coordinate on the largest level.
    const INSIDE: f32 = 0.002;
    let offset = from - Tile::under(from).centre();
    let along = |offset: f32, pace: f32| (0.5 + INSIDE - offset * pace.signum()) / pace.abs();
    along(offset.x, heading.x).min(along(offset.y, heading.y))
}

/// What walking a clear line costs, in the units of [`Cost`].
pub(super) fn cost(map: &WalkMap, from: Vec2, to: Vec2) -> f32 {
    let (heading, length) = (to - from).normalize_and_length();
    if let Some(only) = map.census().only() {
        return length * f32::from(only) * Cost::STRAIGHT.0 as f32;
    }
    let (mut walked, mut total) = (0.0, 0.0);
    while walked < length {
        let point = from + heading * walked;
        let stretch = distance_to_next_tile(point, heading).min(length - walked);
        total += stretch * f32::from(map.terrain_cost(Tile::under(point)).unwrap_or(u8::MAX));
        walked += stretch.max(f32::EPSILON * length);
    }
    total * Cost::STRAIGHT.0 as f32
}

/// Whether a line of this cost is no dearer than steps, whose diagonal of 14 is really 14.14.
pub(super) fn costs_no_more(line: f32, steps: Cost) -> bool {
    line <= steps.0 as f32 * 1.0102
}

/// The steps that stay nearest to a clear line, without the tile it starts on.
pub(super) fn steps(map: &WalkMap, from: Tile, to: Tile) -> Vec<Tile> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let count = dx.abs().max(dy.abs());
    let share =
        |span: i32, done: i32| span.signum() * ((2 * span.abs() * done + count) / (2 * count));
    let mut tiles = Vec::with_capacity(count as usize);
    let mut last = from;
    for done in 1..=count {
        let next = from.offset(share(dx, done), share(dy, done));
        if map.step_cost(last, next).is_none() {
            // The rule forbids diagonals, and the line touches both sides of this one.
            tiles.push(Tile::new(next.x, last.y));
        }
        tiles.push(next);
        last = next;
    }
    tiles
}
