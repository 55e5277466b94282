//! The fog of war. A side sees what any of its fighters has in range, unless a wall is in between.

use crate::{
    grid::Tile,
    moba::{Fighter, Match, Side, geometry},
};

/// Ticks between looks at who can see whom.
const LOOK_PERIOD: u64 = 3;

impl Match {
    pub(crate) fn can_see(&self, side: Side, tile: Tile) -> bool {
        self.fighters.iter().any(|watcher| watcher.side == side && self.watches(watcher, tile))
    }

    /// Whether [`Match::can_see`] holds, for each tile of the map, row by row.
    #[cfg(any(test, feature = "game"))]
    pub(crate) fn seen_tiles(&self, side: Side) -> Vec<bool> {
        let mut seen = vec![false; self.ground.area()];
        for watcher in self.fighters.iter().filter(|watcher| watcher.side == side) {
            let nearby = geometry::disc(watcher.tile().centre(), self.rules.sight.range);
            for tile in nearby.filter(|&tile| self.ground.contains(tile)) {
                let is_seen = &mut seen[self.ground.index(tile)];
                *is_seen = *is_seen || self.watches(watcher, tile);
            }
        }
        seen
    }

    pub(in crate::moba) fn look_around(&mut self) {
        if self.is_time_for(LOOK_PERIOD) {
            for id in self.fighters.living_ids() {
                let fighter = &self.fighters[id];
                self.fighters[id].is_spotted = self.can_see(fighter.side.enemy(), fighter.tile());
            }
        }
    }

    fn watches(&self, watcher: &Fighter, tile: Tile) -> bool {
        let (from, range) = (watcher.tile(), self.rules.sight.range);
        from.centre().distance_squared(tile.centre()) <= range * range
            && watcher.is_alive()
            && geometry::is_in_sight(&self.ground, from, tile)
    }
}
