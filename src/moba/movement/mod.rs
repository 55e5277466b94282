//! Turns intents and targets into orders for the crowd.

mod stuck;

use glam::Vec2;
pub(crate) use stuck::Stuck;

use super::{Fighter, FighterId, Intent, Kind, Match, Rank};
use crate::{
    crowd::{Crowd, Order, Unit, UnitSpec, UnitState},
    grid::{Size, Tile},
};

/// A chaser closes in to this share of its range, so that its prey's next step does not undo that.
const CLOSE_ENOUGH: f32 = 0.9;

impl Match {
    /// Puts a fighter into the crowd on the free tile nearest to its own, if there is any.
    pub(super) fn embody(&mut self, crowd: &mut Crowd, id: FighterId) -> bool {
        let fighter = &mut self.fighters[id];
        let Some(&at) = crowd.free_tiles_near(fighter.tile(), Size::ONE, 1).first() else {
            return false;
        };
        let (speed, team) = (fighter.body.speed, fighter.side.team());
        fighter.unit = crowd.spawn(UnitSpec { speed, team, ..UnitSpec::at(at) }).ok();
        (fighter.position, fighter.order) = (at.centre(), Order::Stop);
        fighter.unit.is_some()
    }

    pub(super) fn pursue(&mut self, crowd: &mut Crowd) {
        for id in self.fighters.living_ids() {
            let fighter = &self.fighters[id];
            let Some(unit) = fighter.unit.and_then(|unit| crowd.unit(unit)) else { continue };
            let order = match (fighter.intent, fighter.target) {
                (Intent::Guard | Intent::Stop, _) | (Intent::Attack(_), None) => halt(fighter),
                (_, Some(target)) => chase(fighter, &self.fighters[target]),
                (Intent::Move(goal) | Intent::AttackMove(goal), None) => Order::MoveTo(goal),
            };
            let has_arrived = matches!(order, Order::MoveTo(goal)
                if fighter.is_hero() && fighter.order == order && self.is_as_near_as_can_be(unit, goal));
            let fighter = &mut self.fighters[id];
            if has_arrived {
                fighter.intent = Intent::Guard;
            }
            if std::mem::replace(&mut fighter.order, order) != order {
                crowd.order(fighter.unit.as_slice(), order);
            }
        }
    }

    pub(super) fn follow_crowd(&mut self, crowd: &Crowd) {
        for fighter in self.fighters.iter_mut() {
            if let Some(unit) = fighter.unit.and_then(|unit| crowd.unit(unit)) {
                (fighter.position, fighter.velocity) = (unit.position(), unit.velocity());
            }
        }
    }

    fn is_as_near_as_can_be(&self, unit: &Unit, goal: Vec2) -> bool {
        match unit.state() {
            UnitState::Arrived => true,
            // A hero's wall is worth waiting for.
            UnitState::Unreachable => !self.can_be_stood_on(Tile::under(goal)),
            UnitState::Blocked => unit.position().distance(goal) < 2.0,
            _ => false,
        }
    }
}

/// Archers make way for their friends. Heroes and those in a melee keep their places.
fn halt(fighter: &Fighter) -> Order {
    if fighter.kind == Kind::Minion(Rank::Archer) { Order::Stop } else { Order::Hold }
}

fn chase(fighter: &Fighter, prey: &Fighter) -> Order {
    let within = fighter.weapon.range * CLOSE_ENOUGH + prey.radius();
    match prey.unit {
        Some(target) => Order::Follow { target, within },
        None => Order::Approach { point: prey.position, within },
    }
}
