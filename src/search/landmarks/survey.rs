//! Measures how near every tile is to each landmark, a little at a time, and mends that after edits.
//!
//! H is never too high as long as the values of two tiles differ by no more than a move between
//! them costs. A new wall or dearer terrain leaves that true. Only when a tile gets cheaper must
//! the values around it be spread again, and a wall that comes and goes changes none of them.
//!
//! Dijkstra's algorithm would measure one landmark at a time. Passing down and up the map until
//! nothing changes measures all of them in each instruction, and reads memory in order.

use std::ops::Range;

use super::{
    changes::{Changes, Pass},
    nearness::{self, Nearness},
};
use crate::grid::{Cost, Direction, Directions, Tile, WalkMap};

/// Spreading from this many tiles takes about as long as closing one in A*.
const TILES_PER_NODE: usize = 4;

/// The cost of a step by the sum of its two terrain costs. The sum 0 forbids it.
type StepCosts = [Nearness; 512];

/// The table of nearness, and the work still to do on it.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub(super) table: Vec<Nearness>,
    /// Moves count for their cost shifted right by this, so that the map fits in 16 bits.
    pub(super) coarseness: u32,
    straight: Box<StepCosts>,
    diagonal: Box<StepCosts>,
    changes: Changes,
}

impl Survey {
    pub(super) fn new(map: &WalkMap) -> Self {
        let coarseness = coarseness(map);
        let by_sum = |step: Cost| {
            let cost = |sum| if sum == 0 { u64::MAX } else { (step.0 / 2 * sum) >> coarseness };
            Box::new(std::array::from_fn(|sum| nearness::all(cost(sum as u64))))
        };
        Self {
            table: vec![nearness::NONE; map.layout().len()],
            coarseness,
            straight: by_sum(Cost::STRAIGHT),
            diagonal: by_sum(Cost::DIAGONAL),
            changes: Changes::new(map.layout()),
        }
    }

    pub(super) fn at(&self, map: &WalkMap, tile: Tile) -> Nearness {
        self.table[map.layout().index(tile)]
    }

    /// Whether the table can be trusted.
    pub(super) fn is_settled(&self) -> bool {
        self.changes.is_empty()
    }

    /// Makes a tile at least so near to the landmarks.
    pub(super) fn offer(&mut self, map: &WalkMap, tile: Tile, offer: Nearness) {
        if nearness::raise(&mut self.table[map.layout().index(tile)], offer) != nearness::NONE {
            self.note_change(tile);
        }
    }

