//! Who gets which tile: priority inheritance with backtracking (Okumura et al., 2022), out of step.
//!
//! Units take turns, the one that has wanted to move for longest first. A unit whose next tile is
//! taken asks the owner to move, and the owner asks in its turn, with the first one's authority. An
//! owner that is going the same way just goes on, or queues. Any other steps aside.

mod choices;
mod homes;
mod passages;
mod pushing;
mod queues;
mod setbacks;
mod standing;

use super::{Crowd, Unit, UnitId, claims::Spot, rejoin::Stretch, route::Hop, unit::Duty};
use crate::grid::Tile;
use choices::Lane;
use pushing::Push;
use standing::Turn;

pub(super) use standing::Standing;

/// What came of a unit's try at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Moved,
    /// Someone ahead is in mid-stride, so there will soon be room.
    Soon,
    /// It or someone ahead lets others go first, and can be asked to step aside meanwhile.
    Defers,
    Stuck,
}

impl Crowd {
    /// One round, in which each unit that is ready may claim one tile.
    pub(super) fn grant_steps(&mut self, walkers: &[UnitId]) {
        self.rounds += 1;
        let ready = walkers.iter().map(|&id| &self.units[id]);
        let mut ready: Vec<_> = ready
            .filter(|unit| !unit.route.is_empty() && !unit.is_busy())
            .map(|unit| self.precedence(unit))
            .collect();
        ready.sort_unstable();
        for (.., id) in ready {
            if !matches!(self.turn(id), Turn::Over(Answer::Soon)) {
                self.set_turn(id, Turn::Asking);
                let answer = self.go_on(id, None);
                self.set_turn(id, Turn::after(answer));
            }
        }
    }

    /// Lowest goes first. Those in a passage come before those who wait for them to come out.
    fn precedence(&self, unit: &Unit) -> (bool, bool, u64, UnitId) {
        let has_room = !self.is_narrow(unit, unit.claim);
        (unit.duty != Duty::Travel, has_room, unit.standing.wanting_since, unit.id)
    }

    /// Tries to take a unit a step nearer to its home.
    fn go_on(&mut self, id: UnitId, push: Option<&Push>) -> Answer {
        if let Some(answer) = self.units[id].standing.pause(self.ticks) {
            return answer;
        }
        let Some(next) = self.next_tile(id) else { return Answer::Stuck };
        let unit = &self.units[id];
        if let Some(time_left) = unit.link_time_left(self.finders.map(unit.size)) {
            let is_through = unit.is_on_claim() && time_left < 1e-4;
            return if is_through {
                self.try_step(id, next, &Lane::of(unit), true, push)
            } else {
                Answer::Soon
            };
        }
        if self.lets_others_out(unit) || self.hangs_back(unit) {
            return Answer::Defers;
        }
        if self.is_plain_sailing(unit, next) && push.is_none_or(|push| push.leaves(unit, next)) {
            self.take_step(id, next);
            return Answer::Moved;
        }
        if self.share_out_homes(id, next) {
            return self.go_on(id, push);
        }
        if let Some(answer) = self.untangle(id, next, push) {
            return answer;
        }
        let unit = &self.units[id];
        let (choices, lane) = (self.steps_onwards(unit), Lane::of(unit));
        self.try_choices(id, choices, &lane, true, push)
    }

    /// The next tile of a unit's route, if it has one and the level still allows it.
    fn next_tile(&mut self, id: UnitId) -> Option<Tile> {
        let unit = &mut self.units[id];
        let (map, size) = (self.finders.map(unit.size), unit.size);
        if self.smoothing {
            unit.route.straighten(map, unit.claim, |tile| {
                self.claims.is_free_for(Spot { tile, size }, id)
            });
        }
        let next = unit.route.next()?;
        if Hop::between(map, unit.claim, next).is_none() {
            self.lose_route(id);
            return None;
        }
        Some(next)
    }

    /// Moves a unit's claim to a free neighbour or along a link, and keeps its route attached.
    fn take_step(&mut self, id: UnitId, tile: Tile) {
        let unit = &mut self.units[id];
        let map = self.finders.map(unit.size);
        let aim = if unit.route.next() == Some(tile) {
            let aim = unit.route.aim().filter(|_| self.smoothing);
            unit.is_jumping =
                unit.link_time_left(map).is_some_and(|left| left < 1e-4 && unit.is_on_claim());
            unit.route.skip(1);
            aim
        } else {
            if unit.route.is_empty() && unit.duty != Duty::Travel {
                unit.standing.wanting_since = self.ticks;
            }
            Stretch::new(map, unit.claim, &unit.route).lead_from(tile, &mut unit.route);
            None
        };
        unit.standing.setbacks.note_left(unit.route.len());
        self.departures += u64::from(unit.delays.is_held_up());
        unit.delays.note_step();
        self.move_claim(id, tile);
        self.units[id].aim = aim.unwrap_or(tile);
        self.follow_claim(id);
    }

    pub(super) fn is_free(&self, unit: &Unit, tile: Tile) -> bool {
        self.claims.is_free_for(unit.spot_on(tile), unit.id) && !self.is_closing(unit, tile)
    }

    /// Whether standing on `tile` would put a unit on a rising wall that it is not on already.
    fn is_closing(&self, unit: &Unit, tile: Tile) -> bool {
        let is_new = |part| self.claims.owner(part) != Some(unit.id);
        unit.spot_on(tile).tiles().any(|part| self.edits.closes(part) && is_new(part))
    }
}
