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
        let mut of_tile: Vec<_> =
            (0..layout.len()).map(|it| map.steps_at(it).and(sweeps)).collect();
        for way in runs {
            let pass_back =
                if Directions::ACROSS.contains(way) { along_rows } else { along_columns };
            pass_back(map, stops, &mut of_tile, way);
        }
        let of_row = vec![Directions::NONE; layout.height as usize];
        let of_column = vec![Directions::NONE; layout.width as usize];
        Self { sweeps, runs, of_tile, of_row, of_column }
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
                let lead = entering(way, map.costs()[index], stops[index], self.of_tile[index]);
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
}

/// `way`, if a run that enters a tile of this cost, stops and leads ends at a jump point.
#[inline(always)]
fn entering(way: Direction, cost: u8, stops: Directions, leads: Directions) -> Directions {
    if cost > 0 { stops.or(leads).and(Directions::only(way)) } else { Directions::NONE }
}

/// Adds the leads east or west. Each tile hands its own on to the one before it.
fn along_rows(map: &WalkMap, stops: &[Directions], leads: &mut [Directions], way: Direction) {
    let tiles = leads.iter_mut().zip(map.costs()).zip(stops);
    let hand_on = |lead, ((leads, &cost), &stops): ((&mut Directions, _), _)| {
        *leads = leads.or(lead);
        entering(way, cost, stops, lead)
    };
    match way {
        Direction::East => tiles.rfold(Directions::NONE, hand_on),
        _ => tiles.fold(Directions::NONE, hand_on),
    };
}

/// Adds the leads north or south, a whole row at a time.
fn along_columns(map: &WalkMap, stops: &[Directions], leads: &mut [Directions], way: Direction) {
    let stride = map.layout().stride();
    let mut handed = vec![Directions::NONE; stride];
    let rows = leads.chunks_mut(stride).zip(map.costs().chunks(stride)).zip(stops.chunks(stride));
    let hand_on = |((leads, costs), stops): ((&mut [Directions], &[u8]), &[Directions])| {
        for (((leads, &cost), &stops), lead) in
            leads.iter_mut().zip(costs).zip(stops).zip(&mut handed)
        {
            *leads = leads.or(*lead);
            *lead = entering(way, cost, stops, *lead);
        }
    };
    match way {
        Direction::South => rows.rev().for_each(hand_on),
        _ => rows.for_each(hand_on),
    }
}
