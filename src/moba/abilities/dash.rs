//! The dash, and the heroes' pace. A dash is a very fast walk, so bodies still block it.

use glam::Vec2;

use crate::{
    crowd::{Crowd, TICKS_PER_SECOND},
    grid::Tile,
    moba::{Ability, Fighter, FighterId, Intent, Match, geometry},
};

/// Ticks that a dash may take on top of its length, to get round someone.
const GRACE: u64 = 3;

impl Match {
    /// The last free tile on the straight way towards `at`, if that is not the hero's own.
    pub(crate) fn dash_landing(&self, crowd: &Crowd, hero: &Fighter, at: Vec2) -> Option<Tile> {
        let way =
            geometry::along(hero.position, self.within_range(hero.position, Ability::Dash, at));
        let open = way.map(Tile::under).take_while(|&tile| crowd.grid().terrain(tile).is_open());
        let is_free = |&tile: &Tile| crowd.unit_on(tile).is_none_or(|unit| Some(unit) == hero.unit);
        open.filter(is_free).last().filter(|&tile| tile != hero.tile())
    }

    pub(super) fn dash(&mut self, crowd: &mut Crowd, id: FighterId, at: Vec2) -> bool {
        let Some(landing) = self.dash_landing(crowd, &self.fighters[id], at) else { return false };
        let hero = &mut self.fighters[id];
        let leap = landing.centre() - hero.position;
        // It does not turn round afterwards to finish a walk that the dash has undone or overshot.
        if matches!(hero.intent, Intent::Move(goal) if leap.dot(goal.centre() - landing.centre()) <= 0.0)
        {
            hero.intent = Intent::Guard;
        }
        let ticks = (leap.length() / self.rules.dash.speed * TICKS_PER_SECOND as f32) as u64;
        self.hero_mut(id).dash_ends_at = Some(self.now() + ticks + GRACE);
        self.head_for(crowd, id, Some(landing));
        true
    }

    pub(in crate::moba) fn set_paces(&mut self, crowd: &mut Crowd) {
        let now = self.now();
        for hero in &mut self.heroes {
            let fighter = &self.fighters[hero.id];
            let Some(unit) = fighter.unit else { continue };
            hero.dash_ends_at
                .take_if(|&mut end| now >= end || fighter.goal == Some(fighter.tile()));
            let speed = if hero.is_dashing() {
                // The crowd divides every speed by the terrain cost.
                self.rules.dash.speed
                    * f32::from(crowd.grid().terrain(fighter.tile()).cost().unwrap_or(1))
            } else if now < hero.hasted_until {
                fighter.body.speed * self.rules.haste.factor
            } else {
                fighter.body.speed
            };
            crowd.set_speed(unit, speed);
        }
    }
}
