//! Dijkstra's distance field and shortest-path tree.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use crate::grid::{Cost, Tile, WalkMap};

/// The distance between every tile and the nearest of some roots.
#[derive(Clone, Debug, Default)]
pub struct Field {
    open: BinaryHeap<Reverse<(Cost, Tile, Option<Tile>)>>,
    closed: HashMap<Tile, (Cost, Option<Tile>)>,
    backwards: bool,
}

impl Field {
    /// Begins to measure the walks from `starts`.
    pub fn begin_from(&mut self, map: &WalkMap, starts: &[Tile]) {
        let starts = starts.iter().filter(|&&tile| map.is_open(tile));
        self.open = starts.map(|&tile| Reverse((Cost::ZERO, tile, None))).collect();
        self.closed.clear();
        self.backwards = false;
    }

    /// Begins to measure the walks to `goals`.
    pub fn begin_towards(&mut self, map: &WalkMap, goals: &[Tile]) {
        self.begin_from(map, goals);
        self.backwards = true;
    }

    /// Closes up to `budget` tiles, and tells whether the field is finished.
    pub fn resume(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        while *budget > 0 && self.close_next(map, |_, _| Some(Cost::ZERO)).is_some() {
            *budget -= 1;
        }
        self.open.is_empty()
    }

    /// The cost of the walk, once `tile` is closed.
    pub fn distance(&self, tile: Tile) -> Option<Cost> {
        Some(self.closed.get(&tile)?.0)
    }

    /// The next tile on the way to the root.
    pub fn parent(&self, tile: Tile) -> Option<Tile> {
        self.closed.get(&tile)?.1
    }

    pub(super) fn closed(&self) -> impl Iterator<Item = Tile> {
        self.closed.keys().copied()
    }

    pub(super) fn close_next(
        &mut self,
        map: &WalkMap,
        mut toll: impl FnMut(Tile, Tile) -> Option<Cost>,
    ) -> Option<Tile> {
        loop {
            let Reverse((distance, tile, parent)) = self.open.pop()?;
            if self.closed.contains_key(&tile) {
                continue;
            }
            self.closed.insert(tile, (distance, parent));
            let steps = map.steps(tile).map(|way| tile.step(way));
            let steps = steps.map(|next| (next, map.step_cost(tile, next)));
            let links = map.link_ends().map(|end| {
                let (from, to) = if self.backwards { (end, tile) } else { (tile, end) };
                (end, map.link_cost(from, to))
            });
            for (next, cost) in steps.chain(links) {
                if let Some(cost) = cost.filter(|_| !self.closed.contains_key(&next))
                    && let Some(toll) = toll(tile, next)
                {
                    self.open.push(Reverse((distance + cost + toll, next, Some(tile))));
                }
            }
            return Some(tile);
        }
    }
}
