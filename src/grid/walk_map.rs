//! The grid as one kind of mover finds it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{
    Census, Cost, Direction, Directions, Grid, Hop, Hops, Layout, Mover, Place, Region, Strides,
    Tile, clearance, regions::Regions,
};

/// Where a [`Mover`] fits on a [`Grid`], which steps it may take, and what they cost.
///
/// A large mover walks on the terrain of its top-left tile.
#[derive(Clone, Debug)]
pub struct WalkMap {
    mover: Mover,
    layout: Layout,
    strides: Strides,
    /// Terrain cost per tile, 0 where the mover does not fit.
    costs: Vec<u8>,
    /// The directions in which each tile has an open neighbour.
    surroundings: Vec<Directions>,
    /// The steps that the corner rule allows in each of the possible surroundings.
    steps_amid: [Directions; 256],
    hops: Hops,
    hops_back: Hops,
    regions: Regions,
    census: Census,
    revision: Revision,
}

/// Names one state of one map, so that what was worked out from it can tell when it is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl WalkMap {
    /// Works out the steps of `mover` on all of `grid`.
    pub fn new(grid: &Grid, mover: Mover) -> Self {
        let layout = Layout { width: grid.width(), height: grid.height() };
        let costs = clearance::all_costs(grid, mover, layout);
        Self {
            mover,
            layout,
            strides: Strides::new(layout),
            surroundings: surroundings(layout, &costs),
            steps_amid: std::array::from_fn(|open| mover.corners.steps(Directions(open as u8))),
            hops: Hops::forwards(grid.links()),
            hops_back: Hops::backwards(grid.links()),
            regions: Regions::new(layout, &costs, mover.corners),
            census: Census::of(&costs),
            revision: Revision::new(),
            costs,
        }
    }

    /// Catches up with a change to the terrain of one tile of `grid`. Changed links need a new map.
    pub fn refresh(&mut self, grid: &Grid, tile: Tile) {
        self.refresh_and(grid, tile, |_, _, _| ());
    }

    /// Whom this map is for.
    pub fn mover(&self) -> Mover {
        self.mover
    }

    /// The terrain cost under a mover on `tile`, or `None` where it does not fit.
    #[inline]
    pub fn terrain_cost(&self, tile: Tile) -> Option<u8> {
        let cost = self.layout.contains(tile).then(|| self.costs[self.layout.index(tile)]);
        cost.filter(|&cost| cost > 0)
    }

    /// Whether the mover fits on `tile`.
    #[inline]
    pub fn is_open(&self, tile: Tile) -> bool {
        self.terrain_cost(tile).is_some()
    }

    /// The directions in which the mover may leave `tile`.
    #[inline]
    pub fn steps(&self, tile: Tile) -> Directions {
        if self.is_open(tile) { self.steps_at(self.layout.index(tile)) } else { Directions::NONE }
    }

    /// The cost of walking to a neighbour, or `None` if the step is not allowed.
    #[inline]
    pub fn step_cost(&self, from: Tile, to: Tile) -> Option<Cost> {
        let (way, cost) = (Direction::between(from, to)?, self.terrain_cost(from)?);
        let index = self.layout.index(from);
        let step = Cost::of_step(way, cost, self.costs[self.layout.step(index, way)]);
        self.steps_at(index).contains(way).then_some(step)
    }

    /// The cost of the cheapest usable link between two tiles.
    pub fn link_cost(&self, from: Tile, to: Tile) -> Option<Cost> {
        let hops = self.hops.leaving(from).iter().filter(|hop| hop.to == to && self.can_take(hop));
        hops.map(|hop| hop.cost).min()
    }
}

