//! The way back to a route from a tile beside it, without a search.

use super::route::{Hop, Route};
use crate::grid::{Cost, Tile, WalkMap};

/// How many tiles ahead a unit may rejoin its route.
const REACH: usize = 6;
/// A detour bends around units, and a long cut across the bend would lead back into them.
const REACH_ON_DETOUR: usize = 2;

/// The first few tiles of a route, starting with the tile before it.
pub(super) struct Stretch<'a> {
    map: &'a WalkMap,
    /// Each tile, and the cost of walking to it from the first.
    stops: [(Tile, Cost); REACH + 1],
    last: usize,
}

impl<'a> Stretch<'a> {
    pub fn new(map: &'a WalkMap, from: Tile, route: &Route) -> Self {
        let mut stretch = Self { map, stops: [(from, Cost::ZERO); REACH + 1], last: 0 };
        for tile in route.ahead().take(if route.is_detour() || route.is_written {
            REACH_ON_DETOUR
        } else {
            REACH
        }) {
            let (previous, cost) = stretch.stops[stretch.last];
            let hop = Hop::between(map, previous, tile).filter(|hop| !hop.by_link);
            let Some(hop) = hop else { break };
            stretch.last += 1;
            stretch.stops[stretch.last] = (tile, cost + hop.cost);
        }
        stretch
    }

    /// The cost of the whole stretch.
    pub fn cost(&self) -> Cost {
        self.stops[self.last].1
    }

    /// The cost from `tile` to the end of the stretch.
    pub fn cost_from(&self, tile: Tile) -> Option<Cost> {
        self.best_stop(tile).map(|(cost, _)| cost)
    }

    /// Changes `route` to begin after `tile`. False if there is no evident way from there.
    pub fn lead_from(&self, tile: Tile, route: &mut Route) -> bool {
        let Some((_, stop)) = self.best_stop(tile) else { return false };
        let mut tiles = Vec::new();
        self.walk(tile, self.stops[stop].0, |tile| tiles.push(tile));
        route.replace_start(stop, &tiles);
        true
    }

    fn best_stop(&self, tile: Tile) -> Option<(Cost, usize)> {
        let least_possible = Cost::octile(tile, self.stops[self.last].0);
        let nearer = [3, 2, 1, 0].into_iter().filter(|&stop| stop < self.last);
        let mut best: Option<(Cost, usize)> = None;
        for stop in [self.last].into_iter().chain(nearer) {
            let (to, so_far) = self.stops[stop];
            let Some(cost) = self.walk(tile, to, |_| {}) else { continue };
            let cost = cost + self.cost() - so_far;
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, stop));
            }
            if cost == least_possible {
                break;
            }
        }
        best
    }

    /// Walks by steps that each get nearer, and gives up at the first obstacle that forbids them all.
    fn walk(&self, mut at: Tile, to: Tile, mut visit: impl FnMut(Tile)) -> Option<Cost> {
        let mut total = Cost::ZERO;
        while at != to {
            let (dx, dy) = (to.x - at.x, to.y - at.y);
            let (across, down) = (at.offset(dx.signum(), 0), at.offset(0, dy.signum()));
            let (long, short) = if dx.abs() >= dy.abs() { (across, down) } else { (down, across) };
            let (next, cost) = [Tile::new(across.x, down.y), long, short]
                .into_iter()
                .find_map(|next| Some((next, self.map.step_cost(at, next)?)))?;
            (at, total) = (next, total + cost);
            visit(at);
        }
        Some(total)
    }
}
