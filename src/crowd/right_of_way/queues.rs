//! Keeps room in long queues.
//!
//! A unit can only step into a gap. In a crush the gaps have to work their way in from its rim, so
//! a wide gate would let through no more than a door. Those at the back therefore hang back.

use crate::{
    crowd::{Crowd, TICKS_PER_SECOND, Unit},
    grid::Tile,
};

/// How many tiles of its route a unit looks along.
const SIGHT: usize = 16;
/// How many units make a queue. Hanging back for just one would start jams, not end them.
const SHORTEST_QUEUE: usize = 2;
/// How long a unit hangs back, in ticks, before it takes a step anyway.
const PATIENCE: u32 = 4 * TICKS_PER_SECOND;

impl Crowd {
    /// Whether a unit should stand, because those ahead who go its way are hardly moving.
    pub(super) fn hangs_back(&self, unit: &Unit) -> bool {
        let queues = |id| {
            let other: &Unit = &self.units[id];
            other.delays.is_slowed() && other.heading().dot(unit.heading()) > 0.0
        };
        let ahead = unit.route.ahead().take(SIGHT);
        let mut queue =
            ahead.filter(|&tile| self.claims.others_on(unit.spot_on(tile), unit.id).any(queues));
        unit.delays.waited < PATIENCE && queue.nth(SHORTEST_QUEUE - 1).is_some()
    }

    /// Where a unit's delay arises: under it or, while it hangs back, at the head of its queue.
    pub(crate) fn place_of_delay(&self, unit: &Unit) -> Tile {
        let ahead = unit.route.ahead().take(SIGHT).filter_map(|tile| self.claims.owner(tile));
        let mut queue = [unit].into_iter().chain(ahead.map(|id| &self.units[id]));
        queue.find(|member| !self.hangs_back(member)).unwrap_or(unit).tile()
    }
}
