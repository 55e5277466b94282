//! Who gets which tile: priority inheritance with backtracking (Okumura et al., 2022), out of step.
//!
//! Units take turns, the one that has wanted to move for longest first. A unit whose next tile is
//! taken asks the owner to move, and the owner asks in its turn, with the first one's authority. An
//! owner that is going the same way just goes on, or queues. Any other steps aside.

mod choices;
mod homes;
mod passages;
mod standing;

use glam::Vec2;

use super::{Crowd, Unit, UnitId, claims::Spot, rejoin::Stretch, route::Hop, unit::Duty};
use crate::grid::Tile;
use choices::{Choices, Lane};
use standing::Turn;

pub(super) use standing::Standing;

/// Bounds the recursion. A longer line of units clears from its far end instead.
const LONGEST_CHAIN: usize = 500;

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

/// One unit's request that another should leave a spot.
#[derive(Clone, Copy)]
struct Push<'a> {
    by: UnitId,
    /// The way that the asker is going; zero if it is itself being pushed, and cannot queue.
    heading: Vec2,
    wanted: Spot,
    /// What to get out of, beyond that spot.
    lane: &'a Lane,
    earlier: Option<&'a Push<'a>>,
    depth: usize,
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
        if self.lets_others_out(unit) {
            return Answer::Defers;
        }
        let is_clear = self.is_free(unit, next) && self.brushed_by(unit, next) == 0;
        if is_clear && push.is_none_or(|push| push.leaves(unit, next)) {
            self.step(id, next);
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

    /// Takes the best choice that works, but waits for a better one if it will soon be free.
    fn try_choices(
        &mut self,
        id: UnitId,
        choices: Choices,
        lane: &Lane,
        is_onwards: bool,
        push: Option<&Push>,
    ) -> Answer {
        let mut answer = Answer::Stuck;
        let mut dearest = i64::MAX;
        for choice in choices {
            if choice.price > dearest {
                break;
            }
            match self.try_step(id, choice.tile, lane, is_onwards, push) {
                Answer::Moved => return Answer::Moved,
                Answer::Stuck => {}
                hopeful if answer == Answer::Stuck => {
                    answer = hopeful;
                    dearest = choice.price
                        + choices::impatience(&self.units[push.map_or(id, Push::first)]);
                }
                _ => {}
            }
        }
        answer
    }

    /// Claims `tile`, if all who are on it can be made to leave.
    fn try_step(
        &mut self,
        id: UnitId,
        tile: Tile,
        lane: &Lane,
        is_onwards: bool,
        earlier: Option<&Push>,
    ) -> Answer {
        let unit = &self.units[id];
        let wanted = unit.spot_on(tile);
        let depth = earlier.map_or(0, |push| push.depth + 1);
        let may_push = depth < LONGEST_CHAIN && !(is_onwards && unit.standing.bar.is_some());
        let can_leave = |other| {
            may_push && self.units[other].makes_way_for(unit) && self.turn(other) != Turn::Asking
        };
        if self.is_closing(unit, tile)
            || !self.claims.others_on(wanted, id).all(can_leave)
            || earlier.is_some_and(|push| !push.leaves(unit, tile))
        {
            return Answer::Stuck;
        }
        let heading = if is_onwards { tile.centre() - unit.claim.centre() } else { Vec2::ZERO };
        let push = Push { by: id, heading, wanted, lane, earlier, depth };
        let mut answer = Answer::Moved;
        for part in wanted.tiles() {
            if let Some(owner) = self.claims.owner(part).filter(|&owner| owner != id) {
                match self.make_way(owner, &push) {
                    Answer::Stuck => return Answer::Stuck,
                    Answer::Moved => {}
                    hopeful => answer = hopeful,
                }
            }
        }
        if self.claims.is_free_for(wanted, id) {
            self.step(id, tile);
            return Answer::Moved;
        }
        if answer == Answer::Moved { Answer::Soon } else { answer }
    }

    fn make_way(&mut self, id: UnitId, push: &Push) -> Answer {
        let own_answer = match self.turn(id) {
            Turn::Asking => return Answer::Stuck,
            Turn::Over(answer) => return answer,
            _ if self.units[id].is_busy() => return Answer::Soon,
            Turn::Open(answer) => answer,
            Turn::Fresh if self.is_in_a_crush(&self.units[id], push) => Answer::Stuck,
            Turn::Fresh => {
                self.set_turn(id, Turn::Asking);
                self.go_on(id, Some(push))
            }
        };
        let agreement = self.units[id].heading().dot(push.heading);
        let is_queue = match own_answer {
            Answer::Moved => true,
            Answer::Soon => agreement >= 0.0 && push.heading != Vec2::ZERO,
            Answer::Defers => agreement > 0.0,
            Answer::Stuck => false,
        };
        if is_queue {
            self.set_turn(id, Turn::after(own_answer));
            return own_answer;
        }
        let answer = self.step_aside(id, push.lane, Some(push));
        if answer == Answer::Moved {
            let unit = &self.units[id];
            let pause = match unit.duty {
                // It will be asked again, and must not undo this step.
                _ if unit.spot().overlaps(push.wanted) => Some(Answer::Stuck),
                Duty::Travel => None,
                _ => Some(Answer::Defers),
            };
            self.note_yield(id, push.by, pause);
        }
        answer
    }

    /// Whether a unit faces the asker with its own way shut, so that going on is not worth a try.
    fn is_in_a_crush(&self, unit: &Unit, push: &Push) -> bool {
        unit.heading().dot(push.heading) < 0.0
            && unit.route.next().is_some_and(|next| !self.is_free(unit, next))
            && !self.is_narrow(unit, unit.claim)
    }

    fn step_aside(&mut self, id: UnitId, lane: &Lane, push: Option<&Push>) -> Answer {
        self.set_turn(id, Turn::Asking);
        let choices = self.steps_aside(id, lane, push.map(|push| push.by));
        let answer = self.try_choices(id, choices, lane, false, push);
        self.set_turn(id, Turn::Over(if answer == Answer::Moved { Answer::Soon } else { answer }));
        answer
    }

    /// Makes a unit step off a spot that is about to be walled.
    pub(super) fn evict(&mut self, id: UnitId, wall: Spot) {
        self.rounds += 1;
        if self.units[id].duty != Duty::Hold && !self.units[id].is_busy() {
            self.step_aside(id, &Lane::single(wall), None);
        }
    }

    /// Moves a unit's claim to a free neighbour or along a link, and keeps its route attached.
    fn step(&mut self, id: UnitId, tile: Tile) {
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

impl Push<'_> {
    fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |push| push.earlier)
    }

    /// The unit whose turn it is.
    fn first(&self) -> UnitId {
        self.chain().last().map_or(self.by, |push| push.by)
    }

    /// Whether a step to `tile` keeps `unit` out of the spots wanted so far, or at least no deeper.
    fn leaves(&self, unit: &Unit, tile: Tile) -> bool {
        self.chain().all(|push| {
            unit.spot_on(tile).depth_in(push.wanted) <= unit.spot().depth_in(push.wanted)
        })
    }
}
