//! Whose wish is granted: priority inheritance (Okumura et al., 2022), with discs in place of tiles.
//!
//! Units take turns by rank. Those in a unit's way who have not had their turn take it now: one that
//! is leaving anyway goes on, and any other friend is pushed, and pushes in its turn. Then the unit
//! slides as near to its wish as the room allows.

use glam::DVec2;

use super::{
    gait::{MOMENT, Nudge},
    patience::Rank,
    push::Push,
    sliding::{Attempt, Sliding},
    stride,
};
use crate::crowd::{
    UnitId,
    roster::LEAD,
    space::{Body, TINY},
    unit::Duty,
    world::World,
};

/// How many units a push is passed on through, which bounds the stack.
const LONGEST_CHAIN: usize = 100;

/// How a unit comes to have its turn.
#[derive(Clone, Copy)]
struct Chain {
    /// Whose own turn it is.
    first: UnitId,
    /// In whose way this one is.
    by: UnitId,
    length: usize,
    push: Option<Push>,
}

#[derive(Clone, Debug, Default)]
pub struct RightOfWay {
    round: u32,
    contested: Vec<(Rank, UnitId)>,
    /// Those in the way of each unit in the chain, one list after another.
    in_the_way: Vec<UnitId>,
    sliding: Sliding,
}

impl RightOfWay {
    pub fn begin_round(&mut self) -> u32 {
        self.round = self.round.wrapping_add(1);
        self.round
    }

    /// Moves `walkers` for one round, and keeps those who have time and room for another.
    pub fn settle(&mut self, world: &mut World, walkers: &mut Vec<UnitId>) {
        for (turn, &id) in walkers.iter().enumerate() {
            walkers.get(turn + LEAD).inspect(|&&later| world.units.prefetch(later));
            self.take_free_turn(world, id);
        }
        self.contested.sort_unstable();
        for turn in 0..self.contested.len() {
            self.contested.get(turn + LEAD).inspect(|&&(_, later)| world.units.prefetch(later));
            let (_, id) = self.contested[turn];
            if world.units[id].gait.round != self.round {
                self.take_turn(world, id, Chain { first: id, by: id, length: 0, push: None });
            }
        }
        self.contested.clear();
        self.sliding.hit.drain(..).for_each(|id| world.units[id].gait.touched = MOMENT);
        walkers.retain(|&id| std::mem::take(&mut world.units[id].gait.goes_on));
    }

    /// Moves a unit at once if nobody is in its way, or else lists it among the contested.
    #[inline]
    fn take_free_turn(&mut self, world: &mut World, id: UnitId) {
        let unit = &world.units[id];
        let wish = unit.gait.wish;
        if unit.is_pushed() {
            stride::carry(world, id);
        } else if (unit.route.next_link().is_none() || !stride::jump(world, id))
            && wish != DVec2::ZERO
        {
            let unit = &world.units[id];
            if unit.may_go_at_once() && unit.has_room(world, wish) {
                world.units[id].gait.round = self.round;
                stride::walk(world, id, wish, wish.length());
            } else if unit.patience.has_given_up() {
                world.units[id].gait.is_hindered = true;
            } else {
                return self.contested.push((unit.rank(world.seed), id));
            }
        }
        world.units[id].gait.wish = DVec2::ZERO;
    }

    fn take_turn(&mut self, world: &mut World, id: UnitId, chain: Chain) {
        let (push, gait) = (chain.push, &mut world.units[id].gait);
        gait.round = self.round;
        push.inspect(|push| gait.momentum.feel_push(push.normal));
        let (wish, unit) = (std::mem::take(&mut gait.wish), &world.units[id]);
        let longest = push.map_or(wish.length(), |it| unit.reach(&world.maps[unit.map], it.normal));
        let attempt =
            Attempt { wanted: push.map_or(wish, |it| it.bend(wish, longest)), longest, push };
        let (mut step, hits_wall, has_company) = self.make_room(world, id, attempt, wish, chain);
        // Creeping about in a jam would look like a shiver.
        let progress = step.dot(wish) / wish.length_squared().max(TINY * TINY);
        let is_alone = hits_wall && !has_company && push.is_none();
        if progress < 0.1 && push.is_none() && !is_alone {
            step = DVec2::ZERO;
        }
        let nudge = push.map(|push| {
            let is_contrary =
                world.bodies[id].intent.as_dvec2().dot(push.normal) <= 0.0 && progress < 0.3;
            Nudge { by: chain.by, first: chain.first, is_contrary, age: 0 }
        });
        let gait = &mut world.units[id].gait;
        if step != wish || push.is_some() {
            gait.is_hindered |= progress < 0.5;
            gait.needs_aim |= wish == DVec2::ZERO || hits_wall;
            gait.touched = if is_alone { gait.touched } else { MOMENT };
            (gait.is_off_line, gait.nudge) = (true, nudge.or(gait.nudge));
            gait.wake();
        }
        stride::walk(world, id, step, if push.is_some() { step.length() } else { longest });
    }

    /// The step that a unit can make once others have moved, whether a wall bends it, and whether
    /// anybody was in its way.
    ///
    /// If they leave no room, it backtracks: they count as walls, and it tries whoever is beside them.
    fn make_room(
        &mut self,
        world: &mut World,
        id: UnitId,
        attempt: Attempt,
        wish: DVec2,
        chain: Chain,
    ) -> (DVec2, bool, bool) {
        for is_retry in [false, true] {
            let (unit, round) = (&world.units[id], self.round);
            let is_fixed = |body: &Body| {
                let other = &world.units[body.id];
                other.gait.round == round
                    || other.gait.wish == DVec2::ZERO && !other.makes_way_for(unit)
            };
            let (step, hits_wall) = self.sliding.nearest(world, unit, attempt, is_fixed);
            let has_company = self.clear_the_way(world, id, step, attempt.wanted != wish, chain);
            let unit = &world.units[id];
            if !has_company || unit.has_room(world, step) {
                return (step, hits_wall, has_company || is_retry);
            }
        }
        let (step, hits_wall) = self.sliding.nearest(world, &world.units[id], attempt, |_| true);
        (step, hits_wall, true)
    }

    /// Gives their turns to those who are in the way of a `step`, and tells whether any were.
    fn clear_the_way(
        &mut self,
        world: &mut World,
        id: UnitId,
        step: DVec2,
        is_pushed: bool,
        chain: Chain,
    ) -> bool {
        let (unit, start) = (&world.units[id], self.in_the_way.len());
        let (centre, radius) = (unit.centre() + step, unit.size.radius());
        let touched = self.sliding.near.iter().filter(|body| body.touches(centre, radius));
        self.in_the_way.extend(touched.map(|body| body.id));
        let end = self.in_the_way.len();
        for index in start..end {
            let (unit, other) = (&world.units[id], &world.units[self.in_the_way[index]]);
            if other.gait.round == self.round || chain.length == LONGEST_CHAIN {
                continue;
            }
            let push = Push::new(world, unit, step, other, is_pushed);
            let (other, is_moved) = (other.id, push.is_some() || other.gait.wish != DVec2::ZERO);
            if world.units[other].duty == Duty::Stay && !is_pushed {
                world.units[id].gait.met = Some(other);
            }
            if is_moved {
                self.take_turn(
                    world,
                    other,
                    Chain { by: id, length: chain.length + 1, push, ..chain },
                );
            }
        }
        self.in_the_way.truncate(start);
        end > start
    }
}
