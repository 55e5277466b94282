//! The dash, and the heroes' pace. A dash is a push, so bodies and walls still end it.

use glam::Vec2;

use crate::{
    crowd::Crowd,
    grid::Tile,
    moba::{Ability, Fighter, FighterId, Intent, Match, geometry},
};

impl Fighter {
    /// It does not turn round afterwards to finish a walk that a leap has undone or overshot.
    pub(super) fn leap(&mut self, from: Vec2, to: Vec2) {
        if matches!(self.intent, Intent::Move(goal) if (to - from).dot(goal - to) <= 0.0) {
            self.intent = Intent::Guard;
        }
    }
}

impl Match {
    /// Where a dash towards `at` ends if nobody is in the way, unless that is hardly a step.
    pub(crate) fn dash_landing(&self, crowd: &Crowd, hero: &Fighter, at: Vec2) -> Option<Vec2> {
        let end = self.within_range(hero.position, Ability::Dash, at);
        let front = (end - hero.position).normalize_or_zero() * hero.radius();
        let is_open = |&point: &Vec2| crowd.grid().terrain(Tile::under(point + front)).is_open();
        let landing = geometry::along(hero.position, end).take_while(is_open).last();
        landing.filter(|landing| landing.distance(hero.position) > hero.radius())
    }

    pub(super) fn dash(&mut self, crowd: &mut Crowd, id: FighterId, at: Vec2) -> bool {
        let landing = self.dash_landing(crowd, &self.fighters[id], at);
        let hero = &mut self.fighters[id];
        let (Some(landing), Some(unit)) = (landing, hero.unit) else { return false };
        let leap = landing - hero.position;
        hero.leap(hero.position, landing);
        crowd.push(unit, leap, leap.length() / self.rules.dash.speed);
        true
    }

    pub(in crate::moba) fn set_paces(&mut self, crowd: &mut Crowd) {
        for hero in &mut self.heroes {
            let Fighter { unit, body, .. } = self.fighters[hero.id];
            let haste = if self.now < hero.hasted_until { self.rules.haste.factor } else { 1.0 };
            hero.is_dashing =
                unit.and_then(|unit| crowd.unit(unit)).is_some_and(|it| it.is_pushed());
            unit.into_iter().for_each(|unit| crowd.set_speed(unit, body.speed * haste));
        }
    }
}
