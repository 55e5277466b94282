//! A*, the algorithm itself.
//!
//! The **open** list holds tiles that were found but not yet examined; examined tiles are
//! **closed**. Each has **G**, its cost from the start, **H**, an estimate of the cost still to
//! come, **F** = G + H, and a **parent**, the tile it is reached from.

use super::{
    Progress,
    estimator::Estimator,
    nodes::{Nodes, Parent},
    open_list::OpenList,
};
use crate::grid::{Cost, Hops, Place, Tile, WalkMap};

/// The open list, and the G and parent of every open or closed tile.
#[derive(Clone, Debug, Default)]
pub(super) struct Lists {
    pub(super) open: OpenList<Place>,
    pub(super) nodes: Nodes,
}

impl Lists {
    /// Goes on until a goal is closed, the open list is empty, or the budget is spent.
    #[inline(never)]
    pub(super) fn search(
        &mut self,
        map: &WalkMap,
        links: &Hops,
        budget: &mut usize,
        is_goal: impl Fn(Place) -> bool,
        heuristic: impl Estimator,
        mut toll: impl FnMut(Tile, Tile) -> Option<Cost>,
    ) -> Progress {
        while *budget > 0 {
            // Take the open tile with the lowest F, and close it.
            let Some(current) = self.take_lowest_f() else { return Progress::NoPath };
            let g = self.nodes.close(current);
            *budget -= 1;
            if is_goal(current) {
                return Progress::Found(self.nodes.follow_parents(current));
            }

            // Open its neighbours. One that is open already changes parent if this way is cheaper.
            let h_of = heuristic.around(current);
            for (next, cost, way) in self.nodes.promising_steps(map, current, g) {
                let Some(toll) = toll(current.tile(), next.tile()) else { continue };
                self.open_if_cheaper(next, g + cost + toll, h_of(next, way), Parent::Step(way));
            }
            for link in links.leaving(current.tile()).iter().filter(|link| map.can_take(link)) {
                let Some(toll) = toll(link.from, link.to) else { continue };
                let (next, parent) = (map.place(link.to), Parent::Far(link.from));
                self.open_if_cheaper(next, g + link.cost + toll, heuristic.h(next), parent);
            }
        }
        Progress::Searching
    }

    #[inline(always)]
    fn open_if_cheaper(&mut self, place: Place, g: Cost, h: Cost, parent: Parent) {
        if self.nodes.would_improve(place, g) {
            let f = g + h;
            self.nodes.set(place, g, parent);
            self.open.push(f, place);
        }
    }

    /// A tile that changed parent is listed twice. By the turn of its old entry, it is closed.
    #[inline(always)]
    pub(super) fn take_lowest_f(&mut self) -> Option<Place> {
        loop {
            let (_, place) = self.open.pop()?;
            if !self.nodes.is_closed(place) {
                return Some(place);
            }
        }
    }

    /// Empties both lists, and opens those of `starts` that can be stood on.
    pub(super) fn begin(&mut self, map: &WalkMap, starts: &[Tile], h: impl Fn(Place) -> Cost) {
        self.open.clear();
        self.nodes.clear(map.layout());
        for &start in starts.iter().filter(|&&start| map.is_open(start)) {
            let start = map.place(start);
            self.open_if_cheaper(start, Cost::ZERO, h(start), Parent::None);
        }
    }
}

/// The toll of a search that has none.
#[inline]
pub(super) fn no_toll(_: Tile, _: Tile) -> Option<Cost> {
    Some(Cost::ZERO)
}
