//! The jump points of a map: the tiles at which a run or a sweep must stop.

use std::iter;

use super::{lane::Lane, leads::Leads, turns::Turns};
use crate::grid::{Direction, Directions, Tile, WalkMap};

const LANES: [Direction; 4] =
    [Direction::East, Direction::South, Direction::West, Direction::North];

/// Where jumps stop. That depends only on a tile's neighbours, so an edit changes nine tiles.
///
/// Jumps stop from every side at goals, at the entrances of links, and on or beside terrain of
/// another cost. From such a tile the search goes every way, as A* would.
#[derive(Clone, Debug)]
pub(crate) struct Stops {
    pub(super) turns: Turns,
    /// The terrain cost that jumps pass over.
    pub(super) even_cost: u8,
    /// The directions of arrival that stop at each tile.
    arrivals: Vec<Directions>,
    /// The same for straight runs, with walls.
    lanes: [Lane; 4],
    pub(super) leads: Leads,
    goals: Vec<Tile>,
    corners: usize,
}

impl Stops {
    pub(super) fn new(map: &WalkMap) -> Self {
        let layout = map.layout();
        let mut stops = Self {
            turns: Turns::new(map.mover().corners),
            even_cost: map.census().commonest(),
            arrivals: vec![Directions::NONE; layout.len()],
            lanes: LANES.map(|way| Lane::new(layout, way)),
            leads: Leads::default(),
            goals: Vec::new(),
            corners: 0,
        };
        let is_even = stops.uneven_tiles(map) == 0;
        for tile in (0..layout.height).flat_map(|y| (0..layout.width).map(move |x| Tile::new(x, y)))
        {
            let index = layout.index(tile);
            let is_dull = match (map.costs()[index], map.surroundings_at(index)) {
                (0, open) => open == Directions::NONE,
                (_, open) => open == Directions::ALL && is_even,
            };
            if !is_dull {
                stops.work_out(map, tile);
            }
        }
        for hop in map.hops().all() {
            stops.work_out(map, hop.from);
        }
        stops.leads = Leads::new(map, &stops.arrivals, stops.turns.sweeps);
        stops
    }

    /// The number of tiles at which a wall forces a turn.
    pub(crate) fn corners(&self) -> usize {
        self.corners
    }

    /// The number of open tiles that jumps cannot pass over.
    pub(crate) fn uneven_tiles(&self, map: &WalkMap) -> usize {
        map.census().open() - map.census().count(self.even_cost)
    }

    /// Catches up with a change to the cost of `tile`.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile) {
        self.set_goals(map, &[]);
        let block = iter::once(tile).chain(Direction::ALL.map(|way| tile.step(way)));
        for tile in block.filter(|&tile| map.layout().contains(tile)) {
            self.work_out(map, tile);
            self.leads.refresh(map, &self.arrivals, tile);
        }
    }

    /// Makes every jump stop at these open tiles, instead of the last ones.
    pub(super) fn set_goals(&mut self, map: &WalkMap, goals: &[Tile]) {
        while let Some(goal) = self.goals.pop() {
            self.work_out(map, goal);
            self.leads.set_goal(goal, false);
        }
        for &goal in goals {
            self.set(map, goal, Directions::ALL);
            self.leads.set_goal(goal, true);
            self.goals.push(goal);
        }
    }

    /// Sets the stops of `tile` from the map.
    fn work_out(&mut self, map: &WalkMap, tile: Tile) {
        let (layout, costs) = (map.layout(), map.costs());
        let index = layout.index(tile);
        let is_uneven = |cost: u8| cost != 0 && cost != self.even_cost;
        let stops_all = costs[index] != self.even_cost
            || self.uneven_tiles(map) > 0 && layout.around(costs, index).into_iter().any(is_uneven)
            || !map.hops().leaving(tile).is_empty();
        let forcing = self.turns.forcing(map.surroundings_at(index));
        self.set(map, tile, if stops_all { Directions::ALL } else { forcing });
    }

    /// The directions of arrival that stop at an open tile.
    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> Directions {
        self.arrivals[index]
    }

    #[inline(always)]
    pub(super) fn lane(&self, straight: Direction) -> &Lane {
        &self.lanes[straight as usize / 2]
    }

    fn set(&mut self, map: &WalkMap, tile: Tile, arrivals: Directions) {
        let old = std::mem::replace(&mut self.arrivals[map.layout().index(tile)], arrivals);
        if old == arrivals {
            return;
        }
        let is_corner = |ways| usize::from(ways != Directions::NONE && ways != Directions::ALL);
        self.corners = self.corners + is_corner(arrivals) - is_corner(old);
        for (lane, way) in self.lanes.iter_mut().zip(LANES) {
            lane.set(tile, arrivals.contains(way));
        }
    }
}
