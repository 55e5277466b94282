//! What a search was asked, and which of its goals can be reached at all.

use crate::grid::{Region, Tile, WalkMap};

/// A start and its goals, kept so that the search can begin again when the map changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Query {
    start: Tile,
    asked: Vec<Tile>,
    /// The goals worth searching for, in order.
    goals: Vec<Tile>,
    reach: Reach,
}

impl Query {
    pub(super) fn ask(&mut self, start: Tile, goals: &[Tile]) {
        self.start = start;
        self.asked.clear();
        self.asked.extend_from_slice(goals);
    }

    /// Searches only for the goals that can be reached on `map`.
    pub(super) fn keep_reachable(&mut self, map: &WalkMap) {
        let home = map.region(self.start);
        self.keep(|goal| home.is_some() && map.is_open(goal));
        if self.goals.iter().any(|&goal| map.region(goal) != home) {
            self.reach.spread(map, self.start);
            self.goals.retain(|&goal| map.region(goal).is_some_and(|it| self.reach.contains(it)));
        }
    }

    /// Searches for the goals that pass `test`.
    pub(super) fn keep(&mut self, test: impl Fn(Tile) -> bool) {
        self.goals.clear();
        self.goals.extend(self.asked.iter().filter(|&&goal| test(goal)));
        self.goals.sort_unstable();
        self.goals.dedup();
    }

    pub(super) fn start(&self) -> Tile {
        self.start
    }

    /// The start, unless there is no goal to search for.
    pub(super) fn starts(&self) -> &[Tile] {
        if self.goals.is_empty() { &[] } else { std::slice::from_ref(&self.start) }
    }

    pub(super) fn goals(&self) -> &[Tile] {
        &self.goals
    }

    #[inline(always)]
    pub(super) fn is_goal(&self, tile: Tile) -> bool {
        match self.goals[..] {
            [only] => tile == only,
            _ => self.goals.binary_search(&tile).is_ok(),
        }
    }
}

/// The regions that steps and links lead to from one tile.
#[derive(Clone, Debug, Default)]
pub(super) struct Reach {
    /// In order.
    regions: Vec<Region>,
    crossings: Vec<(Region, Region)>,
    pending: Vec<Region>,
}

impl Reach {
    pub(super) fn spread(&mut self, map: &WalkMap, start: Tile) {
        let hops = map.hops().all().iter();
        self.crossings.clear();
        self.crossings.extend(hops.filter_map(|hop| map.region(hop.from).zip(map.region(hop.to))));
        self.crossings.sort_unstable();
        self.regions.clear();
        self.pending.extend(map.region(start));
        while let Some(region) = self.pending.pop() {
            let Err(place) = self.regions.binary_search(&region) else { continue };
            self.regions.insert(place, region);
            let rest = &self.crossings[self.crossings.partition_point(|it| it.0 < region)..];
            self.pending.extend(rest.iter().take_while(|it| it.0 == region).map(|it| it.1));
        }
    }

    #[inline]
    pub(super) fn contains(&self, region: Region) -> bool {
        match self.regions[..] {
            [only] => region == only,
            _ => self.regions.binary_search(&region).is_ok(),
        }
    }
}