    /// Catches up with a tile that has become cheaper, or open.
    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile) {
        let links = map.hops().leaving(tile).iter().chain(map.hops_back().leaving(tile));
        let neighbours = Direction::ALL.map(|way| tile.step(way));
        let around = links.map(|hop| hop.to).chain(neighbours).chain([tile]);
        around.filter(|&tile| map.is_open(tile)).for_each(|tile| self.note_change(tile));
    }

    /// Works until the budget is spent or the table is settled.
    pub(super) fn resume(&mut self, map: &WalkMap, budget: &mut usize) {
        while *budget > 0
            && let Some((pass, y, columns)) = self.changes.take()
        {
            let columns = self.spread_along(map, pass, y, columns);
            self.spread_to_next_row(map, pass, y, columns.clone());
            if !map.hops().all().is_empty() {
                columns
                    .clone()
                    .for_each(|x| self.spread_by_links(map, Tile::new(x as i32, y as i32)));
            }
            *budget = budget.saturating_sub(2 + columns.len() / TILES_PER_NODE);
        }
    }

    /// Spreads east and west from `columns` as far as that changes anything, and tells how far.
    fn spread_along(
        &mut self,
        map: &WalkMap,
        pass: Pass,
        y: usize,
        columns: Range<usize>,
    ) -> Range<usize> {
        let costs = map.layout().row(map.costs(), y as i32);
        let row = &mut self.table[map.layout().index(Tile::new(0, y as i32))..][..costs.len()];
        let Range { mut start, mut end } = columns;
        let mut gains = nearness::NONE;
        // What is handed on is carried along, which is quicker than reading it back.
        let mut hand_on = {
            #[inline(always)]
            |carried: &mut Nearness, from: usize, to: usize, row: &mut [Nearness]| {
                let sum = usize::from(costs[from]) + usize::from(costs[to]);
                let cost = self.straight[sum * usize::from(costs[from].min(costs[to]) > 0)];
                let mut known = row[to];
                let gain = nearness::raise(&mut known, nearness::less(*carried, cost));
                (row[to], *carried, gains) = (known, known, nearness::max(gains, gain));
                gain
            }
        };
        let carried = &mut { row[start] };
        (start + 1..end).for_each(|x| _ = hand_on(carried, x - 1, x, row));
        while end < costs.len() && hand_on(carried, end - 1, end, row) != nearness::NONE {
            end += 1;
        }
        *carried = row[end - 1];
        (start + 1..end).rev().for_each(|x| _ = hand_on(carried, x, x - 1, row));
        while start > 0 && hand_on(carried, start, start - 1, row) != nearness::NONE {
            start -= 1;
        }
        if gains != nearness::NONE {
            self.changes.note_for(pass.other(), y, self.changes.covering(start..end));
        }
        start..end
    }

    /// Each tile of the next row takes the best of three offers.
    fn spread_to_next_row(&mut self, map: &WalkMap, pass: Pass, y: usize, columns: Range<usize>) {
        use Direction::*;
        let (layout, y) = (map.layout(), y as i32);
        let (next_y, ways_back) = match pass {
            Pass::Down => (y + 1, [NorthWest, North, NorthEast]),
            Pass::Up => (y - 1, [SouthWest, South, SouthEast]),
        };
        if !(0..layout.height).contains(&next_y) {
            return;
        }
        let columns = columns.start.saturating_sub(1)..(columns.end + 1).min(layout.width as usize);
        let (to, from) = (layout.index(Tile::new(0, next_y)), layout.index(Tile::new(-1, y)));
        let (to, from) = (to..to + columns.end, from..from + columns.end + 2);
        let (next_costs, own_costs) = (&map.costs()[to.clone()], &map.costs()[from.clone()]);
        let surroundings = &map.surroundings()[to.clone()];
        let [next, own] = self.table.get_disjoint_mut([to, from]).expect("two rows");
        let (shift, mut changed) = (self.changes.stretch, 0);
        for stretch in columns.start >> shift..=(columns.end - 1) >> shift {
            let mut gains = nearness::NONE;
            for x in columns.start.max(stretch << shift)..columns.end.min((stretch + 1) << shift) {
                let steps: Directions = map.steps_amid(surroundings[x]).only_if(next_costs[x] > 0);
                let mut best = nearness::NONE;
                for (side, costs) in
                    [&self.diagonal, &self.straight, &self.diagonal].into_iter().enumerate()
                {
                    let sum = usize::from(next_costs[x]) + usize::from(own_costs[x + side]);
                    let cost = costs[sum * usize::from(steps.contains(ways_back[side]))];
                    best = nearness::max(best, nearness::less(own[x + side], cost));
                }
                gains = nearness::max(gains, nearness::raise(&mut next[x], best));
            }
            changed |= u128::from(gains != nearness::NONE) << stretch;
        }
        self.changes.note(next_y as usize, changed);
    }

    /// Links count both ways, which can only make H lower.
    fn spread_by_links(&mut self, map: &WalkMap, tile: Tile) {
        let hops = map.hops().leaving(tile).iter().chain(map.hops_back().leaving(tile));
        for hop in hops.filter(|hop| map.can_take(hop)) {
            let cost = nearness::all(hop.cost.0 >> self.coarseness);
            self.offer(map, hop.to, nearness::less(self.at(map, tile), cost));
        }
    }

    fn note_change(&mut self, tile: Tile) {
        self.changes.note(tile.y as usize, 1 << (tile.x >> self.changes.stretch));
    }
}

/// The least that lets a landmark reach from corner to corner over the map's mean terrain.
fn coarseness(map: &WalkMap) -> u32 {
    let far_corner = Tile::new(map.layout().width, map.layout().height);
    let across = Cost::octile(Tile::new(0, 0), far_corner).0 * map.census().mean();
    // On one terrain every step's cost is even, so halving it loses nothing.
    let free = u32::from(map.census().only().is_some());
    across.div_ceil(u16::MAX.into()).next_power_of_two().ilog2().max(free)
}
