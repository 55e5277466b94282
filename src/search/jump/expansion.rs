//! Finds and opens the jump points that follow one.

use super::{Estimate, Jump, Nodes, OpenList, Parent, stops::Stops};
use crate::grid::{Cost, Direction, Directions, Tile, WalkMap};

/// A sweep is listed as open after this many steps, so that one that leads away from the goal
/// goes no further, and the work for one node is bounded.
const MAX_SWEEP: usize = 16;
/// Passing this many tiles in straight runs takes about as long as closing one in A*.
const TILES_PER_NODE: usize = 512;
/// What a run costs however short it is, in tiles.
const TILES_PER_RUN: usize = 96;

/// The work on one closed jump point.
pub(super) struct Expansion<'search> {
    pub(super) map: &'search WalkMap,
    pub(super) stops: &'search Stops,
    pub(super) estimate: &'search Estimate,
    pub(super) nodes: &'search mut Nodes,
    pub(super) open: &'search mut OpenList<Jump>,
    /// Where the jump point is in the closed list.
    pub(super) parent: u32,
    pub(super) passed: usize,
}

impl Expansion<'_> {
    /// Jumps every way that is worth it, and tells how many nodes of a budget that took.
    #[inline(always)]
    pub(super) fn jump_from(mut self, tile: Tile, g: Cost) -> usize {
        let (map, turns) = (self.map, &self.stops.turns);
        let index = map.layout().index(tile);
        let ways = match self.nodes.arrival(tile) {
            Some(arrival) if self.stops.at(index) != Directions::ALL => {
                turns.onward(map.surroundings_at(index), arrival)
            }
            _ => map.steps_at(index),
        };
        let terrain = map.costs()[index];
        for way in Directions(ways.0 & !turns.sweeps.0) {
            self.run(tile, terrain, g, way);
        }
        for way in ways.and(turns.sweeps) {
            self.sweep(tile, terrain, g, way);
        }
        for hop in map.hops().leaving(tile).iter().filter(|hop| map.can_take(hop)) {
            self.open_if_cheaper(hop.to, g + hop.cost, Parent::None);
        }
        1 + self.passed / TILES_PER_NODE
    }

    /// Runs straight to the next jump point, unless a wall comes first.
    #[inline(always)]
    fn run(&mut self, from: Tile, terrain: u8, g: Cost, way: Direction) {
        let steps = self.stops.lane(way).run_from(from);
        self.passed += TILES_PER_RUN + steps as usize;
        let (dx, dy) = way.offset();
        let end = from.offset(dx * steps, dy * steps);
        let end_terrain = self.map.costs()[self.map.layout().index(end)];
        if end_terrain != 0 {
            let between = Cost::STRAIGHT.0 * u64::from(self.stops.even_cost) * (steps as u64 - 1);
            let ends = Cost::of_step(Direction::East, terrain, end_terrain);
            self.open_if_cheaper(end, g + ends + Cost(between), Parent::Step(way));
        }
    }

    /// Steps along `way`, with a run to either side from each tile.
    #[inline(always)]
    fn sweep(&mut self, mut tile: Tile, mut terrain: u8, mut g: Cost, way: Direction) {
        let (map, branch) = (self.map, self.stops.turns.branch);
        let (left, right) = (way.turned(-branch), way.turned(branch));
        for steps in 1..=MAX_SWEEP {
            tile = tile.step(way);
            let index = map.layout().index(tile);
            g += Cost::of_step(way, terrain, map.costs()[index]);
            terrain = map.costs()[index];
            if steps == MAX_SWEEP || self.stops.at(index).contains(way) {
                return self.open_if_cheaper(tile, g, Parent::Step(way));
            }
            self.run(tile, terrain, g, left);
            self.run(tile, terrain, g, right);
            if !map.steps_at(index).contains(way) {
                return;
            }
        }
    }

    #[inline(always)]
    fn open_if_cheaper(&mut self, tile: Tile, g: Cost, arrival: Parent) {
        if self.nodes.would_improve(tile, g) {
            self.nodes.set(tile, g, arrival);
            self.open.push(g + self.estimate.h(tile), Jump { tile, parent: self.parent });
        }
    }
}
