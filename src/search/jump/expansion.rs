//! Finds and opens the jump points that follow one.

use super::{Jump, Nodes, OpenList, Parent, stops::Stops};
use crate::grid::{Cost, Direction, Directions, Place, WalkMap};

/// A sweep is listed as open after this many steps, so that one that leads away from the goal
/// goes no further, and the work for one node is bounded.
const MAX_SWEEP: usize = 16;
/// Passing this many tiles in straight runs takes about as long as closing one in A*.
const TILES_PER_NODE: usize = 512;
/// What a run costs however short it is, and what a step of a sweep costs, in tiles.
const TILES_PER_RUN: usize = 128;
const TILES_PER_STEP: usize = 48;

/// The work on one closed jump point.
pub(super) struct Expansion<'search, H> {
    pub(super) map: &'search WalkMap,
    pub(super) stops: &'search Stops,
    pub(super) h: &'search H,
    pub(super) nodes: &'search mut Nodes,
    pub(super) open: &'search mut OpenList<Jump>,
    /// Where the jump point is in the closed list.
    pub(super) parent: u32,
    pub(super) passed: usize,
}

impl<H: Fn(Place) -> Cost> Expansion<'_, H> {
    /// Jumps every way that is worth it, and tells how many nodes of a budget that took.
    #[inline(always)]
    pub(super) fn jump_from(mut self, from: Place, g: Cost) -> usize {
        let (map, turns) = (self.map, &self.stops.turns);
        let ways = match self.nodes.arrival(from) {
            Some(arrival) if self.stops.at(from.index()) != Directions::ALL => {
                turns.onward(map.surroundings_at(from.index()), arrival)
            }
            _ => self.take_uneven_steps(from, g),
        };
        let ways = ways.and(self.stops.leads.at(from));
        for way in ways.without(turns.sweeps) {
            self.run(from, g, way);
        }
        for way in ways.and(turns.sweeps) {
            self.sweep(from, g, way);
        }
        for hop in map.hops().leaving(from.tile()).iter().filter(|hop| map.can_take(hop)) {
            self.open_if_cheaper(map.place(hop.to), g + hop.cost, Parent::None);
        }
        1 + self.passed / TILES_PER_NODE
    }

    /// Takes the steps on or onto uneven ground, and gives the other ways. All uneven ground is
    /// ringed with stops, so no jump along those meets any.
    #[inline(always)]
    fn take_uneven_steps(&mut self, from: Place, g: Cost) -> Directions {
        let (costs, even) = (self.map.costs(), self.stops.even_cost);
        let mut others = Directions::NONE;
        for way in self.map.steps_at(from.index()) {
            let next = self.map.walk(from, way, 1);
            let (here, there) = (costs[from.index()], costs[next.index()]);
            if here == even && there == even {
                others = others.or(Directions::only(way));
            } else {
                self.open_if_cheaper(next, g + Cost::of_step(way, here, there), Parent::Step(way));
            }
        }
        others
    }

    /// Runs straight to the next jump point, unless a wall comes first.
    #[inline(always)]
    fn run(&mut self, from: Place, g: Cost, way: Direction) {
        let steps = self.stops.lane(way).run_from(from.tile());
        self.passed += TILES_PER_RUN + steps as usize;
        let end = self.map.walk(from, way, steps as i64);
        if self.stops.leads.is_sure(from, way) || self.map.costs()[end.index()] != 0 {
            let cost = Cost(Cost::STRAIGHT.0 * u64::from(self.stops.even_cost) * steps);
            self.open_if_cheaper(end, g + cost, Parent::Step(way));
        }
    }

    /// Steps along `way`, with a run to either side from each tile.
    #[inline(always)]
    fn sweep(&mut self, mut place: Place, mut g: Cost, way: Direction) {
        let (map, branch, even) = (self.map, self.stops.turns.branch, self.stops.even_cost);
        let sides = Directions::only(way.turned(-branch)).or(Directions::only(way.turned(branch)));
        for steps in 1..MAX_SWEEP + 1 {
            (place, g) = (map.walk(place, way, 1), g + Cost::of_step(way, even, even));
            self.passed += TILES_PER_STEP;
            if steps == MAX_SWEEP || self.stops.at(place.index()).contains(way) {
                return self.open_if_cheaper(place, g, Parent::Step(way));
            }
            let leads = self.stops.leads.at(place);
            for side in leads.and(sides) {
                self.run(place, g, side);
            }
            if !leads.contains(way) {
                return;
            }
        }
    }

    #[inline(always)]
    fn open_if_cheaper(&mut self, place: Place, g: Cost, arrival: Parent) {
        if self.nodes.would_improve(place, g) {
            self.nodes.set(place, g, arrival);
            self.open.push(g + (self.h)(place), Jump { place, parent: self.parent });
        }
    }
}
