//! H as the search loop asks for it.

use crate::grid::{Cost, Direction, Place, Tile, WalkMap};

/// A way to tell H. Any function from a place to a cost is one.
pub(super) trait Estimator {
    fn h(&self, place: Place) -> Cost;

    /// Gets ready to be asked about the tile at this index, which may be off the map.
    #[inline(always)]
    fn prefetch(&self, _index: usize) {}

    /// The H of a neighbour of `centre`, given the neighbour and the way to it.
    #[inline(always)]
    fn around(&self, _centre: Place) -> impl Fn(Place, Direction) -> Cost {
        #[inline(always)]
        |neighbour, _| self.h(neighbour)
    }
}

impl<F: Fn(Place) -> Cost> Estimator for F {
    #[inline(always)]
    fn h(&self, place: Place) -> Cost {
        self(place)
    }
}

/// The usual H: octile, to one goal, with no link that could help.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beeline {
    pub(super) goal: Tile,
    cheapest_terrain: u64,
}

impl Beeline {
    pub(super) fn new(map: &WalkMap, goal: Tile) -> Self {
        Self { goal, cheapest_terrain: map.census().cheapest().into() }
    }

    #[inline(always)]
    pub(super) fn at(self, tile: Tile) -> Cost {
        Cost(Cost::octile(tile, self.goal).0 * self.cheapest_terrain)
    }
}

impl Estimator for Beeline {
    #[inline(always)]
    fn h(&self, place: Place) -> Cost {
        self.at(place.tile())
    }

    /// Works out all eight at once, while the processor still waits to hear which are wanted.
    /// Sixteen bits hold the distance across the largest grid.
    #[inline(always)]
    fn around(&self, centre: Place) -> impl Fn(Place, Direction) -> Cost {
        let (x, y) =
            ((centre.tile().x - self.goal.x) as i16, (centre.tile().y - self.goal.y) as i16);
        let (straight, extra) =
            (Cost::STRAIGHT.0 as u16, (Cost::DIAGONAL - Cost::STRAIGHT).0 as u16);
        let distances: [u16; 8] = std::array::from_fn(|way| {
            let (dx, dy) = Direction::ALL[way].offset();
            let (columns, rows) = ((x + dx as i16).abs(), (y + dy as i16).abs());
            straight * columns.max(rows) as u16 + extra * columns.min(rows) as u16
        });
        move |_, way| Cost(u64::from(distances[way as usize]) * self.cheapest_terrain)
    }
}
