//! The jump points of a map, and which ways lead to one.

use std::iter;

use super::{leads, run_ends::RunEnds, turns::Turns};
use crate::grid::{Direction, Directions, Tile, WalkMap};

const RUNS: [Direction; 4] = [Direction::East, Direction::South, Direction::West, Direction::North];

/// All that a jump needs to know of a tile, in one read.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub(super) struct Cell {
    /// The terrain cost, or 0 where the mover does not fit.
    pub(super) terrain: u8,
    /// The directions in which it has an open neighbour.
    pub(super) open: Directions,
    /// The directions of arrival that stop here.
    pub(super) stops: Directions,
    /// The sweeps that can leave it, and the runs that end at a jump point. Most runs would end at
    /// a wall, and need not be made.
    pub(super) leads: Directions,
    /// Where a search last kept its point.
    pub(super) ticket: u32,
}

/// Where jumps stop. That depends only on a tile's neighbours, so an edit changes nine tiles.
///
/// Jumps stop from every side at goals, at the entrances of links, and beside terrain of another
/// cost. So a jump of more than one step is all on one terrain.
#[derive(Clone, Debug)]
pub(super) struct Stops {
    pub(super) turns: Turns,
    pub(super) cells: Vec<Cell>,
    /// The stops again for straight runs, with walls.
    pub(super) run_ends: [RunEnds; 4],
    /// Each goal, and the arrivals that stop there anyway.
    goals: Vec<(Tile, Directions)>,
}

impl Stops {
    pub(super) fn new(map: &WalkMap) -> Self {
        let (layout, turns) = (map.layout(), Turns::new(map.mover().corners));
        let stops = all_stops(map, &turns);
        let leads = leads::all(map, &stops, turns.sweeps);
        let facts = iter::zip(map.costs(), map.surroundings()).zip(&stops).zip(leads);
        let cell =
            |(((&terrain, &open), &stops), leads)| Cell { terrain, open, stops, leads, ticket: 0 };
        Self {
            cells: facts.map(cell).collect(),
            run_ends: RUNS.map(|way| RunEnds::new(layout, &stops, way)),
            goals: Vec::new(),
            turns,
        }
    }

    /// Catches up with a change to the cost of `tile`.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile) {
        self.set_goals(map, &[]);
        let (layout, costs) = (map.layout(), map.costs());
        let block = iter::once(tile).chain(Direction::ALL.map(|way| tile.step(way)));
        for tile in block.filter(|&tile| layout.contains(tile)) {
            let index = layout.index(tile);
            let (terrain, open) = (costs[index], map.surroundings_at(index));
            let stops_all = terrain == 0
                || layout.around(costs, index).into_iter().any(|it| is_uneven(terrain, it))
                || !map.hops().leaving(tile).is_empty();
            self.set(map, tile, self.turns.forcing(open).or(Directions::ALL.only_if(stops_all)));
            self.cells[index] = Cell { terrain, open, ..self.cells[index] };
            leads::refresh(map, &mut self.cells, self.turns.sweeps, index);
        }
    }

    /// Makes every jump stop at these open tiles, which differ, instead of the last ones.
    pub(super) fn set_goals(&mut self, map: &WalkMap, goals: &[Tile]) {
        while let Some((goal, stops)) = self.goals.pop() {
            self.set(map, goal, stops);
        }
        for &goal in goals {
            let stops = self.set(map, goal, Directions::ALL);
            self.goals.push((goal, stops));
        }
    }

    /// Gives what was there before.
    #[inline(always)]
    fn set(&mut self, map: &WalkMap, tile: Tile, stops: Directions) -> Directions {
        let old = std::mem::replace(&mut self.cells[map.layout().index(tile)].stops, stops);
        if old != stops {
            for (ends, way) in self.run_ends.iter_mut().zip(RUNS) {
                ends.set(tile, stops.contains(way));
            }
        }
        old
    }
}

fn all_stops(map: &WalkMap, turns: &Turns) -> Vec<Directions> {
    let (layout, costs) = (map.layout(), map.costs());
    let by_walls = |(&cost, &open)| turns.forcing(open).or(Directions::ALL.only_if(cost == 0));
    let mut stops: Vec<_> = iter::zip(costs, map.surroundings()).map(by_walls).collect();
    if map.census().only().is_none() {
        // One pass for each direction, which the compiler does many tiles at a time.
        let first = layout.index(Tile::new(0, 0));
        for way in Direction::ALL {
            let pairs = iter::zip(&costs[first..], &costs[layout.step(first, way)..]);
            for (stops, (&here, &there)) in iter::zip(&mut stops[first..], pairs) {
                *stops = stops.or(Directions::ALL.only_if(is_uneven(here, there)));
            }
        }
    }
    for hop in map.hops().all() {
        stops[layout.index(hop.from)] = Directions::ALL;
    }
    stops
}

#[inline(always)]
fn is_uneven(here: u8, there: u8) -> bool {
    (there != 0) & (there != here)
}
