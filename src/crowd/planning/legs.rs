//! Smoothing: a route is straightened one leg at a time, where a line is clear and costs no more.

use std::iter;

use glam::Vec2;

use super::steps::{cost_along, hop, no_toll};
use crate::{
    crowd::space::{line, middle},
    grid::{Cost, Tile, WalkMap},
};

/// Bounds the work of straightening one leg.
pub const LONGEST_LEG: usize = 128;

/// A point that a unit will walk to in a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Where the unit's centre will be.
    pub at: Vec2,
    /// Whether it gets there through a link instead.
    pub by_link: bool,
}

/// How many of the `count` tiles after `tile(0)` one line may replace: at least one.
pub fn longest(map: &WalkMap, count: usize, tile: impl Fn(usize) -> Tile) -> usize {
    let from = tile(0);
    let has_shortcut = |count: usize| {
        let (chain, to) = (|| (1..=count).map(&tile), tile(count));
        let line = || line::steps(map, from, to);
        let is_no_dearer = |chain: Cost| {
            cost_along(map, from, line(), no_toll).is_some_and(|cost| cost <= chain)
                && line::costs_no_more(map, from, to, chain)
        };
        to != from
            && line::is_clear(map, middle(from), middle(to))
            && (map.census().only().is_some()
                || line::is_cheapest(map, from, to)
                    && line::costs_no_more(
                        map,
                        from,
                        to,
                        Cost(Cost::octile(from, to).0 * u64::from(map.census().cheapest())),
                    )
                || cost_along(map, from, chain(), no_toll).is_some_and(is_no_dearer))
    };
    // In the open the first try succeeds. Otherwise double from the near end, then bisect.
    let (mut good, mut bad, mut next) = (1, count + 1, count);
    while next > good {
        *(if has_shortcut(next) { &mut good } else { &mut bad }) = next;
        next = (good * 2).min(good.midpoint(bad));
    }
    good
}

/// The points that a lone unit of size one walks to along `tiles`, with smoothing on.
pub(crate) fn smoothed(map: &WalkMap, mut tiles: &[Tile]) -> Vec<Waypoint> {
    let is_step = |pair: &&[Tile]| hop(map, pair[0], pair[1]).is_some_and(|(_, by_link)| !by_link);
    let legs = iter::from_fn(|| {
        tiles.get(1)?;
        let steps = tiles.windows(2).take(LONGEST_LEG).take_while(is_step).count();
        tiles = &tiles[longest(map, steps, |index| tiles[index])..];
        Some(Waypoint { at: tiles[0].centre(), by_link: steps == 0 })
    });
    legs.collect()
}
