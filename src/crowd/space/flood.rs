//! The tiles around a place, nearest first, for questions too local to need a search.

use std::{cmp::Reverse, collections::BinaryHeap, iter};

use rustc_hash::FxHashMap;

use crate::grid::{Cost, Tile, WalkMap};

/// Lists the tiles that can be walked to from one, in order of cost. Links are not taken.
#[derive(Clone, Debug, Default)]
pub struct Flood {
    open: BinaryHeap<Reverse<(Cost, Tile)>>,
    /// The cost and the parent of each tile found.
    found: FxHashMap<Tile, (Cost, Tile)>,
}

impl Flood {
    pub fn begin(&mut self, start: Tile) {
        self.open.clear();
        self.found.clear();
        self.open.push(Reverse((Cost::ZERO, start)));
        self.found.insert(start, (Cost::ZERO, start));
    }

    /// The next tile. The flood spreads only to tiles that pass `may_enter`.
    pub fn next(&mut self, map: &WalkMap, may_enter: impl Fn(Tile) -> bool) -> Option<Tile> {
        let Reverse((cost, tile)) =
            iter::from_fn(|| self.open.pop()).find(|top| self.found[&top.0.1].0 == top.0.0)?;
        for next in map.steps(tile).map(|way| tile.step(way)) {
            let cost = cost + map.step_cost(tile, next)?;
            if self.found.get(&next).is_none_or(|known| cost < known.0) && may_enter(next) {
                self.found.insert(next, (cost, tile));
                self.open.push(Reverse((cost, next)));
            }
        }
        Some(tile)
    }

    /// The way from a listed tile back to the start, without the start.
    pub fn way_back(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let parent = |tile: &Tile| self.found[tile].1;
        iter::successors(Some(tile), move |tile| Some(parent(tile)))
            .take_while(move |tile| parent(tile) != *tile)
    }
}

/// `start` and all the tiles that can be walked to from it, in order of cost.
pub fn nearest_first(map: &WalkMap, start: Tile) -> impl Iterator<Item = Tile> {
    let mut flood = Flood::default();
    flood.begin(start);
    iter::from_fn(move || flood.next(map, |_| true))
}

/// Every tile within `reach` columns and rows of `centre`, in growing squares, corners last.
pub fn rings(centre: Tile, reach: i32) -> impl Iterator<Item = Tile> {
    let ring = move |radius: i32| {
        let from_the_middle = (0..radius).flat_map(|along| [along, -along - 1]);
        from_the_middle.flat_map(move |along| {
            [(along, -radius), (radius, along), (-along, radius), (-radius, -along)]
                .map(|(dx, dy)| centre.offset(dx, dy))
        })
    };
    iter::once(centre).chain((1..=reach).flat_map(ring))
}
