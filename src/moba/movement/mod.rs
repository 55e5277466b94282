//! Turns intents and targets into orders for the crowd.

mod stuck;

use glam::Vec2;
pub(crate) use stuck::Stuck;

use super::{Fighter, FighterId, Intent, Match, Side};
use crate::{
    crowd::{Crowd, Order, Unit, UnitSpec, UnitState},
    grid::{Size, Tile},
};

/// A chaser closes in to this share of its range, so that its prey's next step does not undo that.
const CLOSE_ENOUGH: f32 = 0.9;
/// Of so many free tiles, a side picks one by its own view of the map.
const CHOICE_OF_TILES: usize = 12;

impl Match {
    /// Puts a fighter into the crowd on the free tile nearest to its own, if there is any.
    pub(super) fn embody(&mut self, crowd: &mut Crowd, id: FighterId) -> bool {
        let fighter = &self.fighters[id];
        let Some(at) = self.free_tile(crowd, fighter.side, fighter.tile()) else { return false };
        let fighter = &mut self.fighters[id];
        let (speed, team) = (fighter.body.speed, fighter.side.team());
        fighter.unit = crowd.spawn(UnitSpec { speed, team, ..UnitSpec::at(at) }).ok();
        (fighter.position, fighter.order) = (at.centre(), Order::Stop);
        let Some(unit) = fighter.unit else { return false };
        if self.field.is_mirrored_for(fighter.side) {
            crowd.keep_left(unit);
        }
        true
    }

    /// Takes a fighter to the free tile nearest to `tile` at once, if there is any.
    pub(super) fn teleport(&mut self, crowd: &mut Crowd, id: FighterId, tile: Tile) -> bool {
        let free = self.free_tile(crowd, self.fighters[id].side, tile);
        let fighter = &mut self.fighters[id];
        let place = fighter.unit.zip(free).and_then(|(unit, at)| crowd.teleport(unit, at.centre()));
        place.inspect(|&place| (fighter.position, fighter.velocity) = (place, Vec2::ZERO)).is_some()
    }

    /// From this very moment, so that no dash can undo the push that comes with it.
    pub(super) fn root(&mut self, crowd: &mut Crowd, id: FighterId, seconds: f32) {
        let fighter = &mut self.fighters[id];
        if let Some(unit) = fighter.unit.filter(|_| seconds > 0.0) {
            crowd.root(unit, seconds);
            fighter.is_rooted = true;
        }
    }

    fn free_tile(&self, crowd: &mut Crowd, side: Side, near: Tile) -> Option<Tile> {
        let distance = |tile: Tile| (tile.x - near.x).pow(2) + (tile.y - near.y).pow(2);
        let free = crowd.free_tiles_near(near, Size::ONE, CHOICE_OF_TILES).into_iter();
        free.min_by_key(|&tile| (distance(tile), self.field.as_seen_by(side, tile)))
    }

    pub(super) fn pursue(&mut self, crowd: &mut Crowd) {
        for id in self.fighters.living_ids() {
            let fighter = &self.fighters[id];
            let Some(unit) = fighter.unit.and_then(|unit| crowd.unit(unit)) else { continue };
            let order = match (fighter.intent, fighter.target) {
                (Intent::Guard | Intent::Stop | Intent::Recall, _) | (Intent::Attack(_), None) => {
                    self.halt(fighter)
                }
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
                fighter.is_rooted = unit.is_rooted();
                fighter.is_held_up =
                    matches!(unit.state(), UnitState::Waiting | UnitState::Blocked)
                        || fighter.stall.is_long();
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

    /// The player keeps its place, and so does a hero that fights. Others make way for their friends.
    fn halt(&self, fighter: &Fighter) -> Order {
        let is_firm = self.player == Some(fighter.id) || fighter.target.is_some();
        if is_firm { Order::Hold } else { Order::Stop }
    }
}

fn chase(fighter: &Fighter, prey: &Fighter) -> Order {
    let within = fighter.weapon.range * CLOSE_ENOUGH + prey.radius();
    match prey.unit {
        Some(target) => Order::Follow { target, within },
        None => Order::Approach { point: prey.position, within },
    }
}
