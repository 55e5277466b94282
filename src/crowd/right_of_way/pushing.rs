//! Asking the owner of a tile to leave it, and stepping aside when asked.

use glam::Vec2;

use super::{
    Answer,
    choices::{self, Choices, Lane},
    standing::Turn,
};
use crate::{
    crowd::{Crowd, Unit, UnitId, claims::Spot, unit::Duty},
    grid::Tile,
};

/// Bounds the recursion. A longer line of units clears from its far end instead.
const LONGEST_CHAIN: usize = 500;

/// One unit's request that another should leave a spot.
#[derive(Clone, Copy)]
pub(super) struct Push<'a> {
    by: UnitId,
    /// The unit whose turn it is.
    first: UnitId,
    /// The way that the asker is going; zero if it is itself being pushed, and cannot queue.
    heading: Vec2,
    wanted: Spot,
    /// What to get out of, beyond that spot.
    lane: &'a Lane,
    earlier: Option<&'a Push<'a>>,
    depth: usize,
}

impl Push<'_> {
    fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |push| push.earlier)
    }

    /// Whether a step to `tile` keeps `unit` out of the spots wanted so far, or at least no deeper.
    pub fn leaves(&self, unit: &Unit, tile: Tile) -> bool {
        self.chain().all(|push| {
            unit.spot_on(tile).depth_in(push.wanted) <= unit.spot().depth_in(push.wanted)
        })
    }
}

impl Crowd {
    /// Takes the best choice that works, but waits for a better one if it will soon be free.
    pub(super) fn try_choices(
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
                        + choices::impatience(&self.units[push.map_or(id, |push| push.first)]);
                }
                _ => {}
            }
        }
        answer
    }

    /// Claims `tile`, if all who are on it can be made to leave.
    pub(super) fn try_step(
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
        let may_push = depth < LONGEST_CHAIN && !(is_onwards && unit.standing.has_given_up());
        let can_leave = |other| {
            let owner = &self.units[other];
            may_push
                && owner.makes_way_for(unit)
                && self.turn(other) != Turn::Asking
                && !(is_onwards && unit.rests_with(owner))
        };
        if self.is_closing(unit, tile)
            || !self.claims.others_on(wanted, id).all(can_leave)
            || earlier.is_some_and(|push| !push.leaves(unit, tile))
        {
            return Answer::Stuck;
        }
        let heading = if is_onwards { tile.centre() - unit.claim.centre() } else { Vec2::ZERO };
        let first = earlier.map_or(id, |push| push.first);
        let push = Push { by: id, first, heading, wanted, lane, earlier, depth };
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
            self.take_step(id, tile);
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
            self.note_setback(id);
            self.note_setback(push.by);
            if self.units[id].standing.is_worn_out() {
                // Whoever shoves only through others must tire too.
                self.note_setback(push.first);
            }
        }
        answer
    }

    /// Whether a unit faces the asker with its own way shut, so that going on is not worth a try.
    fn is_in_a_crush(&self, unit: &Unit, push: &Push) -> bool {
        unit.heading().dot(push.heading) < 0.0
            && unit.route.next().is_some_and(|next| !self.is_free(unit, next))
            && !self.is_narrow(unit, unit.claim)
    }

    pub(super) fn step_aside(&mut self, id: UnitId, lane: &Lane, push: Option<&Push>) -> Answer {
        self.set_turn(id, Turn::Asking);
        let choices = self.steps_aside(id, lane, push.map(|push| push.by));
        let answer = self.try_choices(id, choices, lane, false, push);
        self.set_turn(id, Turn::Over(if answer == Answer::Moved { Answer::Soon } else { answer }));
        answer
    }

    /// Makes a unit step off a spot that is about to be walled.
    pub(in crate::crowd) fn evict(&mut self, id: UnitId, wall: Spot) {
        self.rounds += 1;
        let unit = &self.units[id];
        let may_move = unit.duty != Duty::Hold && !unit.is_busy() && !unit.standing.is_worn_out();
        let loses_home = unit.duty != Duty::Travel && unit.spot_on(unit.home).overlaps(wall);
        if may_move && self.step_aside(id, &Lane::single(wall), None) == Answer::Moved {
            self.note_setback(id);
            if loses_home {
                self.units[id].stay_here();
            }
        }
    }
}
