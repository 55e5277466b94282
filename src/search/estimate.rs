//! H as the crow flies, to the nearest goal or by way of links.
//!
//! A link may be a short cut, so the plain distance to the goal could be too high. The entrance
//! of each link therefore counts as one more target, with the least that can remain to pay there.

use super::{
    Heuristic,
    estimator::{Beeline, Estimator},
};
use crate::grid::{Cost, Hop, Place, Tile, WalkMap};

/// Past this many goals, or links, neighbouring ones share a target. That keeps H quick to work
/// out, and can only make it lower.
const MAX_TARGETS: usize = 16;

/// A rectangle to head for, and the least that remains to pay from there.
#[derive(Clone, Copy, Debug)]
struct Target {
    min: Tile,
    max: Tile,
    remaining: Cost,
}

/// The H of every tile, for one set of goals.
#[derive(Clone, Debug, Default)]
pub(super) struct Estimate {
    heuristic: Heuristic,
    cheapest_terrain: u64,
    targets: Vec<Target>,
    beeline: Option<Beeline>,
    goals: Vec<Tile>,
    /// Each usable link, and H at its exit by the targets so far.
    links: Vec<(Hop, Cost)>,
}

impl Estimate {
    pub(super) fn aim(&mut self, map: &WalkMap, goals: &[Tile], heuristic: Heuristic) {
        self.heuristic = heuristic;
        self.cheapest_terrain = map.census().cheapest().into();
        self.goals.clear();
        self.goals.extend_from_slice(goals);
        self.goals.sort_unstable_by_key(|&goal| z_order(goal));
        let groups = self.goals.chunks(group_size(goals.len()));
        self.targets.clear();
        self.targets.extend(groups.map(|group| Target::around(group.iter().copied(), Cost::ZERO)));
        if !goals.is_empty() && !map.hops().all().is_empty() {
            self.add_links(map);
        }
        let is_usual =
            goals.len() == 1 && self.targets.len() == 1 && heuristic == Heuristic::Octile;
        self.beeline = is_usual.then(|| Beeline::new(map, goals[0]));
    }

    /// The same H in a quicker form, in the usual case.
    pub(super) fn beeline(&self) -> Option<Beeline> {
        self.beeline
    }

    #[inline(always)]
    pub(super) fn h(&self, tile: Tile) -> Cost {
        match self.beeline {
            Some(beeline) => beeline.at(tile),
            None => self.by_best_target(tile),
        }
    }

    #[inline(never)]
    fn by_best_target(&self, tile: Tile) -> Cost {
        self.targets.iter().map(|target| self.by(target, tile)).min().unwrap_or_default()
    }

    #[inline]
    fn by(&self, target: &Target, tile: Tile) -> Cost {
        let columns = (target.min.x - tile.x).max(tile.x - target.max.x).max(0);
        let rows = (target.min.y - tile.y).max(tile.y - target.max.y).max(0);
        let across = self.heuristic.across(columns as u64, rows as u64);
        Cost(across * self.cheapest_terrain) + target.remaining
    }

    /// Dijkstra's algorithm on the groups of links: one link may lead on to another.
    fn add_links(&mut self, map: &WalkMap) {
        let mut links = std::mem::take(&mut self.links);
        let usable = map.hops().all().iter().filter(|hop| map.can_take(hop));
        links.clear();
        links.extend(usable.map(|&hop| (hop, self.by_best_target(hop.to))));
        links.sort_unstable_by_key(|(hop, _)| z_order(hop.from));
        let size = group_size(links.len());
        let mut settled = [false; MAX_TARGETS];
        while let Some((remaining, id)) = cheapest_group(links.chunks(size), &settled) {
            settled[id] = true;
            let entrances = || links[id * size..].iter().take(size).map(|(hop, _)| hop.from);
            if entrances().any(|entrance| remaining < self.by_best_target(entrance)) {
                let target = Target::around(entrances(), remaining);
                self.targets.push(target);
                for (hop, h) in &mut links {
                    *h = self.by(&target, hop.to).min(*h);
                }
            }
        }
        self.links = links;
    }
}

impl Estimator for &Estimate {
    #[inline(always)]
    fn h(&self, place: Place) -> Cost {
        Estimate::h(self, place.tile())
    }
}

impl Target {
    fn around(tiles: impl Iterator<Item = Tile>, remaining: Cost) -> Self {
        let (mut min, mut max) = (Tile::new(i32::MAX, i32::MAX), Tile::new(0, 0));
        for tile in tiles {
            min = Tile::new(min.x.min(tile.x), min.y.min(tile.y));
            max = Tile::new(max.x.max(tile.x), max.y.max(tile.y));
        }
        Self { min, max, remaining }
    }
}

/// Of the groups not settled, the one with the least left to pay: that amount, and its number.
fn cheapest_group<'links>(
    groups: impl Iterator<Item = &'links [(Hop, Cost)]>,
    settled: &[bool],
) -> Option<(Cost, usize)> {
    let unsettled = groups.enumerate().filter(|&(id, _)| !settled[id]);
    unsettled.flat_map(|(id, group)| group.iter().map(move |&(hop, h)| (hop.cost + h, id))).min()
}

fn group_size(members: usize) -> usize {
    members.div_ceil(MAX_TARGETS).max(1)
}

/// An order in which tiles that follow each other are mostly close together.
fn z_order(tile: Tile) -> u32 {
    let spread = |value: i32| {
        let masks = [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
        masks.into_iter().fold(value as u32, |bits, (shift, mask)| (bits | bits << shift) & mask)
    };
    spread(tile.x) | spread(tile.y) << 1
}
