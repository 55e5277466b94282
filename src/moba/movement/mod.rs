//! Turns intents and targets into orders for the crowd.

mod stuck;

use glam::Vec2;
pub(crate) use stuck::Stuck;

use super::{Fighter, FighterId, Hero, Intent, Kind, Match, Rank, geometry};
use crate::{
    crowd::{Crowd, Order, TICK_SECONDS, Unit, UnitSpec, UnitState},
    grid::{Size, Tile},
};

/// Ticks between a chaser's looks at where to go.
const AIM_PERIOD: u64 = 4;
/// A chaser heads for where its target will be, at most this many seconds from now.
const LONGEST_LEAD: f32 = 0.6;
/// While it reloads, a chaser closes in on a runner to this share of its range.
const CLOSE_ENOUGH: f32 = 0.6;
/// With no room within range, it waits this much further out.
const SECOND_RANK: f32 = 1.5;

impl Match {
    /// Puts a fighter into the crowd on the free tile nearest to its own, if there is any.
    pub(in crate::moba) fn embody(&mut self, crowd: &mut Crowd, id: FighterId) -> bool {
        let fighter = &mut self.fighters[id];
        let Some(&at) = crowd.free_tiles_near(fighter.tile(), Size::ONE, 1).first() else {
            return false;
        };
        let speed = fighter.body.speed.max(*UnitSpec::SPEEDS.start());
        fighter.unit =
            crowd.spawn(UnitSpec { speed, team: fighter.side.team(), ..UnitSpec::at(at) }).ok();
        (fighter.position, fighter.goal) = (at.centre(), None);
        fighter.unit.is_some()
    }

    pub(in crate::moba) fn pursue(&mut self, crowd: &mut Crowd) {
        for id in self.fighters.living_ids() {
            let fighter = &self.fighters[id];
            let Some(unit) = fighter.unit.and_then(|unit| crowd.unit(unit)) else { continue };
            if self.hero(id).is_some_and(Hero::is_dashing) {
                continue;
            }
            let goal = match (fighter.intent, fighter.target) {
                (Intent::Guard | Intent::Stop, _) => None,
                (_, Some(target)) => self.way_to_attack(crowd, fighter, &self.fighters[target]),
                (Intent::Move(goal) | Intent::AttackMove(goal), None) => {
                    if fighter.is_hero() && self.is_as_near_as_can_be(unit, goal) {
                        self.fighters[id].intent = Intent::Guard;
                    }
                    Some(goal)
                }
                (Intent::Attack(_), None) => None,
            };
            self.head_for(crowd, id, goal);
        }
    }

    /// Archers make way for their friends. Heroes and those in a melee keep their places.
    pub(in crate::moba) fn head_for(
        &mut self,
        crowd: &mut Crowd,
        id: FighterId,
        goal: Option<Tile>,
    ) {
        let fighter = &mut self.fighters[id];
        if std::mem::replace(&mut fighter.goal, goal) != goal {
            let halt =
                if fighter.kind == Kind::Minion(Rank::Archer) { Order::Stop } else { Order::Hold };
            crowd.order(fighter.unit.as_slice(), goal.map_or(halt, Order::Move));
        }
    }

    pub(in crate::moba) fn follow_crowd(&mut self, crowd: &Crowd) {
        for fighter in self.fighters.iter_mut() {
            if let Some(unit) = fighter.unit.and_then(|unit| crowd.unit(unit)) {
                fighter.position = unit.position();
                fighter.velocity = (unit.position() - unit.previous_position()) / TICK_SECONDS;
            }
        }
    }

    fn is_as_near_as_can_be(&self, unit: &Unit, goal: Tile) -> bool {
        unit.goal() == Some(goal)
            && match unit.state() {
                UnitState::Arrived => true,
                // A hero's wall is worth waiting for.
                UnitState::Unreachable => !self.can_be_stood_on(goal),
                UnitState::Blocked => unit.position().distance(goal.centre()) < 2.0,
                _ => false,
            }
    }

    /// Where to walk, or `None` to stand and fight.
    fn way_to_attack(&self, crowd: &Crowd, fighter: &Fighter, target: &Fighter) -> Option<Tile> {
        let offset = target.position - fighter.position;
        let is_running = target.velocity.dot(offset.normalize_or_zero()) > 1.0;
        // Without this, a chaser would stop and start at the edge of its range.
        let keeps_up = is_running
            && self.now() < fighter.reloaded_at
            && fighter.gap_to(target) > fighter.weapon.range * CLOSE_ENOUGH;
        if fighter.strikes_at.is_some() && !is_running || fighter.reaches(target) && !keeps_up {
            return None;
        }
        if fighter.goal.is_some() && !self.is_turn_of(fighter.id, AIM_PERIOD) {
            return fighter.goal;
        }
        if is_running {
            return Some(self.interception(crowd, target, offset));
        }
        let reach = fighter.weapon.range + target.radius();
        let place = |reach| self.place_to_stand(crowd, fighter, target, reach);
        place(reach).or_else(|| place(reach + SECOND_RANK))
    }

    fn interception(&self, crowd: &Crowd, target: &Fighter, offset: Vec2) -> Tile {
        let lead = target.velocity.clamp_length_max(target.body.speed)
            * LONGEST_LEAD.min(offset.length() / 2.0);
        let ahead = geometry::along(target.position, target.position + lead).map(Tile::under);
        ahead
            .take_while(|&tile| crowd.grid().terrain(tile).is_open())
            .last()
            .unwrap_or(target.tile())
    }

    /// The nearest tile within `reach` of the target that nobody has or wants. This is what spreads
    /// attackers around it.
    fn place_to_stand(
        &self,
        crowd: &Crowd,
        fighter: &Fighter,
        target: &Fighter,
        reach: f32,
    ) -> Option<Tile> {
        let is_rival = |other: &&Fighter| {
            other.side == fighter.side && other.id != fighter.id && other.target.is_some()
        };
        let wanted: Vec<_> =
            self.fighters.iter().filter(is_rival).filter_map(|other| other.goal).collect();
        let is_free = |&tile: &Tile| {
            crowd.grid().terrain(tile).is_open()
                && crowd.unit_on(tile).is_none_or(|unit| Some(unit) == fighter.unit)
                && !wanted.contains(&tile)
                && geometry::is_in_sight(&self.ground, tile, target.tile())
        };
        let still_good = fighter
            .goal
            .filter(|goal| goal.centre().distance(target.position) <= reach && is_free(goal));
        still_good.or_else(|| {
            let places = geometry::disc(target.position, reach).filter(is_free);
            geometry::least_by(places, |place| place.centre().distance_squared(fighter.position))
        })
    }
}
