//! The route that completes a game: Dijkstra's search over cells and inventories.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    fmt, iter,
};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{
    Spot, Thing,
    entries::Entry,
    inventory::{Inventories, Inventory},
    rooms::Rooms,
    soft_locks::Deed,
    ways::Way,
};
use crate::grid::{Cost, Tile};

/// How many nodes the search for the quickest route may reach, and then that for any route.
const BUDGETS: [usize; 2] = [1 << 20, 1 << 22];
/// Maps differ in their cells, so the search counts time, in millionths of a second.
const PER_SECOND: f64 = 1e6;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Solution {
    pub seconds: f64,
    /// Whether no other route is quicker. With very many keys, that is not worked out.
    pub is_quickest: bool,
    pub steps: Vec<Step>,
    /// Each stretch of it that is walked, with its level.
    #[serde(skip)]
    pub walks: Vec<(usize, Vec<Tile>)>,
}

/// A key, door, warp or goal on the route.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Step {
    /// Since the start.
    pub seconds: f64,
    pub level: String,
    pub at: Tile,
    pub action: String,
}

#[derive(Clone, Copy)]
struct Node {
    spot: Spot,
    inventory: Inventory,
    time: u64,
    parent: Option<u32>,
    warp: Option<Thing>,
}

impl Solution {
    pub(super) fn find(
        rooms: &Rooms,
        entry: &Entry,
        inventories: &mut Inventories,
    ) -> Option<Self> {
        let mut ways = FxHashMap::<Spot, Vec<&Way>>::default();
        for way in &rooms.ways {
            way.from.iter().for_each(|&spot| ways.entry(spot).or_default().push(way));
        }
        let mut by = |is_quickest| {
            let route = search(rooms, &ways, entry, inventories, is_quickest)?;
            Some(Self::of(rooms, &route, is_quickest))
        };
        by(true).or_else(|| by(false))
    }

    fn of(rooms: &Rooms, route: &[Node], is_quickest: bool) -> Self {
        let (world, first) = (rooms.world, route[0].spot.level);
        let (mut steps, mut seen, mut walks) =
            (Vec::new(), HashSet::new(), Vec::<(_, Vec<_>)>::new());
        for &Node { spot: Spot { level, cell }, time, warp, .. } in route {
            let (floor, seconds) = (&rooms.floors[level], (time as f64 / 1e3).round() / 1e3);
            let met = floor.patch(cell).things.iter().chain(&floor.patch(cell).goal);
            steps.extend(warp.iter().chain(met.filter(|&&it| seen.insert(it))).map(|&thing| {
                Step {
                    seconds,
                    level: world.levels[thing.level()].name.clone(),
                    at: thing.marker(world).at,
                    action: Deed::Use(thing).in_words(world, first),
                }
            }));
            match walks.last_mut().filter(|walk| walk.0 == level && warp.is_none()) {
                Some(walk) => walk.1.push(floor.footing.tile_of(cell)),
                None => walks.push((level, vec![floor.footing.tile_of(cell)])),
            }
        }
        Self { seconds: steps.last().map_or(0.0, |step| step.seconds), is_quickest, steps, walks }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = if self.is_quickest { "The quickest" } else { "One" };
        write!(f, "{which} route to the goal takes {:.2} s", self.seconds)
    }
}

/// Unless it is to be the quickest, it goes on from whatever it has last taken or opened.
fn search(
    rooms: &Rooms,
    ways: &FxHashMap<Spot, Vec<&Way>>,
    entry: &Entry,
    inventories: &mut Inventories,
    is_quickest: bool,
) -> Option<Vec<Node>> {
    let patch = |spot: Spot| rooms.floors[spot.level].patch(spot.cell);
    let (mut nodes, mut open, mut best) = (Vec::new(), BinaryHeap::new(), FxHashMap::default());
    let mut next: Vec<_> = (entry.spots.iter())
        .map(|&spot| Node {
            spot,
            inventory: Inventory::default(),
            time: 0,
            parent: None,
            warp: None,
        })
        .collect();
    while nodes.len() < BUDGETS[usize::from(!is_quickest)] {
        for mut node in next.drain(..) {
            let through = inventories.enter(node.inventory, node.warp.as_slice());
            let after = through.and_then(|it| inventories.enter(it, &patch(node.spot).things));
            let Some(inventory) = after.or(node.parent.is_none().then_some(node.inventory)) else {
                continue;
            };
            let known = best.entry((node.spot, inventory)).or_insert(u64::MAX);
            if node.time < *known {
                (*known, node.inventory) = (node.time, inventory);
                let progress = if is_quickest { 0 } else { inventories.deeds(inventory).len() };
                open.push((progress, Reverse(node.time), nodes.len() as u32));
                nodes.push(node);
            }
        }
        let index = open.pop()?.2;
        let Node { spot, inventory, time, .. } = nodes[index as usize];
        if patch(spot).goal.is_some() {
            let back = iter::successors(Some(nodes[index as usize]), |it| {
                Some(nodes[it.parent? as usize])
            });
            return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        if best[&(spot, inventory)] == time {
            let floor = &rooms.floors[spot.level];
            let to = |spot, cost, warp| {
                let time = time + (floor.footing.seconds(cost) * PER_SECOND).round() as u64;
                Node { spot, inventory, time, parent: Some(index), warp }
            };
            let walked = floor.steps(spot.cell).chain(floor.hops(spot.cell));
            next.extend(walked.map(|(cell, cost)| to(Spot { cell, ..spot }, cost, None)));
            let step = Cost(Cost::STRAIGHT.0 * floor.footing.scale as u64);
            for way in ways.get(&spot).into_iter().flatten() {
                next.extend(way.to.iter().map(|&spot| to(spot, step, way.warp)));
            }
        }
    }
    None
}
