//! The tiles around a place, nearest first, for questions too local to need a search.

use std::{cmp::Reverse, collections::BinaryHeap, iter};

use rustc_hash::FxHashSet;

use crate::grid::{Cost, Tile, WalkMap};

/// `start` and the tiles that can be walked to from it, in order of cost. Links are not taken.
///
/// A tile for which `leads_on` is false is listed, but not walked through.
pub(super) fn nearest_first(
    map: &WalkMap,
    start: Tile,
    leads_on: impl Fn(Tile) -> bool,
) -> impl Iterator<Item = Tile> {
    let mut open = BinaryHeap::from([Reverse((Cost::ZERO, start))]);
    let mut closed = FxHashSet::default();
    iter::from_fn(move || {
        let Reverse((cost, tile)) =
            iter::from_fn(|| open.pop()).find(|top| closed.insert(top.0.1))?;
        if leads_on(tile) {
            let neighbours = map.steps(tile).map(|way| tile.step(way));
            for next in neighbours.filter(|next| !closed.contains(next)) {
                open.extend(map.step_cost(tile, next).map(|step| Reverse((cost + step, next))));
            }
        }
        Some(tile)
    })
}

/// Every tile within `reach` columns and rows of `centre`, in growing squares, corners last.
pub(super) fn rings(centre: Tile, reach: i32) -> impl Iterator<Item = Tile> {
    let ring = move |radius: i32| {
        let from_the_middle = (0..radius).flat_map(|along| [along, -along - 1]);
        from_the_middle.flat_map(move |along| {
            [(along, -radius), (radius, along), (-along, radius), (-radius, -along)]
                .map(|(dx, dy)| centre.offset(dx, dy))
        })
    };
    iter::once(centre).chain((1..=reach).flat_map(ring))
}