/// The view of searches, which work on places in a [`Layout`].
impl WalkMap {
    /// Refreshes, and reports each tile whose cost changed, with the cost it had.
    pub(crate) fn refresh_and(
        &mut self,
        grid: &Grid,
        tile: Tile,
        mut changed: impl FnMut(&Self, Tile, u8),
    ) {
        let (size, layout) = (self.mover.size, self.layout);
        let first = grid.clamp(tile).offset(1 - size.side(), 1 - size.side());
        for tile in size.footprint(first).filter(|&tile| layout.contains(tile)) {
            let (old, new) =
                (self.costs[layout.index(tile)], clearance::cost_at(grid, self.mover, tile));
            if old != new {
                self.set_cost(tile, new);
                changed(self, tile, old);
            }
        }
    }

    fn set_cost(&mut self, tile: Tile, cost: u8) {
        let index = self.layout.index(tile);
        let old = std::mem::replace(&mut self.costs[index], cost);
        self.census.change(old, cost);
        self.revision = Revision::new();
        match (old, cost) {
            (0, _) => self.regions.open(tile),
            (_, 0) => self.regions.block(tile),
            _ => return,
        }
        for direction in Direction::ALL {
            let seen_from_there = Directions::only(direction.turned(4));
            self.surroundings[self.layout.step(index, direction)].0 ^= seen_from_there.0;
        }
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub(crate) fn place(&self, tile: Tile) -> Place {
        Place::new(self.layout, tile)
    }

    /// The place so many steps away, whatever lies between.
    #[inline(always)]
    pub(crate) fn walk(&self, from: Place, way: Direction, steps: i64) -> Place {
        self.strides.walk(from, way, steps)
    }

    /// The terrain cost of every tile, 0 where the mover does not fit.
    #[inline]
    pub(crate) fn costs(&self) -> &[u8] {
        &self.costs
    }

    /// The directions in which each tile of the map has an open neighbour.
    #[inline]
    pub(crate) fn surroundings(&self) -> &[Directions] {
        &self.surroundings
    }

    /// The same for one tile.
    #[inline]
    pub(crate) fn surroundings_at(&self, index: usize) -> Directions {
        self.surroundings[index]
    }

    /// Whether `tile` and all eight around it are open.
    #[inline]
    pub(crate) fn is_roomy(&self, tile: Tile) -> bool {
        self.is_open(tile) && self.surroundings[self.layout.index(tile)] == Directions::ALL
    }

    /// The steps from an open tile.
    #[inline]
    pub(crate) fn steps_at(&self, index: usize) -> Directions {
        self.steps_amid(self.surroundings_at(index))
    }

    /// The steps from an open tile that has open neighbours in these directions.
    #[inline]
    pub(crate) fn steps_amid(&self, open: Directions) -> Directions {
        self.steps_amid[usize::from(open.0)]
    }

    /// The links, as a walker takes them.
    #[inline]
    pub(crate) fn hops(&self) -> &Hops {
        &self.hops
    }

    /// The links, as a search that starts from the goal follows them.
    pub(crate) fn hops_back(&self) -> &Hops {
        &self.hops_back
    }

    /// Whether the mover fits at both ends.
    pub(crate) fn can_take(&self, hop: &Hop) -> bool {
        self.is_open(hop.from) && self.is_open(hop.to)
    }

    pub(crate) fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The region of an open tile.
    #[inline]
    pub(crate) fn region(&self, tile: Tile) -> Option<Region> {
        self.regions.at(tile)
    }

    #[inline]
    pub(crate) fn census(&self) -> &Census {
        &self.census
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }
}

/// One pass over the map for each direction, which the compiler does many tiles at a time.
fn surroundings(layout: Layout, costs: &[u8]) -> Vec<Directions> {
    let mut all = vec![Directions::NONE; costs.len()];
    let first = layout.index(Tile::new(0, 0));
    for direction in Direction::ALL {
        let neighbours = &costs[layout.step(first, direction)..];
        for (open, &cost) in all[first..].iter_mut().zip(neighbours) {
            open.0 |= if cost > 0 { Directions::only(direction).0 } else { 0 };
        }
    }
    all
}
