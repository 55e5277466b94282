//! Which ways lead anywhere from each tile. Most runs would end at a wall, and need not be made.

use crate::grid::{Direction, Directions, Place, Tile, WalkMap};

/// For each tile, the sweeps that can leave it and the runs that end at a jump point.
#[derive(Clone, Debug, Default)]
pub(super) struct Leads {
    sweeps: Directions,
    runs: Directions,
    of_tile: Vec<Directions>,
    /// The runs that may meet a goal. Kept apart, so that a new goal changes only two entries.
    of_row: Vec<Directions>,
    of_column: Vec<Directions>,
}

impl Leads {
    /// `stops` holds the directions of arrival that stop at each tile.
    pub(super) fn new(map: &WalkMap, stops: &[Directions], sweeps: Directions) -> Self {
        let layout = map.layout();
        let runs = Directions::STRAIGHT.without(sweeps);
        let mut leads = Self {
            sweeps,
            runs,
            of_tile: (0..layout.len()).map(|index| map.steps_at(index).and(sweeps)).collect(),
            of_row: vec![Directions::NONE; layout.height as usize],
            of_column: vec![Directions::NONE; layout.width as usize],
        };
        let last = Tile::new(layout.width - 1, layout.height - 1);
        let inside = layout.index(Tile::new(0, 0))..layout.index(last) + 1;
        for way in runs {
            let pass_back = |index| {
                let behind = layout.step(index, way.turned(4));
                leads.of_tile[behind].0 |= leads.run_into(map, stops, index, way).0;
            };
            match way {
                Direction::East | Direction::South => inside.clone().rev().for_each(pass_back),
                _ => inside.clone().for_each(pass_back),
            }
        }
        leads
    }

    /// Catches up with a change to `tile`, to its steps or to its stops.
    pub(super) fn refresh(&mut self, map: &WalkMap, stops: &[Directions], tile: Tile) {
        let layout = map.layout();
        let own = &mut self.of_tile[layout.index(tile)];
        *own = own.and(self.runs).or(map.steps_at(layout.index(tile)).and(self.sweeps));
        for way in self.runs {
            let mut index = layout.index(tile);
            // The border is blocked, so this ends there at the latest.
            loop {
                let lead = self.run_into(map, stops, index, way);
                index = layout.step(index, way.turned(4));
                let old = self.of_tile[index];
                self.of_tile[index] = old.without(Directions::only(way)).or(lead);
                if self.of_tile[index] == old || map.costs()[index] == 0 {
                    break;
                }
            }
        }
    }

    /// Makes all runs in the row and the column of `tile` lead somewhere, or takes that back.
    pub(super) fn set_goal(&mut self, tile: Tile, is_goal: bool) {
        let runs = if is_goal { self.runs } else { Directions::NONE };
        self.of_row[tile.y as usize] = runs.and(Directions::ACROSS);
        self.of_column[tile.x as usize] = runs.without(Directions::ACROSS);
    }

    /// The ways that are worth a jump from an open tile.
    #[inline(always)]
    pub(super) fn at(&self, place: Place) -> Directions {
        let to_goals =
            self.of_row[place.tile().y as usize].or(self.of_column[place.tile().x as usize]);
        self.of_tile[place.index()].or(to_goals)
    }

    /// Whether a run is sure to end at a jump point. One in line with a goal may still meet a wall.
    #[inline(always)]
    pub(super) fn is_sure(&self, from: Place, way: Direction) -> bool {
        self.of_tile[from.index()].contains(way)
    }

    /// `way`, if a run that enters the tile at `index` that way ends at a jump point.
    #[inline(always)]
    fn run_into(
        &self,
        map: &WalkMap,
        stops: &[Directions],
        index: usize,
        way: Direction,
    ) -> Directions {
        let onward = stops[index].or(self.of_tile[index]).and(Directions::only(way));
        if map.costs()[index] > 0 { onward } else { Directions::NONE }
    }
}
