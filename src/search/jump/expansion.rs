//! Finds and opens the jump points that follow one.
//!
//! Most of a search's time would go on waiting for memory. So all of a point's jumps are made
//! before any is looked at, and what they will need is fetched meanwhile.

use super::{
    GoalLines, OpenList, Point, PointId, Points,
    run_ends::RunEnds,
    stops::Cell,
    turns::{self, Turns},
};
use crate::{
    grid::{Cost, Direction, Directions, Place, WalkMap},
    search::{estimator::Estimator, prefetch::prefetch},
};

/// A sweep whose F has risen by this many steps is listed as open, and may never go on.
const MAX_DETOUR: u64 = 2;
/// This many steps of a sweep take about as long as closing a tile in A*, as do two landings.
const STEPS_PER_NODE: usize = 8;

/// Where a jump ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    place: Place,
    /// G there is this, and `per_terrain` times the terrain cost there, which is yet to be read.
    g: Cost,
    per_terrain: u32,
    arrival: Option<Direction>,
}

/// The work on one closed jump point.
pub(super) struct Expansion<'search, H> {
    pub(super) map: &'search WalkMap,
    pub(super) turns: &'search Turns,
    pub(super) run_ends: &'search [RunEnds; 4],
    pub(super) cells: &'search mut [Cell],
    pub(super) goal_lines: GoalLines,
    pub(super) heuristic: &'search H,
    pub(super) points: &'search mut Points,
    pub(super) open: &'search mut OpenList<PointId>,
    pub(super) landings: &'search mut Vec<Landing>,
    /// The jump point, and its F.
    pub(super) parent: PointId,
    pub(super) f: Cost,
}

impl<H: Estimator> Expansion<'_, H> {
    /// Jumps every way that is worth it, and tells how many nodes of a budget that took.
    #[inline(always)]
    pub(super) fn jump_from(mut self, from: Place, point: Point, cell: Cell) -> usize {
        let (map, g) = (self.map, point.g());
        // Where jumps are short, they and the next ones end in these rows.
        let row = map.layout().stride() as isize;
        for offset in [row, -row, 2 * row, -2 * row, 3 * row, -3 * row, 4, -4] {
            self.prefetch(from.index().wrapping_add_signed(offset));
        }
        self.landings.clear();
        let ways = match point.arrival() {
            Some(arrival) if cell.stops != Directions::ALL => self.turns.onward(cell.open, arrival),
            arrival => {
                for hop in map.hops().leaving(from.tile()).iter().filter(|hop| map.can_take(hop)) {
                    self.head_for(map.place(hop.to), g + hop.cost, 0, None);
                }
                let around = map.layout().around(self.cells, from.index()).map(|it| it.terrain);
                let onward =
                    |it| turns::worth_taking(map.mover().corners, cell.terrain, around, it);
                arrival.map_or(Directions::ALL, onward).and(map.steps_amid(cell.open))
            }
        };
        let ways = ways.and(self.leads(from, cell));
        for way in ways.without(self.turns.sweeps) {
            self.run(from, g, cell.terrain, way);
        }
        let mut steps = 0;
        for way in ways.and(self.turns.sweeps) {
            steps += self.sweep(from, g, cell.terrain, way);
        }
        self.land();
        1 + self.landings.len() / 2 + steps / STEPS_PER_NODE
    }

    /// Runs straight to the next jump point, or wall.
    #[inline(always)]
    fn run(&mut self, from: Place, g: Cost, terrain: u8, way: Direction) {
        let steps = self.run_ends[way as usize / 2].run_from(from.tile());
        let half = Cost::STRAIGHT.0 / 2 * steps;
        let end = self.map.walk(from, way, steps as i64);
        self.head_for(end, g + Cost(half * u64::from(terrain)), half as u32, Some(way));
    }

    /// Steps along `way`, with a run to either side from each tile, and tells how far it went.
    #[inline(always)]
    fn sweep(&mut self, mut place: Place, from_g: Cost, terrain: u8, way: Direction) -> usize {
        let limit = self.f + Cost(MAX_DETOUR * Cost::STRAIGHT.0 * u64::from(terrain));
        let (sides, mut steps, mut looks) = (self.turns.sides(way), 0, true);
        loop {
            (place, steps) = (self.map.walk(place, way, 1), steps + 1);
            let cell = self.cells[place.index()];
            let g = || from_g + Cost(Cost::of_step(way, terrain, cell.terrain).0 * steps as u64);
            if cell.stops.contains(way) {
                self.head_for(place, g(), 0, Some(way));
                return steps;
            }
            let sides = self.leads(place, cell).and(sides);
            if sides != Directions::NONE {
                // Noted, so that a dearer sweep ends here and does not make the same runs.
                let point = Point::new(place.tile(), g(), Some(way), self.parent);
                let Some(id) = self.points.improve(&mut self.cells[place.index()], point) else {
                    return steps;
                };
                // H is in another table, and every other time is often enough to wait for it.
                looks = !looks;
                if looks
                    && let f = g() + self.heuristic.h(place)
                    && f >= limit
                {
                    self.open.push(f, id);
                    return steps;
                }
                self.points.all[id as usize].close();
                for side in sides {
                    self.run(place, g(), terrain, side);
                }
            }
            if !cell.leads.contains(way) {
                return steps;
            }
        }
    }

    #[inline(always)]
    fn head_for(&mut self, place: Place, g: Cost, per_terrain: u32, arrival: Option<Direction>) {
        self.prefetch(place.index());
        self.landings.push(Landing { place, g, per_terrain, arrival });
    }

    /// Opens the end of each jump, or gives it a new parent if this way is cheaper.
    #[inline(always)]
    fn land(&mut self) {
        for &Landing { place, g, per_terrain, arrival } in &*self.landings {
            let cell = &mut self.cells[place.index()];
            let g = g + Cost(u64::from(per_terrain) * u64::from(cell.terrain));
            if cell.terrain != 0
                && let Some(id) =
                    self.points.improve(cell, Point::new(place.tile(), g, arrival, self.parent))
            {
                self.open.push(g + self.heuristic.h(place), id);
            }
        }
    }

    #[inline(always)]
    fn leads(&self, place: Place, cell: Cell) -> Directions {
        cell.leads.or(self.goal_lines.runs_from(place.tile()))
    }

    #[inline(always)]
    fn prefetch(&self, index: usize) {
        prefetch(self.cells, index);
        self.heuristic.prefetch(index);
    }
}
