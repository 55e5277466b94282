//! Weapons, damage and death.

mod record;
mod sight;
mod targets;

use std::mem;

use glam::Vec2;
pub(crate) use record::{Kill, Wound};

use super::{Ability, Event, FighterId, Intent, Kind, Match, Side};
use crate::crowd::{Crowd, TICK_SECONDS};

/// An attack on its way. Unlike a bolt, it cannot miss.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Missile {
    pub side: Side,
    pub shooter: Kind,
    pub origin: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    pub(super) speed: f32,
    pub(super) blow: Blow,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::moba) struct Blow {
    pub by: FighterId,
    pub by_kind: Kind,
    pub victim: FighterId,
    pub damage: f32,
    pub with: Option<Ability>,
}

impl Match {
    pub(in crate::moba) fn swing_weapons(&mut self) {
        let now = self.now();
        for id in self.fighters.living_ids() {
            let fighter = &self.fighters[id];
            let Some(target) = fighter.target.and_then(|target| self.fighters.get(target)) else {
                continue;
            };
            let (victim, towards, weapon) = (target.id, target.position, fighter.weapon);
            if fighter.strikes_at.is_some_and(|strikes_at| now >= strikes_at) {
                let (side, shooter, origin) = (fighter.side, fighter.kind, fighter.position);
                let blow =
                    Blow { by: id, by_kind: shooter, victim, damage: weapon.damage, with: None };
                match weapon.missile_speed {
                    Some(speed) => self.missiles.push(Missile {
                        side,
                        shooter,
                        origin,
                        position: origin,
                        velocity: Vec2::ZERO,
                        speed,
                        blow,
                    }),
                    None => self.blows.push(blow),
                }
                self.fighters[id].strikes_at = None;
                self.events.push(Event::Attacked { by: id, towards });
            } else if fighter.strikes_at.is_none()
                && now >= fighter.reloaded_at
                && fighter.reaches(target)
            {
                let fighter = &mut self.fighters[id];
                fighter.strikes_at = Some(now + weapon.windup_seconds.ticks);
                fighter.reloaded_at = now + weapon.reload_seconds.ticks;
            }
        }
    }

    pub(in crate::moba) fn fly_missiles(&mut self) {
        self.missiles.retain_mut(|missile| {
            let victim = self.fighters.get(missile.blow.victim).filter(|victim| victim.is_alive());
            let Some(victim) = victim else { return false };
            let (heading, distance) = (victim.position - missile.position).normalize_and_length();
            missile.velocity = heading * missile.speed;
            missile.position += missile.velocity * TICK_SECONDS;
            let has_hit = distance <= missile.speed * TICK_SECONDS + victim.radius() / 2.0;
            self.blows.extend(has_hit.then_some(missile.blow));
            !has_hit
        });
    }

    pub(in crate::moba) fn land_blows(&mut self, crowd: &mut Crowd) {
        let (now, mut fatal) = (self.now(), Vec::new());
        // When several blows would kill, a hero's is the last hit.
        self.blows.sort_by_key(|blow| blow.by.0 as usize >= self.heroes.len());
        self.blows.reverse();
        for blow @ Blow { by, victim, with, .. } in mem::take(&mut self.blows) {
            let frailty = if self.fighters[victim].is_structure() { self.frailty() } else { 1.0 };
            if !self.fighters[victim].is_alive() {
                continue;
            } else if self.hero(victim).is_some() {
                self.note_wound(blow);
            }
            let (fighter, damage) = (&mut self.fighters[victim], blow.damage * frailty);
            (fighter.health, fighter.hurt_at) = ((fighter.health - damage).max(0.0), now);
            self.events.push(Event::Hurt { victim, by, at: fighter.position, damage, with });
            fatal.extend((!fighter.is_alive()).then_some(blow));
            if self.hero(by).is_some() && self.hero(victim).is_some() {
                self.call_for_help(victim, by);
            }
        }
        fatal.into_iter().for_each(|blow| self.die(crowd, blow));
        self.fighters.bury_minions();
    }

    fn die(&mut self, crowd: &mut Crowd, last @ Blow { victim, by, .. }: Blow) {
        let by = self.hero(victim).and_then(|hero| hero.recent_attacker(self)).unwrap_or(by);
        self.note_kill(last, by);
        let fighter = &mut self.fighters[victim];
        fighter.unit.take().into_iter().for_each(|unit| crowd.remove(unit));
        (fighter.intent, fighter.target, fighter.strikes_at) = (Intent::Guard, None, None);
        (fighter.velocity, fighter.is_rooted) = (Vec2::ZERO, false);
        let (kind, side, at) = (fighter.kind, fighter.side, fighter.position);
        self.events.push(Event::Died { victim, kind, side, at, by });
        self.reward(victim, by);
        match kind {
            Kind::Hero(_) => self.await_respawn(victim),
            Kind::Tower | Kind::Core => self.topple(crowd, victim),
            Kind::Minion(_) => {}
        }
    }
}
