//! Where to go instead, when a goal cannot be reached.

use super::query::Reach;
use crate::grid::{BLOCK_SIDE, Tile, WalkMap};

/// The tiles reachable from `start` that tie for the shortest straight line to any of `goals`.
pub(crate) fn nearest_tiles(map: &WalkMap, start: Tile, goals: &[Tile]) -> Vec<Tile> {
    let mut reach = Reach::default();
    reach.spread(map, start);
    let at_worst = goals.iter().map(|&goal| squared_gap(start, goal)).min();
    let Some(gap) = at_worst.filter(|_| map.is_open(start)) else { return Vec::new() };
    let mut nearest = Nearest { map, reach, gap, tiles: Vec::new() };
    for &goal in goals {
        nearest.look_around(goal);
    }
    nearest.tiles.sort_unstable();
    nearest.tiles.dedup();
    nearest.tiles
}

/// The best tiles so far.
struct Nearest<'map> {
    map: &'map WalkMap,
    reach: Reach,
    gap: u128,
    tiles: Vec<Tile>,
}

impl Nearest<'_> {
    /// Looks along the rows above and below `goal`, until they are too far to hold a better tile.
    fn look_around(&mut self, goal: Tile) {
        let height = self.map.layout().height;
        let middle = goal.y.clamp(0, height - 1);
        for offset in 0..height {
            let rows = [middle - offset, middle + offset + 1];
            let [above, below] = rows.map(|y| (0..height).contains(&y) && self.look_along(y, goal));
            if !above && !below {
                break;
            }
        }
    }

    /// Looks left and right along a row, and tells whether the row was near enough to matter.
    fn look_along(&mut self, y: i32, goal: Tile) -> bool {
        let Some(slack) = self.gap.checked_sub(squared_gap(Tile::new(goal.x, y), goal)) else {
            return false;
        };
        let last = i64::from(self.map.layout().width - 1);
        let column = |dx: i64| (i64::from(goal.x) + dx).clamp(0, last) as i32;
        let span = slack.isqrt() as i64;
        let [first, middle, last] = [-span, 0, span].map(|dx| column(dx) / BLOCK_SIDE);
        // Past the first block with a tile in reach, on either side, all are further.
        self.look_in(middle, y, goal);
        (first..middle).rev().any(|block| self.look_in(block, y, goal));
        (middle + 1..=last).any(|block| self.look_in(block, y, goal));
        true
    }

    /// Looks at one row of a block, and tells whether any of it can be reached.
    fn look_in(&mut self, block: i32, y: i32, goal: Tile) -> bool {
        let first = Tile::new(block * BLOCK_SIDE, y);
        let columns = self.map.regions().row_of_block(first, |it| self.reach.contains(it));
        if columns != 0 {
            for dx in (0..BLOCK_SIDE).filter(|dx| columns >> dx & 1 != 0) {
                self.consider(first.offset(dx, 0), goal);
            }
        }
        columns != 0
    }

    fn consider(&mut self, tile: Tile, goal: Tile) {
        let gap = squared_gap(tile, goal);
        if gap < self.gap {
            self.gap = gap;
            self.tiles.clear();
        }
        if gap == self.gap {
            self.tiles.push(tile);
        }
    }
}

/// Wide enough for a goal that is any distance off the map.
fn squared_gap(from: Tile, to: Tile) -> u128 {
    u128::from(from.x.abs_diff(to.x)).pow(2) + u128::from(from.y.abs_diff(to.y)).pow(2)
}
