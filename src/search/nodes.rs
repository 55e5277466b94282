//! What a search knows of each tile: its G, its parent, and whether it is closed.

use std::{collections::HashMap, iter};

use super::Path;
use crate::grid::{Cost, Direction, Directions, Layout, Place, Strides, Tile, WalkMap};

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

// A tile's record is one word. From the top it holds the number of the search that wrote it,
// whether it is closed, G subtracted from its maximum, and the parent. So one comparison tells that
// a way is the first in this search, or cheaper than the last to a tile that is still open, and
// nothing has to be cleared between searches.
const PARENT: u64 = 0b1111;
const NO_PARENT: u64 = 8;
const FAR_PARENT: u64 = 9;
const G_SHIFT: u32 = 4;
/// Room for the dearest link and the dearest toll on every tile of the largest grid.
const MAX_G: u64 = (1 << 45) - 1;
const CLOSED: u64 = (MAX_G + 1) << G_SHIFT;
const ONE_SEARCH: u64 = CLOSED << 1;

/// The records of all tiles, reused from search to search.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes {
    layout: Layout,
    strides: Strides,
    records: Vec<u64>,
    /// The record of a tile with G = 0 in this search.
    origin: u64,
    far_parents: HashMap<Tile, Tile>,
    closed: usize,
    chain: Vec<Place>,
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
        (self.layout, self.strides) = (layout, Strides::new(layout));
        self.far_parents.clear();
        self.closed = 0;
    }

    /// Whether a tile is new to the search, or open with a G above this one.
    #[inline(always)]
    pub(super) fn would_improve(&self, place: Place, g: Cost) -> bool {
        self.record_of(g) > self.records[place.index()]
    }

    /// The steps from a closed tile that lead somewhere new, or somewhere more cheaply than before.
    ///
    /// It weighs all eight at once: asking about each in turn would cost eight branches that the
    /// processor cannot predict.
    #[inline(always)]
    pub(super) fn promising_steps<'map>(
        &self,
        map: &'map WalkMap,
        from: Place,
        g: Cost,
    ) -> impl Iterator<Item = (Place, Cost, Direction)> + use<'map> {
        let (layout, index, uniform) = (self.layout, from.index(), map.census().only());
        let terrain = move |place: Place| uniform.unwrap_or_else(|| map.costs()[place.index()]);
        let own = self.record_of(g);
        let (here, records) = (terrain(from), layout.around(&self.records, index));
        let improves = |way: Direction, there: u8| {
            let half = |terrain| Cost::of_step(way, terrain, 0).0 << G_SHIFT;
            own - half(here) - half(there) > records[way as usize]
        };
        let promising = if uniform.is_some() {
            Directions::such_that(|way| improves(way, here))
        } else {
            let around = layout.around(map.costs(), index);
            Directions::such_that(|way| improves(way, around[way as usize]))
        };
        promising.and(map.steps_at(index)).map(move |way| {
            let next = map.walk(from, way, 1);
            (next, Cost::of_step(way, here, terrain(next)), way)
        })
    }

    /// Opens a tile, or gives it a new parent.
    #[inline(always)]
    pub(super) fn set(&mut self, place: Place, g: Cost, parent: Parent) {
        let parent = match parent {
            Parent::Step(direction) => direction as u64,
            Parent::None => NO_PARENT,
            Parent::Far(parent) => {
                self.far_parents.insert(place.tile(), parent);
                FAR_PARENT
            }
        };
        self.records[place.index()] = self.record_of(g) | parent;
    }

    /// Closes an open tile, and gives its G.
    #[inline(always)]
    pub(super) fn close(&mut self, place: Place) -> Cost {
        let record = self.records[place.index()];
        self.records[place.index()] = record | CLOSED;
        self.closed += 1;
        g_of(record)
    }

    /// Whether a tile that has been opened is closed by now.
    #[inline(always)]
    pub(super) fn is_closed(&self, place: Place) -> bool {
        self.records[place.index()] & CLOSED != 0
    }

    /// The place of an open or closed tile.
    #[inline]
    pub(super) fn find(&self, tile: Tile) -> Option<Place> {
        let place = self.layout.contains(tile).then(|| Place::new(self.layout, tile))?;
        (self.records[place.index()] ^ self.origin < ONE_SEARCH).then_some(place)
    }

    /// The number of closed tiles.
    pub(super) fn closed_count(&self) -> usize {
        self.closed
    }

    /// The G of an open or closed tile.
    #[inline]
    pub(super) fn g(&self, place: Place) -> Cost {
        g_of(self.records[place.index()])
    }

    /// The direction of the step that reached an open or closed tile, if a step did.
    #[inline]
    pub(super) fn arrival(&self, place: Place) -> Option<Direction> {
        Direction::ALL.get((self.records[place.index()] & PARENT) as usize).copied()
    }

    /// The parent of an open or closed tile.
    #[inline]
    pub(super) fn parent(&self, place: Place) -> Option<Place> {
        match self.arrival(place) {
            Some(direction) => Some(self.strides.walk(place, direction, -1)),
            None => self.far_parents.get(&place.tile()).map(|&tile| Place::new(self.layout, tile)),
        }
    }

    /// The chain of parents from a closed tile, reversed.
    pub(super) fn follow_parents(&mut self, goal: Place) -> Path {
        let mut chain = std::mem::take(&mut self.chain);
        chain.clear();
        chain.extend(iter::successors(Some(goal), |&place| self.parent(place)));
        let tiles = chain.iter().rev().map(|place| place.tile()).collect();
        self.chain = chain;
        Path { tiles, cost: self.g(goal) }
    }

    #[inline(always)]
    fn record_of(&self, g: Cost) -> u64 {
        self.origin - (g.0 << G_SHIFT)
    }
}

#[inline(always)]
fn g_of(record: u64) -> Cost {
    Cost(!record >> G_SHIFT & MAX_G)
}
