//! What a search knows of each tile: its G, its parent, and whether it is closed.

use std::{collections::HashMap, iter};

use super::Path;
use crate::grid::{Cost, Direction, Directions, Layout, Tile, WalkMap};

/// How a tile was reached.
#[derive(Clone, Copy, Debug)]
pub(super) enum Parent {
    /// It is a start.
    None,
    /// By a step in this direction.
    Step(Direction),
    /// By a link from this tile.
    Far(Tile),
}

// A tile's record is one word. From the top it holds the number of the search that wrote it, then
// G subtracted from its maximum, then flags. So one comparison tells that a way is the first in
// this search *or* cheaper than the last, and nothing has to be cleared between searches.
const PARENT: u64 = 0b1111;
const NO_PARENT: u64 = 8;
const FAR_PARENT: u64 = 9;
const CLOSED: u64 = 0b1_0000;
const G_SHIFT: u32 = 5;
/// Room for the dearest link and the dearest toll on every tile of the largest grid.
const MAX_G: u64 = (1 << 45) - 1;
const ONE_SEARCH: u64 = (MAX_G + 1) << G_SHIFT;

/// The records of all tiles, reused from search to search.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes {
    layout: Layout,
    records: Vec<u64>,
    /// The record of a tile with G = 0 in this search.
    origin: u64,
    far_parents: HashMap<Tile, Tile>,
    closed: usize,
    chain: Vec<Tile>,
}

impl Nodes {
    /// Forgets the last search.
    pub(super) fn clear(&mut self, layout: Layout) {
        if self.records.len() < layout.len() {
            self.records = vec![0; layout.len()];
        }
        if self.origin == 0 || self.origin > u64::MAX - ONE_SEARCH {
            if self.origin != 0 {
                self.records.fill(0);
            }
            self.origin = MAX_G << G_SHIFT;
        }
        self.origin += ONE_SEARCH;
        self.layout = layout;
        self.far_parents.clear();
        self.closed = 0;
    }

    /// Whether `tile` is new to the search, or open with a G above this one.
    #[inline(always)]
    pub(super) fn would_improve(&self, tile: Tile, g: Cost) -> bool {
        let record = self.records[self.layout.index(tile)];
        self.record_of(g) > record && !self.is_closed_record(record)
    }

    /// The steps from `tile` that lead somewhere new, or somewhere more cheaply than before.
    ///
    /// It weighs all eight at once: asking about each in turn would cost eight branches that the
    /// processor cannot predict.
    #[inline(always)]
    pub(super) fn promising_steps<'map>(
        &self,
        map: &'map WalkMap,
        tile: Tile,
    ) -> impl Iterator<Item = (Tile, Cost, Parent)> + use<'map> {
        let (layout, costs) = (self.layout, map.costs());
        let index = layout.index(tile);
        let (here, records) = (costs[index], layout.around(&self.records, index));
        let own = self.records[index] & !(CLOSED | PARENT);
        let improves = |way: Direction, there: u8| {
            own - (Cost::of_step(way, here, there).0 << G_SHIFT) > records[way as usize]
        };
        let promising = if map.census().count(here) == map.census().open() {
            Directions::such_that(|way| improves(way, here))
        } else {
            let terrain = layout.around(costs, index);
            Directions::such_that(|way| improves(way, terrain[way as usize]))
        };
        promising.and(map.steps_at(index)).map(move |way| {
            let next = tile.step(way);
            (next, Cost::of_step(way, here, costs[layout.index(next)]), Parent::Step(way))
        })
    }

    /// Opens `tile`, or gives it a new parent.
    #[inline(always)]
    pub(super) fn set(&mut self, tile: Tile, g: Cost, parent: Parent) {
        let parent = match parent {
            Parent::Step(direction) => direction as u64,
            Parent::None => NO_PARENT,
            Parent::Far(parent) => {
                self.far_parents.insert(tile, parent);
                FAR_PARENT
            }
        };
        let record = self.record_of(g) | parent;
        self.records[self.layout.index(tile)] = record;
    }

    /// Closes an open tile, and gives its G.
    #[inline(always)]
    pub(super) fn close(&mut self, tile: Tile) -> Cost {
        let index = self.layout.index(tile);
        self.records[index] |= CLOSED;
        self.closed += 1;
        self.g_of(self.records[index])
    }

    /// Whether a tile that has been opened is closed by now.
    #[inline(always)]
    pub(super) fn is_closed(&self, tile: Tile) -> bool {
        self.records[self.layout.index(tile)] & CLOSED != 0
    }

    /// The number of closed tiles.
    pub(super) fn closed_count(&self) -> usize {
        self.closed
    }

    /// The G of an open or closed tile.
    #[inline]
    pub(super) fn g(&self, tile: Tile) -> Option<Cost> {
        let record = self.layout.contains(tile).then(|| self.records[self.layout.index(tile)])?;
        (record ^ self.origin < ONE_SEARCH).then(|| self.g_of(record))
    }

    /// The direction of the step that reached an open or closed tile, if a step did.
    #[inline]
    pub(super) fn arrival(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL.get((self.records[self.layout.index(tile)] & PARENT) as usize).copied()
    }

    /// The parent of an open or closed tile.
    #[inline]
    pub(super) fn parent(&self, tile: Tile) -> Option<Tile> {
        match self.arrival(tile) {
            Some(direction) => Some(tile.step(direction.turned(4))),
            None => self.far_parents.get(&tile).copied(),
        }
    }

    /// The chain of parents from a closed tile, reversed.
    pub(super) fn follow_parents(&mut self, goal: Tile) -> Path {
        let mut chain = std::mem::take(&mut self.chain);
        chain.clear();
        chain.extend(iter::successors(Some(goal), |&tile| self.parent(tile)));
        let tiles = chain.iter().rev().copied().collect();
        self.chain = chain;
        Path { tiles, cost: self.g_of(self.records[self.layout.index(goal)]) }
    }

    /// Every closed tile, row by row.
    pub(super) fn closed_tiles(&self) -> impl Iterator<Item = Tile> {
        let closed = |index: &usize| self.is_closed_record(self.records[*index]);
        (0..self.records.len()).filter(closed).map(|index| self.layout.tile(index))
    }

    #[inline(always)]
    fn is_closed_record(&self, record: u64) -> bool {
        (record ^ self.origin ^ CLOSED) & (!(ONE_SEARCH - 1) | CLOSED) == 0
    }

    #[inline(always)]
    fn record_of(&self, g: Cost) -> u64 {
        self.origin - (g.0 << G_SHIFT)
    }

    #[inline(always)]
    fn g_of(&self, record: u64) -> Cost {
        Cost(!record >> G_SHIFT & MAX_G)
    }
}
