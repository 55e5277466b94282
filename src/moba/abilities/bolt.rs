//! The skill shot. It hangs in the air for a moment, so that a quick eye can step aside.

use std::mem;

use glam::Vec2;

use crate::{
    crowd::TICK_SECONDS,
    grid::{Terrain, Tile},
    moba::{Ability, Event, Fighter, FighterId, Match, Side, combat::Blow, geometry},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bolt {
    pub side: Side,
    pub position: Vec2,
    pub heading: Vec2,
    /// The tiles that it has yet to fly.
    pub range_left: f32,
    pub cast_at: u64,
    pub(in crate::moba) by: FighterId,
    pub(in crate::moba) damage: f32,
    /// The hero that it is on course to hit, or was until that one moved.
    pub(in crate::moba) mark: Option<FighterId>,
}

impl Match {
    /// How far a bolt gets before a wall of either kind, or its range, ends it.
    pub(crate) fn bolt_reach(&self, from: Vec2, heading: Vec2, range: f32) -> f32 {
        let is_clear = |tile| self.ground.terrain(tile) != Terrain::Wall && !self.is_walled(tile);
        let flight = geometry::along(from, from + heading * range);
        flight
            .take_while(|&point| is_clear(Tile::under(point)))
            .last()
            .map_or(0.0, |end| end.distance(from))
    }

    /// The first enemy of `side` that a bolt would meet within `reach`, if all stood still.
    pub(crate) fn first_in_line(
        &self,
        side: Side,
        from: Vec2,
        heading: Vec2,
        reach: f32,
    ) -> Option<&Fighter> {
        let place = |enemy: &Fighter| geometry::beside_ray(from, heading, enemy.position);
        let in_line = self.fighters.living().filter(|enemy| {
            let ((ahead, aside), width) = (place(enemy), self.rules.bolt.radius + enemy.radius());
            enemy.side != side
                && !enemy.is_structure()
                && aside.abs() <= width
                && (-width..=reach + width).contains(&ahead)
        });
        geometry::least_by(in_line, |enemy| place(enemy).0)
    }

    pub(crate) fn is_charging(&self, bolt: &Bolt) -> bool {
        self.now() <= bolt.cast_at + self.rules.bolt.charge_seconds.ticks
    }

    pub(super) fn charge_bolt(&mut self, by: FighterId, at: Vec2) -> bool {
        let &Fighter { side, position, .. } = &self.fighters[by];
        let (heading, range_left) = ((at - position).normalize(), self.rules.bolt.range);
        let damage =
            self.rules.bolt.damage * self.hero(by).map_or(1.0, |hero| hero.power(&self.rules));
        self.bolts.push(Bolt {
            side,
            position,
            heading,
            range_left,
            cast_at: self.now(),
            by,
            damage,
            mark: None,
        });
        true
    }

    pub(in crate::moba) fn fly_bolts(&mut self) {
        let mut bolts = mem::take(&mut self.bolts);
        bolts.retain_mut(|bolt| {
            let reach = self.bolt_reach(bolt.position, bolt.heading, bolt.range_left);
            let ahead = self.first_in_line(bolt.side, bolt.position, bolt.heading, reach);
            bolt.mark = ahead.filter(|enemy| enemy.is_hero()).map(|hero| hero.id).or(bolt.mark);
            self.is_charging(bolt) || self.fly(bolt, reach)
        });
        self.bolts = bolts;
    }

    /// Tells whether it flies on.
    fn fly(&mut self, bolt: &mut Bolt, reach: f32) -> bool {
        let stride = self.rules.bolt.speed * TICK_SECONDS;
        if let Some(victim) =
            self.first_in_line(bolt.side, bolt.position, bolt.heading, stride.min(reach))
        {
            let (victim, is_hero) = (victim.id, victim.is_hero());
            self.blows.push(Blow {
                by: bolt.by,
                victim,
                damage: bolt.damage,
                with: Some(Ability::Bolt),
            });
            self.hero_mut(bolt.by).score.bolts_landed += u32::from(is_hero);
            return false;
        }
        bolt.position += bolt.heading * stride;
        bolt.range_left -= stride;
        let is_passed = |mark: &mut FighterId| {
            let hero = &self.fighters[*mark];
            hero.is_alive() && bolt.heading.dot(bolt.position - hero.position) > hero.radius() * 2.0
        };
        if let Some(hero) = bolt.mark.take_if(is_passed) {
            self.hero_mut(hero).score.dodges += 1;
            self.hasten(hero, self.rules.haste.dodge_seconds.ticks);
            self.events.push(Event::Dodged { hero });
        }
        reach > stride
    }
}
