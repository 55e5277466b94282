//! The four abilities. Each is about where somebody will be.

mod bolt;
mod dash;
mod patches;

pub(crate) use bolt::Bolt;
use glam::Vec2;
pub(crate) use patches::Patch;
use serde::{Deserialize, Serialize};

use super::{Event, FighterId, Match};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ability {
    /// A straight shot that hits the first enemy in its way.
    Bolt,
    /// A short-lived barrier, across the line from the hero.
    Wall,
    /// A quick run in a straight line, at the same speed on any ground.
    Dash,
    /// A pool that slows everyone, and hurts enemies.
    Mire,
}

impl Ability {
    pub(crate) const ALL: [Self; 4] = [Self::Bolt, Self::Wall, Self::Dash, Self::Mire];
}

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
    pub(super) fn cast(&mut self, hero: FighterId, ability: Ability, at: Vec2) {
        let has_direction = (at - self.fighters[hero].position).try_normalize().is_some();
        let is_cast = has_direction
            && self.cooldown_left(hero, ability) == 0
            && match ability {
                Ability::Bolt => self.charge_bolt(hero, at),
                Ability::Dash => self.dash(hero, at),
                Ability::Wall | Ability::Mire => self.lay_patch(hero, ability, at),
            };
        if is_cast {
            self.hero_mut(hero).ready_at[ability as usize] =
                self.now() + self.rules.cooldown(ability).ticks;
            self.events.push(Event::Cast { hero, ability });
        }
    }
}
