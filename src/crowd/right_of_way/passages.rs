//! Corridors and dead ends, where pushing alone is wasteful or hopeless.

use std::iter;

use super::{Answer, Push, choices::Lane, standing::Turn};
use crate::{
    crowd::{Crowd, TICKS_PER_SECOND, Unit, UnitId, claims::Spot, flood, unit::Duty},
    grid::Tile,
};

/// How long a unit waits at the mouth of a passage before it insists on its right of way, in ticks.
const PATIENCE: u32 = 8 * TICKS_PER_SECOND;
/// How many tiles of its route a unit looks along.
const SIGHT: usize = 64;
/// How many tiles are looked at for a place to pass. Beyond them, there is assumed to be one.
const FARTHEST: usize = 2_000;

impl Crowd {
    /// Whether `tile` has only a way in and a way out.
    pub(in crate::crowd) fn is_narrow(&self, unit: &Unit, tile: Tile) -> bool {
        self.finders.map(unit.size).steps(tile).count() <= 2
    }

    /// Whether a unit is about to enter a passage in which someone is coming the other way.
    pub(super) fn lets_others_out(&self, unit: &Unit) -> bool {
        if self.is_narrow(unit, unit.claim) || unit.delays.waited > PATIENCE {
            return false;
        }
        let hops = iter::once(unit.claim).chain(unit.route.ahead()).zip(unit.route.ahead());
        hops.take(SIGHT).take_while(|&(_, tile)| self.is_narrow(unit, tile)).any(
            |(before, tile)| {
                self.claims.others_on(unit.spot_on(tile), unit.id).map(|id| &self.units[id]).any(
                    |other| {
                        let comes = other.heading().dot(tile.centre() - before.centre()) < 0.0;
                        comes
                            && other.duty == Duty::Travel
                            && other.standing.bar.is_none()
                            && other.yielding_to().is_none()
                    },
                )
            },
        )
    }

    /// Deals with a friend on the `next` tile whom pushing would never get out of the way.
    pub(super) fn untangle(
        &mut self,
        id: UnitId,
        next: Tile,
        push: Option<&Push>,
    ) -> Option<Answer> {
        let was_leading = self.units[id].standing.leading.take();
        let unit = &self.units[id];
        let other = &self.units[self.claims.others_on(unit.spot_on(next), id).next()?];
        if !other.makes_way_for(unit) || unit.standing.has_given_up() {
            return None;
        }
        if let Some(bar) = other.standing.bar
            && other.size <= unit.size
            && self.obstacle_ahead(unit, usize::MAX) == Some(bar.by)
        {
            // The same unit bars both, so the search need not be made again.
            self.units[id].standing.bar = Some(bar);
            return None;
        }
        let is_suspect =
            unit.route.len() <= SIGHT || was_leading.is_some() || unit.delays.is_held_up();
        if !is_suspect || self.turn(other.id) == Turn::Asking || self.has_refuge(other, unit) {
            return None;
        }
        let other_id = other.id;
        if self.can_back_out(unit, other) {
            self.units[id].standing.leading = Some(other_id);
            return if push.is_some() { Some(Answer::Defers) } else { self.lead_out(id, other_id) };
        }
        if other.duty == Duty::Idle && unit.duty != Duty::Idle || self.can_back_out(other, unit) {
            return None;
        }
        // Neither can ever get past the other.
        let bar = self.bar_by(unit, other_id);
        let unit = &mut self.units[id];
        match unit.duty {
            Duty::Idle => unit.stay_here(),
            _ => unit.standing.bar = Some(bar),
        }
        Some(Answer::Stuck)
    }

    /// Whether `unit`, pushed ahead of `pusher`, comes to a place where it can let it by.
    fn has_refuge(&self, unit: &Unit, pusher: &Unit) -> bool {
        let map = self.finders.map(unit.size);
        let end = pusher.spot_on(pusher.home);
        let is_open = |tile| {
            !unit.spot_on(tile).overlaps(pusher.spot()) && self.obstacle_on(unit, tile).is_none()
        };
        let in_lane = |spot: Spot, sight| {
            pusher.route.ahead().take(sight).any(|tile| pusher.spot_on(tile).overlaps(spot))
        };
        let is_aside =
            |tile| is_open(tile) && self.is_free(unit, tile) && !in_lane(unit.spot_on(tile), SIGHT);
        // Beyond a home in a passage, it would only have to come back through.
        let is_trap = |tile| unit.spot_on(tile).overlaps(end) && self.is_narrow(unit, tile);
        if !is_trap(unit.claim) && map.steps(unit.claim).any(|way| is_aside(unit.claim.step(way))) {
            return true;
        }
        let is_off_lane = |tile| !in_lane(unit.spot_on(tile), usize::MAX);
        let stays_ahead = unit.route.next().is_some_and(is_open) && is_off_lane(unit.home);
        let leads_on = |tile| is_open(tile) && !is_trap(tile);
        stays_ahead
            || flood::nearest_first(map, unit.claim, leads_on).enumerate().any(|(count, tile)| {
                count == FARTHEST || self.is_free(unit, tile) && is_open(tile) && is_off_lane(tile)
            })
    }

    /// Whether there is a fork behind `unit`, on the side away from `other`.
    fn can_back_out(&self, unit: &Unit, other: &Unit) -> bool {
        let is_open = |tile| {
            !unit.spot_on(tile).overlaps(other.spot()) && self.obstacle_on(unit, tile).is_none()
        };
        let behind = flood::nearest_first(self.finders.map(unit.size), unit.claim, is_open);
        behind.filter(|&tile| is_open(tile)).take(FARTHEST).any(|tile| !self.is_narrow(unit, tile))
    }

    /// Takes a step back and has the friend follow. `None` if there is no step back.
    fn lead_out(&mut self, id: UnitId, follower_id: UnitId) -> Option<Answer> {
        if self.units[follower_id].is_busy() || self.turn(follower_id) == Turn::Over(Answer::Soon) {
            return Some(Answer::Soon);
        }
        let (left, lane) = (self.units[id].spot().centre(), Lane::of(&self.units[id]));
        let turn = self.turn(follower_id);
        self.set_turn(follower_id, Turn::Asking);
        let answer = self.step_aside(id, &lane, None);
        self.set_turn(
            follower_id,
            if answer == Answer::Stuck { turn } else { Turn::Over(Answer::Soon) },
        );
        if answer == Answer::Moved {
            self.note_yield(id, follower_id, None);
            self.note_setback(id);
            self.units[follower_id].standing.led_by = Some(id);
            let follower = &self.units[follower_id];
            let gap = |tile| follower.size.centre_on(tile).distance_squared(left);
            let steps = self
                .finders
                .map(follower.size)
                .steps(follower.claim)
                .map(|way| follower.claim.step(way));
            let nearer = steps
                .filter(|&tile| self.is_free(follower, tile) && gap(tile) < gap(follower.claim));
            if let Some(tile) = nearer.min_by(|&one, &another| gap(one).total_cmp(&gap(another))) {
                self.take_step(follower_id, tile);
            }
            self.note_yield(follower_id, id, Some(Answer::Stuck));
        }
        (answer != Answer::Stuck).then_some(answer)
    }
}
