//! The four abilities. Each is about where somebody will be.

mod bolt;
mod dash;
mod patches;

pub(crate) use bolt::Bolt;
use glam::Vec2;
pub(crate) use patches::Patch;

use super::{Ability, Event, FighterId, Match};
use crate::crowd::Crowd;

impl Match {
    /// The ticks until a hero can use an ability again.
    pub(crate) fn cooldown_left(&self, hero: FighterId, ability: Ability) -> u64 {
        self.hero(hero).map_or(0, |hero| hero.ready_at[ability as usize].saturating_sub(self.now()))
    }

    /// The point nearest to `at` that is in range.
    pub(crate) fn within_range(&self, from: Vec2, ability: Ability, at: Vec2) -> Vec2 {
        from + (at - from).clamp_length_max(self.rules.range(ability))
    }

    /// A cast that would do nothing costs nothing.
    pub(super) fn cast(&mut self, crowd: &mut Crowd, hero: FighterId, ability: Ability, at: Vec2) {
        let has_direction = (at - self.fighters[hero].position).try_normalize().is_some();
        let is_cast = has_direction
            && self.cooldown_left(hero, ability) == 0
            && match ability {
                Ability::Bolt => self.charge_bolt(hero, at),
                Ability::Dash => self.dash(crowd, hero, at),
                Ability::Wall | Ability::Mire => self.lay_patch(crowd, hero, ability, at),
            };
        if is_cast {
            self.hero_mut(hero).ready_at[ability as usize] =
                self.now() + self.rules.cooldown(ability).ticks;
            self.events.push(Event::Cast { hero, ability });
        }
    }
}
