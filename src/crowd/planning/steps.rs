//! The steps of a chain of tiles, and what they cost.

use super::route::HORIZON;
use crate::grid::{Cost, Direction, Tile, WalkMap};

/// The cheapest way from one tile of a route to the next, and whether that is a link.
#[inline]
pub fn hop(map: &WalkMap, from: Tile, to: Tile) -> Option<(Cost, bool)> {
    let step = map.step_cost(from, to).map(|cost| (cost, false));
    if map.hops().leaving(from).is_empty() {
        return step;
    }
    step.into_iter().chain(map.link_cost(from, to).map(|cost| (cost, true))).min()
}

/// A tile and the way into it, in one word: 50,000 long routes are most of a crowd's memory.
#[derive(Clone, Copy, Debug)]
pub struct Step(u32);

impl Step {
    const BY_LINK: u32 = 8;

    /// The step to a neighbouring tile.
    #[inline]
    pub fn on_foot(from: Tile, to: Tile) -> Self {
        // A direction's number in each digit, by rows of four from the north-west.
        const WAYS: u64 = 0x0123_0084_0765;
        let digit = 4 * (to.y - from.y + 1) + to.x - from.x + 1;
        Self::new(to, (WAYS >> ((4 * digit) & 63)) as u32 & 15)
    }

    /// The cheapest way between two tiles of a route.
    pub fn between(map: &WalkMap, from: Tile, to: Tile) -> Self {
        let is_link = |(_, by_link)| by_link;
        let by_link =
            !map.hops().leaving(from).is_empty() && hop(map, from, to).is_none_or(is_link);
        if by_link { Self::new(to, Self::BY_LINK) } else { Self::on_foot(from, to) }
    }

    #[inline]
    fn new(to: Tile, way: u32) -> Self {
        Self(way << 24 | (to.y as u32) << 12 | to.x as u32)
    }

    #[inline]
    pub fn tile(self) -> Tile {
        Tile::new((self.0 & 0xfff) as i32, (self.0 >> 12 & 0xfff) as i32)
    }

    /// `None` for a link.
    #[inline]
    pub fn way(self) -> Option<Direction> {
        (self.0 >> 24 != Self::BY_LINK).then(|| Direction::numbered(self.0 >> 24))
    }
}

/// The cost of visiting `tiles` in order with some `toll`, or `None` if a step is not allowed.
pub fn cost_along(
    map: &WalkMap,
    mut from: Tile,
    tiles: impl Iterator<Item = Tile>,
    toll: impl Fn(Tile, Tile) -> Option<Cost>,
) -> Option<Cost> {
    let hops = tiles.map(|to| (std::mem::replace(&mut from, to), to));
    hops.map(|(from, to)| Some(hop(map, from, to)?.0 + toll(from, to)?)).sum()
}

pub fn no_toll(_: Tile, _: Tile) -> Option<Cost> {
    Some(Cost::ZERO)
}

/// What is left of a path for a unit that has got to `at` since it was asked for.
pub fn rest_of<'a>(path: &'a [Tile], at: Tile, map: &WalkMap) -> Option<&'a [Tile]> {
    let near = &path[..path.len().min(HORIZON)];
    let on = near.iter().position(|&tile| tile == at).map(|index| index + 1);
    let beside = || near.iter().rposition(|&tile| map.step_cost(at, tile).is_some());
    on.or_else(beside).map(|index| &path[index..])
}
