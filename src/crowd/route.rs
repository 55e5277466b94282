//! The tiles that a unit has yet to walk, straightened one leg at a time.

use std::iter;

use glam::Vec2;

use super::{Crowd, UnitId, line};
use crate::grid::{Cost, Tile, WalkMap};

/// Bounds the work of straightening one leg.
const LONGEST_LEG: usize = 128;
/// The same after a sidestep. In a crowd, another will soon undo the work.
const LONGEST_LEG_IN_A_CROWD: usize = 16;

/// A point that a unit will walk to in a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Where the unit's centre will be.
    pub at: Vec2,
    /// Whether it gets there through a link instead.
    pub by_link: bool,
}

/// The cheapest way from one tile of a route to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub cost: Cost,
    pub by_link: bool,
}

impl Hop {
    /// `None` if the level has changed and no longer allows it.
    #[inline]
    pub fn between(map: &WalkMap, from: Tile, to: Tile) -> Option<Self> {
        let step = map.step_cost(from, to).map(|cost| Self { cost, by_link: false });
        if map.hops().leaving(from).is_empty() {
            return step;
        }
        let link = map.link_cost(from, to).map(|cost| Self { cost, by_link: true });
        step.into_iter().chain(link).min_by_key(|hop| hop.cost)
    }
}

/// The cost of visiting `tiles` in order, or `None` if the level does not allow it.
pub(super) fn cost_along(
    map: &WalkMap,
    from: Tile,
    tiles: impl Iterator<Item = Tile>,
) -> Option<Cost> {
    let mut last = from;
    tiles.map(|tile| Some(Hop::between(map, std::mem::replace(&mut last, tile), tile)?.cost)).sum()
}

/// A parent chain, without the tile that its unit has claimed.
#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// The next tile is last, so that taking it is cheap.
    tiles: Vec<Tile>,
    /// A copy of that tile. Neighbours read it on every tick, and this saves them a cache miss.
    next: Option<Tile>,
    /// Whether its unit has been off it since the last leg was laid.
    was_left: bool,
    /// How many tiles ahead lie along one straight line.
    leg: usize,
    /// The route goes around other units until it is down to this length.
    detour_ends_at: Option<usize>,
    /// Whether it was written by hand, and so must not be straightened.
    pub is_written: bool,
}

impl Route {
    pub fn new(mut tiles: Vec<Tile>) -> Self {
        tiles.reverse();
        Self { next: tiles.last().copied(), tiles, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub fn next(&self) -> Option<Tile> {
        self.next
    }

    pub fn ahead(&self) -> impl Iterator<Item = Tile> + Clone {
        self.tiles.iter().rev().copied()
    }

    /// The far end of the straight leg that the next tile belongs to.
    pub fn aim(&self) -> Option<Tile> {
        self.ahead().nth(self.leg.max(1) - 1)
    }

    pub fn is_detour(&self) -> bool {
        self.detour_ends_at.is_some_and(|length| self.len() > length)
    }

    pub fn skip(&mut self, count: usize) {
        self.tiles.truncate(self.len() - count);
        (self.next, self.leg) = (self.tiles.last().copied(), self.leg.saturating_sub(count));
    }

    /// Puts `tiles` in place of the first `count` tiles.
    pub fn replace_start(&mut self, count: usize, tiles: &[Tile]) {
        self.skip(count);
        self.tiles.extend(tiles.iter().rev());
        (self.next, self.leg, self.was_left) = (self.tiles.last().copied(), 0, true);
    }

    /// Like [`Self::replace_start`], for a way around units that straightening must not undo.
    pub fn take_detour(&mut self, count: usize, tiles: &[Tile]) {
        self.detour_ends_at = Some(self.len() - count);
        self.replace_start(count, tiles);
    }

    /// Once a leg is used up, lays the next one along a line to the farthest tile that allows it.
    pub fn straighten(&mut self, map: &WalkMap, from: Tile, is_free: impl Fn(Tile) -> bool) {
        while self.leg == 0 && !self.is_empty() && !self.is_written {
            let longest = if self.was_left { LONGEST_LEG_IN_A_CROWD } else { LONGEST_LEG };
            let (mut good, mut bad) = (1, self.len().min(longest) + 1);
            // In the open the first try succeeds. Otherwise double from the near end, then bisect.
            let mut count = bad - 1;
            while count > good {
                *(if self.has_shortcut(map, from, count, &is_free) {
                    &mut good
                } else {
                    &mut bad
                }) = count;
                count = (good * 2).min(good.midpoint(bad));
            }
            self.leg = 1;
            if good > 1 {
                let tiles = line::steps(map, from, self.tiles[self.len() - good]);
                self.replace_start(good, &tiles);
                self.leg = tiles.len();
            }
            self.was_left = false;
        }
    }

    /// Whether a line may replace the first `count` tiles.
    fn has_shortcut(
        &self,
        map: &WalkMap,
        from: Tile,
        count: usize,
        is_free: impl Fn(Tile) -> bool,
    ) -> bool {
        let to = self.tiles[self.len() - count];
        let steps = || line::steps(map, from, to).into_iter();
        let is_no_dearer = |chain: Cost| {
            cost_along(map, from, steps()).is_some_and(|cost| cost <= chain)
                && line::costs_no_more(line::cost(map, from.centre(), to.centre()), chain)
        };
        let lines_are_cheapest = map.census().only().is_some() && map.hops().all().is_empty();
        line::is_clear(map, from.centre(), to.centre())
            && (lines_are_cheapest
                || cost_along(map, from, self.ahead().take(count)).is_some_and(is_no_dearer))
            && (!self.is_detour() || steps().all(is_free))
    }
}

/// The points that a lone unit of size one walks to along `tiles`, with smoothing on.
pub(crate) fn smoothed(map: &WalkMap, tiles: &[Tile]) -> Vec<Waypoint> {
    let Some((&(mut at), rest)) = tiles.split_first() else { return Vec::new() };
    let mut route = Route::new(rest.to_vec());
    let legs = iter::from_fn(|| {
        route.straighten(map, at, |_| true);
        let by_link = Hop::between(map, at, route.next()?)?.by_link;
        at = route.aim()?;
        route.skip(route.leg);
        Some(Waypoint { at: at.centre(), by_link })
    });
    legs.collect()
}

impl Crowd {
    /// The points that a unit will walk to, unless others get in its way. Worked out on each call.
    pub fn waypoints(&self, id: UnitId) -> Vec<Waypoint> {
        let Some(unit) = self.unit(id) else { return Vec::new() };
        let map = self.finders.map(unit.size);
        let (mut route, mut at) = (unit.route.clone(), unit.claim);
        let mid_leg = self.smoothing && route.leg > 0 && route.aim() == Some(unit.aim);
        let claim = Waypoint { at: unit.spot().centre(), by_link: unit.is_jumping };
        let first = (!mid_leg && !unit.is_on_claim()).then_some(claim);
        let rest = iter::from_fn(|| {
            if self.smoothing {
                route.straighten(map, at, |tile| self.claims.is_free_for(unit.spot_on(tile), id));
            }
            let by_link = Hop::between(map, at, route.next()?)?.by_link;
            at = route.aim()?;
            route.skip(route.leg.max(1));
            Some(Waypoint { at: unit.size.centre_on(at), by_link })
        });
        first.into_iter().chain(rest).collect()
    }
}
