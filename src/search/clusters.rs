//! The cluster heuristic's table: distances between blocks of tiles.
//!
//! A cluster is a connected part of a square block. Walks are measured from centre to centre, so
//! the table sees around walls, but can be too high.

use super::open_list::OpenList;
use crate::grid::{Cost, Layout, Revision, Tile, WalkMap};

const NO_CLUSTER: u32 = u32::MAX;

/// The middle of a cluster, and its mean terrain cost.
struct Centre {
    tile: Tile,
    terrain: u64,
}

/// A way from one cluster into another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Passage {
    to: u32,
    from: u32,
    cost: Cost,
}

/// The clusters of one map, and how far each is from the goals.
#[derive(Clone, Debug, Default)]
pub(super) struct Clusters {
    made_for: Option<Revision>,
    layout: Layout,
    of_tile: Vec<u32>,
    /// In order.
    passages: Vec<Passage>,
    distances: Vec<Option<Cost>>,
    open: OpenList<u32>,
}

impl Clusters {
    /// Works out the row of the table that these goals need.
    pub(super) fn aim(&mut self, map: &WalkMap, goals: &[Tile]) {
        if self.made_for.replace(map.revision()) != Some(map.revision()) {
            let centres = self.divide(map);
            self.connect(map, &centres);
            self.distances = vec![None; centres.len()];
        }
        self.distances.fill(None);
        self.open.clear();
        for &goal in goals.iter().filter(|&&goal| map.is_open(goal)) {
            self.open.push(Cost::ZERO, self.of(goal));
        }
        while let Some((distance, cluster)) = self.open.pop() {
            if self.distances[cluster as usize].is_none() {
                self.distances[cluster as usize] = Some(distance);
                let rest = &self.passages[self.passages.partition_point(|it| it.to < cluster)..];
                for passage in rest.iter().take_while(|it| it.to == cluster) {
                    self.open.push(distance + passage.cost, passage.from);
                }
            }
        }
    }

    /// The distance from the cluster of `tile` to that of a goal, or 0 if there is no way.
    pub(super) fn h(&self, tile: Tile) -> Cost {
        self.distances.get(self.of(tile) as usize).copied().flatten().unwrap_or_default()
    }

    fn of(&self, tile: Tile) -> u32 {
        self.of_tile[self.layout.index(tile)]
    }

    fn divide(&mut self, map: &WalkMap) -> Vec<Centre> {
        let layout = map.layout();
        let side = (layout.width.max(layout.height) / 32).clamp(4, 32);
        let block = |tile: Tile| (tile.x / side, tile.y / side);
        (self.layout, self.of_tile) = (layout, vec![NO_CLUSTER; layout.len()]);
        let (mut centres, mut pending, mut members) = (Vec::new(), Vec::new(), Vec::new());
        for seed in open_tiles(map) {
            pending.push(seed);
            while let Some(tile) = pending.pop() {
                if self.of(tile) == NO_CLUSTER {
                    self.of_tile[layout.index(tile)] = centres.len() as u32;
                    members.push(tile);
                    let neighbours = map.steps(tile).map(|way| tile.step(way));
                    pending.extend(neighbours.filter(|&next| block(next) == block(seed)));
                }
            }
            centres.extend(Centre::of(map, &members));
            members.clear();
        }
        centres
    }

    fn connect(&mut self, map: &WalkMap, centres: &[Centre]) {
        let centre = |tile: Tile| &centres[self.of(tile) as usize];
        let passage = |from, to, cost| Passage { to: self.of(to), from: self.of(from), cost };
        let mut passages = Vec::new();
        for from in open_tiles(map) {
            let neighbours = map.steps(from).map(|way| from.step(way));
            for to in neighbours.filter(|&to| self.of(to) != self.of(from)) {
                let (here, there) = (centre(from), centre(to));
                let cost = (here.walk_to(there.tile) + there.walk_to(here.tile)).0 / 2;
                passages.push(passage(from, to, Cost(cost)));
            }
        }
        for hop in map.hops().all().iter().filter(|hop| map.can_take(hop)) {
            let walks = centre(hop.from).walk_to(hop.from) + centre(hop.to).walk_to(hop.to);
            passages.push(passage(hop.from, hop.to, walks + hop.cost));
        }
        passages.sort_unstable();
        passages.dedup_by_key(|passage| (passage.to, passage.from));
        self.passages = passages;
    }
}

impl Centre {
    fn of(map: &WalkMap, members: &[Tile]) -> Option<Self> {
        let mean = |value: &dyn Fn(Tile) -> i32| {
            let sum: i32 = members.iter().map(|&tile| value(tile)).sum();
            (sum + members.len() as i32 / 2).checked_div(members.len() as i32)
        };
        let terrain = mean(&|tile| map.terrain_cost(tile).map_or(0, i32::from))? as u64;
        Some(Self { tile: Tile::new(mean(&|tile| tile.x)?, mean(&|tile| tile.y)?), terrain })
    }

    fn walk_to(&self, tile: Tile) -> Cost {
        Cost(Cost::octile(self.tile, tile).0 * self.terrain)
    }
}

fn open_tiles(map: &WalkMap) -> impl Iterator<Item = Tile> {
    let open = (0..map.costs().len()).filter(|&index| map.costs()[index] > 0);
    open.map(|index| map.layout().tile(index))
}
