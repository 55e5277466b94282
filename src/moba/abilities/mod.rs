//! The abilities. Each is about where somebody will be.

mod bolt;
mod dash;
mod gust;
mod patches;
mod portal;

pub(crate) use bolt::Bolt;
use glam::Vec2;
pub(super) use gust::Throw;
pub(crate) use patches::Patch;

use super::{Ability, Event, Fighter, FighterId, Intent, Match, Perk, combat::Blow};
use crate::crowd::Crowd;

impl Match {
    /// The ticks that a hero waits after using an ability.
    pub(crate) fn cooldown(&self, hero: FighterId, ability: Ability) -> u64 {
        let rate = self.hero(hero).map_or(1.0, |hero| hero.factor(Perk::Focus, &self.rules));
        (self.rules.cooldown(ability).ticks as f32 / rate).round() as u64
    }

    /// The ticks until a hero can use an ability again.
    pub(crate) fn cooldown_left(&self, hero: FighterId, ability: Ability) -> u64 {
        self.hero(hero).map_or(0, |hero| hero.ready_at[ability as usize].saturating_sub(self.now()))
    }

    /// The point nearest to `at` that is in range.
    pub(crate) fn within_range(&self, from: Vec2, ability: Ability, at: Vec2) -> Vec2 {
        from + (at - from).clamp_length_max(self.rules.range(ability))
    }

    /// Whether a hero has an ability, and it is ready. A rooted hero cannot get away by one.
    pub(crate) fn can_cast(&self, hero: &Fighter, ability: Ability) -> bool {
        self.hero(hero.id).is_some_and(|it| self.rules.abilities(it.class).any(|it| it == ability))
            && self.cooldown_left(hero.id, ability) == 0
            && !(hero.is_rooted && matches!(ability, Ability::Dash | Ability::Portal))
    }

    /// A cast that would do nothing costs nothing.
    pub(super) fn cast(&mut self, crowd: &mut Crowd, hero: FighterId, ability: Ability, at: Vec2) {
        let from = self.fighters[hero].position;
        let is_cast = (at - from).try_normalize().is_some()
            && self.can_cast(&self.fighters[hero], ability)
            && match ability {
                Ability::Bolt | Ability::Hook => self.charge_bolt(hero, ability, at),
                Ability::Dash => self.dash(crowd, hero, at),
                Ability::Wall | Ability::Mire => self.lay_patch(crowd, hero, ability, at),
                Ability::Gust => self.blow_gust(crowd, hero, at),
                Ability::Portal => self.open_portal(crowd, hero, at),
            };
        if is_cast {
            self.hero_mut(hero).ready_at[ability as usize] =
                self.now() + self.cooldown(hero, ability);
            self.events.push(Event::Cast {
                hero,
                ability,
                at: self.within_range(from, ability, at),
            });
            if self.fighters[hero].intent == Intent::Recall {
                (self.fighters[hero].intent, self.hero_mut(hero).recall_ends_at) =
                    (Intent::Guard, None);
            }
        }
    }

    /// What an ability does to a victim.
    fn blow_of(&self, by: FighterId, ability: Ability, victim: FighterId) -> Blow {
        let power = self.hero(by).map_or(1.0, |hero| hero.power(&self.rules));
        let (by_kind, damage) = (self.fighters[by].kind, self.rules.damage(ability) * power);
        Blow { by, by_kind, victim, damage, with: Some(ability) }
    }
}
