//! The numbers of a match. `assets/match.toml` holds them, and says what each means.

use std::{num::NonZeroU8, path::Path};

use serde::Deserialize;

use crate::{
    crowd::{TICK_SECONDS, TICKS_PER_SECOND},
    files::FileError,
};

mod limits;
mod names;

pub(crate) use names::{Ability, Class, Difficulty, Perk, Rank, Side};

/// Declares tables in which an unknown key is a mistake. A match is played without what is left out.
macro_rules! tables {
    ($($name:ident { $($(#[$attribute:meta])* $key:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Clone, Copy, Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $($(#[$attribute])* pub $key: $kind),* }
    )*};
}

tables! {
    Rules {
        #[serde(rename = "version")] _version: u32,
        pace: Pace, sight: Sight, waves: Waves, minions: Minions, tower: Structure, core: Structure,
        heroes: Heroes, levels: Levels, recovery: Recovery, haste: Haste, shrines: Shrines,
        bolt: Shot, wall: Wall, dash: Dash, mire: Mire, bots: Bots,
        hook: Option<Shot>, gust: Option<Gust>, portal: Option<Portal>,
        perks: Option<Perks>, recall: Option<Recall>, altar: Option<Altar>,
    }
    Pace { overtime_seconds: Time, overtime_damage: f32, limit_seconds: Time }
    Sight { range: f32, aggro_range: f32, leash_range: f32 }
    Waves { first_seconds: Time, every_seconds: Time, growth: f32 }
    Body { health: f32, #[serde(default)] speed: f32, #[serde(default)] radius: f32 }
    Weapon {
        damage: f32, range: f32, reload_seconds: Time, windup_seconds: Time,
        missile_speed: Option<f32>,
    }
    Minions { guard: Minion, archer: Minion, champion: Minion }
    Minion { per_wave: u8, experience: f32, body: Body, weapon: Weapon }
    Structure { experience: f32, body: Body, weapon: Weapon }
    Heroes { monarch: Hero, mage: Hero, brute: Hero }
    Hero { power: f32, body: Body, weapon: Weapon }
    Levels {
        highest: u8, first: f32, step: f32, growth: f32, share_range: f32, last_hit: f32,
        hero_experience: f32, hero_experience_per_level: f32, #[serde(default)] catch_up: f32,
    }
    Perks { every_levels: NonZeroU8, most_ranks: u8, might: f32, stride: f32, focus: f32 }
    Recall { seconds: Time }
    Recovery {
        calm_seconds: Time, calm_healing: f32, spawn_range: f32, spawn_healing: f32,
        respawn_seconds: Time, respawn_seconds_per_level: Time,
    }
    Haste { factor: f32, dodge_seconds: Time, shrine_seconds: Time }
    Shrines { first_seconds: Time, every_seconds: Time, radius: f32, healing: f32, experience: f32 }
    Altar {
        first_seconds: Time, every_seconds: Time, warning_seconds: Time, hold_seconds: Time,
        radius: f32, experience: f32, growth: f32, giant: Minion,
    }
    Shot {
        range: f32, cooldown_seconds: Time, damage: f32, radius: f32, charge_seconds: Time,
        speed: f32, #[serde(default)] root_seconds: Time,
    }
    Wall { range: f32, cooldown_seconds: Time, length: f32, lasts_seconds: Time }
    Dash { range: f32, cooldown_seconds: Time, speed: f32 }
    Mire {
        range: f32, cooldown_seconds: Time, radius: f32, terrain_cost: NonZeroU8,
        lasts_seconds: Time, damage: f32,
    }
    Gust {
        range: f32, cooldown_seconds: Time, damage: f32, spread: f32, throw_length: f32,
        speed: f32, root_seconds: Time,
    }
    Portal { range: f32, cooldown_seconds: Time, lasts_seconds: Time }
    Bots { easy: Skill, normal: Skill, hard: Skill }
    Skill {
        think_seconds: Time, reaction_seconds: Time, dodge_chance: f32, cast_chance: f32,
        last_hit_chance: f32, roam_chance: f32, scatter_radius: f32, lead: f32,
        retreat_health: f32, odds: f32,
    }
}

/// A length of time: seconds in the file, and whole ticks in a match.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(from = "f32")]
pub(crate) struct Time {
    pub ticks: u64,
}

impl From<f32> for Time {
    fn from(seconds: f32) -> Self {
        Self { ticks: (seconds * TICKS_PER_SECOND as f32).round() as u64 }
    }
}

impl Time {
    pub(crate) fn seconds(self) -> f32 {
        self.ticks as f32 * TICK_SECONDS
    }
}

impl Rules {
    /// The text of the rules that ship with the game.
    pub(crate) const STANDARD: &str = include_str!("../../../assets/match.toml");

    pub(crate) fn parse(file: &Path, text: &str) -> Result<Self, FileError> {
        limits::check(file, text)?;
        toml::from_str(text).map_err(|error| FileError::from_toml(file, text, &error))
    }

    pub(crate) fn minion(&self, rank: Rank) -> Minion {
        let Minions { guard, archer, champion } = self.minions;
        [guard, archer, champion, self.altar.map_or(champion, |altar| altar.giant)][rank as usize]
    }

    pub(crate) fn hero(&self, class: Class) -> Hero {
        [self.heroes.monarch, self.heroes.mage, self.heroes.brute][class as usize]
    }

    pub(crate) fn skill(&self, difficulty: Difficulty) -> Skill {
        [self.bots.easy, self.bots.normal, self.bots.hard][difficulty as usize]
    }

    /// The share that one rank adds.
    pub(crate) fn perk(&self, perk: Perk) -> f32 {
        self.perks.map_or(0.0, |perks| [perks.might, perks.stride, perks.focus][perk as usize])
    }

    /// The four that all heroes have, and then its signature.
    pub(crate) fn abilities(&self, class: Class) -> impl Iterator<Item = Ability> {
        let all = [Ability::Bolt, Ability::Wall, Ability::Dash, Ability::Mire, class.signature()];
        all.into_iter().filter(|&ability| self.cast(ability).is_some())
    }

    pub(crate) fn range(&self, ability: Ability) -> f32 {
        self.cast(ability).unwrap_or_default().0
    }

    pub(in crate::moba) fn cooldown(&self, ability: Ability) -> Time {
        self.cast(ability).unwrap_or_default().1
    }

    /// Before a hero's power.
    pub(crate) fn damage(&self, ability: Ability) -> f32 {
        self.cast(ability).unwrap_or_default().2
    }

    /// The numbers of a hook, or else of a bolt.
    pub(crate) fn shot(&self, ability: Ability) -> Shot {
        self.hook.filter(|_| ability == Ability::Hook).unwrap_or(self.bolt)
    }

    /// The range, cooldown and damage of an ability that these rules have.
    fn cast(&self, ability: Ability) -> Option<(f32, Time, f32)> {
        let Self { bolt, wall, dash, mire, hook, gust, portal, .. } = self;
        match ability {
            Ability::Bolt => Some((bolt.range, bolt.cooldown_seconds, bolt.damage)),
            Ability::Wall => Some((wall.range, wall.cooldown_seconds, 0.0)),
            Ability::Dash => Some((dash.range, dash.cooldown_seconds, 0.0)),
            Ability::Mire => Some((mire.range, mire.cooldown_seconds, mire.damage)),
            Ability::Hook => hook.map(|hook| (hook.range, hook.cooldown_seconds, hook.damage)),
            Ability::Gust => gust.map(|gust| (gust.range, gust.cooldown_seconds, gust.damage)),
            Ability::Portal => portal.map(|portal| (portal.range, portal.cooldown_seconds, 0.0)),
        }
    }
}
