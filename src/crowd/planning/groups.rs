//! One distance field that serves a whole party.

use std::{collections::VecDeque, iter};

use super::Request;
use crate::{
    crowd::{Crowd, UnitId, formation::Party, line, orders::Errand},
    grid::{Cost, Tile, WalkMap},
    search::Field,
};

/// Below this many members, a search each is cheaper than a field.
const SMALLEST_SHARING: usize = 24;
/// The tiles that fields may close, and routes be read from, in one tick.
const BUDGET: usize = 700_000;
/// How many tiles the field closes between looks at whether it has reached a member.
const SLICE: usize = 2_000;

#[derive(Default)]
pub(super) struct Groups {
    parties: VecDeque<Party>,
    field: Field,
    /// Whether the field belongs to the first party.
    has_begun: bool,
}

impl Groups {
    pub fn restart(&mut self) {
        self.has_begun = false;
    }

    /// The path down the field from `start`, and up it again to `slot`, as far as it has got.
    fn path(&self, start: Tile, slot: Tile) -> Option<Vec<Tile>> {
        self.field.distance(start).and(self.field.distance(slot))?;
        let chain = |from| iter::successors(Some(from), |&tile| self.field.parent(tile));
        let (mut down, mut up): (Vec<_>, Vec<_>) = (chain(start).collect(), chain(slot).collect());
        let shared =
            iter::zip(down.iter().rev(), up.iter().rev()).take_while(|(a, b)| a == b).count();
        down.truncate(down.len() - shared + 1);
        up.truncate(up.len() - shared);
        down.extend(up.iter().rev());
        Some(down)
    }
}

impl Crowd {
    pub(in crate::crowd) fn request_paths(&mut self, party: &Party) {
        if party.len() < SMALLEST_SHARING {
            return party.iter().for_each(|&(id, _)| self.request_path(id, Request::Order));
        }
        party.iter().for_each(|&(id, _)| self.units[id].request = Some(Request::Shared));
        self.planner.groups.parties.push_back(party.clone());
    }

    pub(in crate::crowd) fn answer_groups(&mut self) {
        let mut budget = BUDGET;
        while budget > 0 {
            let Some(party) = self.planner.groups.parties.front_mut() else { return };
            let Some((id, errand)) = party.pop() else {
                self.planner.groups.parties.pop_front();
                self.planner.groups.restart();
                continue;
            };
            let still_waits = self.unit(id).is_some_and(|unit| {
                unit.request == Some(Request::Shared) && unit.errand == Some(errand)
            });
            if still_waits && !self.answer_member(id, errand, &mut budget) {
                self.planner.groups.parties[0].push((id, errand));
            }
        }
    }

    /// False if the field has to grow further first.
    fn answer_member(&mut self, id: UnitId, errand: Errand, budget: &mut usize) -> bool {
        let (start, unit) = (self.search_start(id), &self.units[id]);
        let (map, groups) = (self.finders.map(unit.size), &mut self.planner.groups);
        let mut path = straight_path(map, start, unit.home);
        if path.is_none() && !std::mem::replace(&mut groups.has_begun, true) {
            groups.field.begin_towards(map, &[errand.nearest]);
        }
        let mut is_finished = false;
        loop {
            if let Some(tiles) = path.take().or_else(|| groups.path(start, unit.home)) {
                *budget = budget.saturating_sub(tiles.len());
                self.hand_over(id, tiles);
                return true;
            }
            if is_finished {
                // The level has changed since the order, and cut this member off.
                self.request_path(id, Request::Order);
                return true;
            }
            if *budget == 0 {
                return false;
            }
            *budget = budget.saturating_sub(SLICE);
            is_finished = groups.field.resume(map, &mut { SLICE });
        }
    }
}

/// Parallel lines over plain ground, which no path can beat, keep a group in shape.
fn straight_path(map: &WalkMap, start: Tile, slot: Tile) -> Option<Vec<Tile>> {
    let (from, to) = (start.centre(), slot.centre());
    let is_best = map.hops().all().is_empty()
        && line::is_clear(map, from, to)
        && line::costs_no_more(line::cost(map, from, to), Cost::octile(start, slot));
    is_best.then(|| iter::once(start).chain(line::steps(map, start, slot)).collect())
}
