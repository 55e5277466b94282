//! The skill shots, bolt and hook. Each hangs in the air for a moment, so that a quick eye can step aside.

use std::mem;

use glam::Vec2;

use crate::{
    crowd::{Crowd, TICK_SECONDS},
    grid::{Terrain, Tile},
    moba::{Ability, Event, Fighter, FighterId, Match, Side, geometry},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bolt {
    /// [`Ability::Bolt`] or [`Ability::Hook`].
    pub ability: Ability,
    pub by: FighterId,
    pub side: Side,
    pub position: Vec2,
    pub heading: Vec2,
    /// The tiles that it has yet to fly.
    pub range_left: f32,
    pub cast_at: u64,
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

    /// The first enemy of `side` that a shot would meet within `reach`, if all stood still.
    pub(in crate::moba) fn first_in_line(
        &self,
        ability: Ability,
        side: Side,
        from: Vec2,
        heading: Vec2,
        reach: f32,
    ) -> Option<&Fighter> {
        let place = |enemy: &Fighter| geometry::beside_ray(from, heading, enemy.position);
        let radius = self.rules.shot(ability).radius;
        let in_line = self.fighters.living().filter(|enemy| {
            let ((ahead, aside), width) = (place(enemy), radius + enemy.radius());
            enemy.side != side
                && !enemy.is_structure()
                && aside.abs() <= width
                && (-width..=reach + width).contains(&ahead)
        });
        geometry::least_by(in_line, |enemy| place(enemy).0)
    }

    pub(crate) fn is_charging(&self, bolt: &Bolt) -> bool {
        self.now() <= bolt.cast_at + self.rules.shot(bolt.ability).charge_seconds.ticks
    }

    pub(super) fn charge_bolt(&mut self, by: FighterId, ability: Ability, at: Vec2) -> bool {
        let &Fighter { side, position, .. } = &self.fighters[by];
        let (heading, range_left) = ((at - position).normalize(), self.rules.range(ability));
        self.bolts.push(Bolt {
            side,
            position,
            heading,
            range_left,
            cast_at: self.now(),
            by,
            ability,
            mark: None,
        });
        true
    }

    pub(in crate::moba) fn fly_bolts(&mut self, crowd: &mut Crowd) {
        let mut bolts = mem::take(&mut self.bolts);
        bolts.retain_mut(|bolt| {
            let reach = self.bolt_reach(bolt.position, bolt.heading, bolt.range_left);
            let ahead =
                self.first_in_line(bolt.ability, bolt.side, bolt.position, bolt.heading, reach);
            bolt.mark = ahead.filter(|enemy| enemy.is_hero()).map(|hero| hero.id).or(bolt.mark);
            self.is_charging(bolt) || self.fly(crowd, bolt, reach)
        });
        self.bolts = bolts;
    }

    /// Tells whether it flies on.
    fn fly(&mut self, crowd: &mut Crowd, bolt: &mut Bolt, reach: f32) -> bool {
        let stride = self.rules.shot(bolt.ability).speed * TICK_SECONDS;
        if let Some(victim) = self.first_in_line(
            bolt.ability,
            bolt.side,
            bolt.position,
            bolt.heading,
            stride.min(reach),
        ) {
            let (victim, is_hero) = (victim.id, victim.is_hero());
            self.blows.push(self.blow_of(bolt.by, bolt.ability, victim));
            self.catch(crowd, bolt, victim);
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

    /// Roots whoever was hit for as long as the rules say, and reels in a hook.
    fn catch(&mut self, crowd: &mut Crowd, bolt: &Bolt, victim: FighterId) {
        let shot = self.rules.shot(bolt.ability);
        self.root(crowd, victim, shot.root_seconds.seconds());
        let (hero, victim) = (&self.fighters[bolt.by], &self.fighters[victim]);
        if let Some(unit) = victim.unit.filter(|_| bolt.ability == Ability::Hook && hero.is_alive())
        {
            let drag = (hero.position - victim.position).clamp_length_max(shot.range);
            crowd.push(unit, drag, drag.length() / shot.speed);
        }
    }
}
