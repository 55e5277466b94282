//! The knock-back. It is a push, so what stands behind the victim decides what it does.

use glam::Vec2;

use crate::{
    crowd::Crowd,
    grid::Tile,
    moba::{Ability, Event, FighterId, Match, geometry},
};

/// Whoever comes down this far short of a whole throw has hit something.
const SHORTFALL: f32 = 0.3;

/// Somebody in the air.
#[derive(Clone, Copy, Debug)]
pub(in crate::moba) struct Throw {
    by: FighterId,
    victim: FighterId,
    landing: Vec2,
}

impl Match {
    /// The tiles that a gust towards `at` sweeps. Walls give shelter.
    pub(crate) fn gust_tiles(&self, from: Vec2, at: Vec2) -> Vec<Tile> {
        let Some(gust) = self.rules.gust else { return Vec::new() };
        let is_swept = |tile: &Tile| {
            let (ahead, aside) =
                geometry::beside_ray(from, (at - from).normalize_or_zero(), tile.centre());
            let (heading, distance) = (tile.centre() - from).normalize_and_length();
            ahead > 0.0
                && aside.abs() <= 0.5 + ahead * gust.spread
                && self.bolt_reach(from, heading, distance) > distance - 0.1
        };
        geometry::disc(from, gust.range).filter(is_swept).collect()
    }

    pub(super) fn blow_gust(&mut self, crowd: &mut Crowd, by: FighterId, at: Vec2) -> bool {
        let (Some(gust), hero) = (self.rules.gust, &self.fighters[by]) else { return false };
        let tiles = self.gust_tiles(hero.position, at);
        let offset = (at - hero.position).normalize() * gust.throw_length;
        let (side, seconds) = (hero.side, gust.throw_length / gust.speed);
        for victim in self.fighters.living_ids() {
            let enemy = &self.fighters[victim];
            let is_swept = enemy.side != side && tiles.contains(&enemy.tile());
            let Some(unit) = enemy.unit.filter(|_| is_swept) else { continue };
            self.throws.retain(|throw| throw.victim != victim);
            self.throws.push(Throw { by, victim, landing: enemy.position + offset });
            self.blows.push(self.blow_of(by, Ability::Gust, victim));
            crowd.push(unit, offset, seconds);
            self.root(crowd, victim, seconds);
        }
        !tiles.is_empty()
    }

    pub(in crate::moba) fn land_the_thrown(&mut self, crowd: &mut Crowd) {
        let Some(gust) = self.rules.gust else { return };
        for throw @ Throw { by, victim, landing } in std::mem::take(&mut self.throws) {
            let unit = self.fighters.get(victim).and_then(|victim| crowd.unit(victim.unit?));
            let Some(unit) = unit else { continue };
            if unit.is_pushed() {
                self.throws.push(throw);
            } else if unit.position().distance(landing) > SHORTFALL {
                self.events.push(Event::Slammed { victim, at: unit.position() });
                self.blows.push(self.blow_of(by, Ability::Gust, victim));
                self.root(crowd, victim, gust.root_seconds.seconds());
            }
        }
    }
}
