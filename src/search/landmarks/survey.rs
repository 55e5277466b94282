//! Measures how near every tile is to each landmark, a little at a time, and mends that after edits.
//!
//! H is never too high as long as the values of two tiles differ by no more than a move between
//! them costs. A new wall or dearer terrain leaves that true. Only when a tile gets cheaper must
//! the values around it be spread again, and a wall that comes and goes changes none of them.

use super::{LANDMARKS, PerLandmark};
use crate::{
    grid::{Cost, Direction, Tile, WalkMap},
    search::open_list::OpenList,
};

/// The nearness of a landmark to itself. Nearness is this less the distance, so that a table of
/// zeros, which costs nothing to allocate, says that nothing has been reached yet.
const NEAREST: u64 = 1 << f32::MANTISSA_DIGITS;
/// How many tiles are looked at for one node of a budget, in the hunt for regions not yet reached.
const TILES_PER_NODE: usize = 16;
/// After edits to one tile in this many, the table has drifted so far that it is made anew.
const MAX_EDITED_SHARE: usize = 4;

/// The table of nearness, and the work still to do on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    table: Vec<PerLandmark>,
    /// How many landmarks have been measured.
    measured: usize,
    /// The landmark being measured or mended, if any, and its open list.
    current: Option<usize>,
    open: OpenList<Tile>,
    /// Up to where all open tiles have been reached from the landmark being measured.
    swept: usize,
    /// The tile farthest from all landmarks so far, which will be the next, and its nearness.
    remotest: Option<(f32, Tile)>,
    edits: usize,
    cheapened: Vec<Tile>,
    /// How many of the cheapened tiles each landmark has taken in.
    mended: [usize; LANDMARKS],
}

impl Survey {
    #[inline(always)]
    pub(super) fn nearness(&self, index: usize) -> Option<&PerLandmark> {
        self.table.get(index)
    }

    pub(super) fn is_ready(&self, landmark: usize) -> bool {
        landmark < self.measured
            && self.current != Some(landmark)
            && self.mended[landmark] == self.cheapened.len()
    }

    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile, old_cost: u8) {
        if self.table.is_empty() {
            return;
        }
        if map.terrain_cost(tile).is_some_and(|cost| cost < old_cost || old_cost == 0) {
            self.cheapened.push(tile);
        }
        self.edits += 1;
        if self.edits * MAX_EDITED_SHARE > self.table.len() {
            *self = Self::default();
        }
    }

    /// Works until the budget is spent or every landmark is ready, and tells which.
    pub(super) fn resume(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        while *budget > 0 {
            let Some(landmark) = self.current.or_else(|| self.take_up_next(map)) else { break };
            *budget -= 1;
            if let Some(&tile) = self.cheapened.get(self.mended[landmark]) {
                self.mended[landmark] += 1;
                self.reopen_around(map, landmark, tile);
            } else if let Some((distance, tile)) = self.open.pop() {
                self.spread(map, landmark, tile, distance);
            } else if landmark == self.measured {
                self.sweep(map, landmark);
            } else {
                self.current = None;
            }
        }
        (0..LANDMARKS).all(|landmark| self.is_ready(landmark))
    }

    fn take_up_next(&mut self, map: &WalkMap) -> Option<usize> {
        let landmark = (0..LANDMARKS).find(|&landmark| !self.is_ready(landmark))?;
        self.current = Some(landmark);
        self.open.clear();
        if self.table.is_empty() {
            self.table = vec![[0.0; LANDMARKS]; map.layout().len()];
        }
        if landmark == self.measured {
            (self.swept, self.mended[landmark]) = (0, self.cheapened.len());
            if let Some((_, tile)) = self.remotest.take() {
                self.offer(map, landmark, tile, Cost::ZERO);
            }
        }
        self.current
    }

    /// Gives the next region that the landmark does not reach a stand-in for it.
    fn sweep(&mut self, map: &WalkMap, landmark: usize) {
        let next = self.swept..self.table.len().min(self.swept + TILES_PER_NODE);
        let is_unreached =
            |&index: &usize| map.costs()[index] > 0 && self.table[index][landmark] == 0.0;
        if let Some(index) = next.clone().find(is_unreached) {
            self.open.clear();
            self.offer(map, landmark, map.layout().tile(index), Cost::ZERO);
        } else if next.is_empty() {
            self.measured += 1;
        } else {
            self.swept = next.end;
        }
    }

    fn reopen_around(&mut self, map: &WalkMap, landmark: usize, tile: Tile) {
        let links = map.hops().leaving(tile).iter().chain(map.hops_back().leaving(tile));
        let neighbours = Direction::ALL.map(|way| tile.step(way));
        for tile in links.map(|hop| hop.to).chain(neighbours).chain([tile]) {
            self.open.push(self.distance(map, landmark, tile), tile);
        }
    }

    /// A step of Dijkstra's algorithm. Links count both ways, which can only make H lower.
    #[inline]
    fn spread(&mut self, map: &WalkMap, landmark: usize, tile: Tile, distance: Cost) {
        let Some(terrain) = map.terrain_cost(tile) else { return };
        if distance != self.distance(map, landmark, tile) {
            return;
        }
        let index = map.layout().index(tile);
        let nearness = self.table[index].into_iter().fold(0.0, f32::max);
        if self.remotest.is_none_or(|(remotest, _)| nearness < remotest)
            && landmark == self.measured
        {
            self.remotest = Some((nearness, tile));
        }
        for way in map.steps_at(index) {
            let cost = Cost::of_step(way, terrain, map.costs()[map.layout().step(index, way)]);
            self.offer(map, landmark, tile.step(way), distance + cost);
        }
        for hop in map.hops().leaving(tile).iter().chain(map.hops_back().leaving(tile)) {
            self.offer(map, landmark, hop.to, distance + hop.cost);
        }
    }

    #[inline(always)]
    fn offer(&mut self, map: &WalkMap, landmark: usize, tile: Tile, distance: Cost) {
        let known = &mut self.table[map.layout().index(tile)][landmark];
        let nearness = NEAREST.saturating_sub(distance.0) as i32 as f32;
        if nearness > *known {
            *known = nearness;
            self.open.push(distance, tile);
        }
    }

    #[inline]
    fn distance(&self, map: &WalkMap, landmark: usize, tile: Tile) -> Cost {
        Cost(NEAREST - self.table[map.layout().index(tile)][landmark] as u64)
    }
}
