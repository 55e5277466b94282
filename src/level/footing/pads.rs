//! Teleporters that fire on touch, which no route passes over.
//!
//! A pad is blocked. Its links leave from the cells around it, and one that arrives on a pad comes
//! out around that.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use super::{Draft, raster::touching};
use crate::{
    grid::{Cost, Direction, Grid, Link, Terrain, Tile, WalkMap},
    level::{
        Level,
        extent::{Extent, tiles_between},
    },
};

#[derive(Default)]
pub(super) struct Pads {
    /// For each cell on which the unit would touch a pad, the number of that pad.
    pub touched: HashMap<Tile, usize>,
    /// For each pad, the open cells from which a step touches it.
    pub rims: Vec<Vec<Tile>>,
}

/// A step between a cell on a pad and an open one.
#[derive(Clone, Copy)]
struct Step {
    outside: Tile,
    way: Direction,
    cost: Cost,
}

/// The pads of a level, each with the tile that its links leave.
pub(super) fn of(level: &Level) -> Vec<(Tile, Extent)> {
    let marked = level.markers.iter().filter(|marker| marker.on_touch);
    let ends =
        level.grid.links().iter().flat_map(|it| [Some(it.from), it.two_way.then_some(it.to)]);
    let linked: BTreeSet<_> =
        ends.flatten().filter(|it| level.fixtures.triggers.contains(it)).collect();
    let linked = linked.into_iter().map(|tile| (tile, Extent::TILE));
    marked.map(|marker| (marker.at, marker.extent())).chain(linked).collect()
}

#[cfg(feature = "game")]
impl Level {
    /// Where a unit ends up that walks onto a teleporter at `point`.
    pub(crate) fn beyond_pad(&self, point: glam::Vec2) -> Option<Tile> {
        let (at, _) = of(self).into_iter().find(|&(at, extent)| {
            let (min, max) = extent.corners(at);
            Tile::under(point) == at || point.clamp(min, max) == point
        })?;
        self.grid.links().iter().find_map(|link| {
            (link.from == at)
                .then_some(link.to)
                .or((link.two_way && link.to == at).then_some(link.from))
        })
    }
}

/// Cuts the pads out of `draft`, for the unit of `radius` whose steps `walk` works out.
pub(super) fn cut(
    draft: &mut Draft,
    pads: &[(Tile, Extent)],
    radius: f32,
    walk: impl Fn(&Grid) -> WalkMap,
) -> Pads {
    if pads.is_empty() {
        return Pads::default();
    }
    let before = walk(&draft.grid);
    let covers: Vec<_> = pads.iter().map(|&pad| cover(draft, pad, radius)).collect();
    covers.iter().flatten().for_each(|&cell| _ = draft.grid.set(cell, Terrain::Wall));
    let after = walk(&draft.grid);

    let (mut cut, mut entries) = (Pads::default(), HashMap::<Tile, Vec<Step>>::new());
    let side = before.mover().size.side();
    for (number, (cells, pad)) in covers.iter().zip(pads).enumerate() {
        let over = |cell: &Tile| before.mover().size.footprint(cell.offset(1 - side, 1 - side));
        let places: BTreeSet<_> =
            cells.iter().flat_map(over).filter(|&it| before.is_open(it)).collect();
        cut.touched.extend(places.iter().map(|&place| (place, number)));
        // One way in from each tile is enough, unless a fence parts it.
        let mut steps: Vec<_> =
            places.iter().flat_map(|&it| steps_off(it, &before, &after)).collect();
        steps.sort_by_key(|step| step.cost);
        let mut seen = BTreeSet::new();
        steps.retain(|Step { outside, .. }| {
            seen.insert((outside.x / draft.scale, outside.y / draft.scale, after.region(*outside)))
        });
        cut.rims.push(steps.iter().map(|step| step.outside).collect());
        entries.entry(pad.0).or_default().extend(steps);
    }
    let links = std::mem::take(&mut draft.links);
    for (link, jump) in links {
        let stay = |outside| vec![Step { outside, way: Direction::East, cost: Cost::ZERO }];
        let own = entries.get(&jump.from).filter(|_| !jump.is_step);
        let ways_in = own.cloned().unwrap_or_else(|| stay(link.from));
        let is_on_pad = cut.touched.contains_key(&link.to);
        let ways_out =
            if is_on_pad { cut.ways_off(link.to, &before, &after) } else { stay(link.to) };
        for (into, out) in ways_in.iter().flat_map(|it| ways_out.iter().map(move |out| (it, out))) {
            let cost = into.cost + link.cost + out.cost;
            draft.links.push((Link { from: into.outside, to: out.outside, cost, ..link }, jump));
        }
    }
    cut
}

/// The cells that a pad takes away.
fn cover(draft: &Draft, (tile, extent): (Tile, Extent), radius: f32) -> Vec<Tile> {
    let Draft { grid, scale, .. } = draft;
    let is_open = |cell: &Tile| grid.terrain(*cell).is_open();
    let size = [grid.width(), grid.height()];
    let touched: Vec<_> = match scale {
        1 => tiles_between(extent.tiles(tile, 0.15), size[0], size[1]).filter(is_open).collect(),
        _ => touching(extent.corners(tile), radius, *scale, size).filter(is_open).collect(),
    };
    // One that lies flat on a wall is touched from the tile before it.
    let own = || super::cells_in(tile, *scale).filter(is_open).collect();
    if touched.is_empty() { own() } else { touched }
}

fn steps_off(place: Tile, before: &WalkMap, after: &WalkMap) -> impl Iterator<Item = Step> {
    Direction::ALL.into_iter().filter_map(move |way| {
        let outside = Some(place.step(way)).filter(|&cell| after.is_open(cell))?;
        Some(Step { outside, way, cost: before.step_cost(place, outside)? })
    })
}

impl Pads {
    /// For a unit that has arrived on a pad, the first way off it in each direction and to each region.
    fn ways_off(&self, arrival: Tile, before: &WalkMap, after: &WalkMap) -> Vec<Step> {
        let (mut ways, mut seen) = (BTreeMap::new(), HashSet::from([arrival]));
        let mut pending = VecDeque::from([(arrival, Cost::ZERO)]);
        while let Some((place, paid)) = pending.pop_front() {
            for step in steps_off(place, before, after) {
                let step = Step { cost: paid + step.cost, ..step };
                ways.entry((step.way as u8, after.region(step.outside))).or_insert(step);
            }
            for next in
                Direction::ALL.into_iter().filter(|it| !it.is_diagonal()).map(|it| place.step(it))
            {
                let is_same_pad = self.touched.get(&next) == self.touched.get(&arrival);
                let cost =
                    before.step_cost(place, next).filter(|_| is_same_pad && seen.insert(next));
                pending.extend(cost.map(|cost| (next, paid + cost)));
            }
        }
        ways.into_values().collect()
    }
}
