//! The numbers of a match. `assets/match.toml` holds them, and says what each means.

use std::{num::NonZeroU8, path::Path};

use serde::Deserialize;

use crate::{
    crowd::{TICK_SECONDS, TICKS_PER_SECOND},
    files::FileError,
};

mod limits;
mod names;

pub(crate) use names::{Ability, Class, Difficulty, Rank, Side};

/// Declares tables whose keys are all required, and in which an unknown key is a mistake.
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
        bolt: Bolt, wall: Wall, dash: Dash, mire: Mire, bots: Bots,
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
        hero_experience: f32, hero_experience_per_level: f32,
    }
    Recovery {
        calm_seconds: Time, calm_healing: f32, spawn_range: f32, spawn_healing: f32,
        respawn_seconds: Time, respawn_seconds_per_level: Time,
    }
    Haste { factor: f32, dodge_seconds: Time, shrine_seconds: Time }
    Shrines { first_seconds: Time, every_seconds: Time, radius: f32, healing: f32, experience: f32 }
    Bolt {
        range: f32, cooldown_seconds: Time, damage: f32, radius: f32, charge_seconds: Time,
        speed: f32,
    }
    Wall { range: f32, cooldown_seconds: Time, length: f32, lasts_seconds: Time }
    Dash { range: f32, cooldown_seconds: Time, speed: f32 }
    Mire {
        range: f32, cooldown_seconds: Time, radius: f32, terrain_cost: NonZeroU8,
        lasts_seconds: Time, damage: f32,
    }
    Bots { easy: Skill, normal: Skill, hard: Skill }
    Skill {
        think_seconds: Time, reaction_seconds: Time, dodge_chance: f32, cast_chance: f32,
        last_hit_chance: f32, roam_chance: f32, scatter_radius: f32, lead: f32,
        retreat_health: f32, odds: f32,
    }
}

/// A length of time: seconds in the file, and whole ticks in a match.
#[derive(Clone, Copy, Debug, Deserialize)]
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
        [self.minions.guard, self.minions.archer, self.minions.champion][rank as usize]
    }

    pub(crate) fn hero(&self, class: Class) -> Hero {
        [self.heroes.monarch, self.heroes.mage, self.heroes.brute][class as usize]
    }

    pub(crate) fn skill(&self, difficulty: Difficulty) -> Skill {
        [self.bots.easy, self.bots.normal, self.bots.hard][difficulty as usize]
    }

    pub(crate) fn range(&self, ability: Ability) -> f32 {
        [self.bolt.range, self.wall.range, self.dash.range, self.mire.range][ability as usize]
    }

    pub(crate) fn cooldown(&self, ability: Ability) -> Time {
        match ability {
            Ability::Bolt => self.bolt.cooldown_seconds,
            Ability::Wall => self.wall.cooldown_seconds,
            Ability::Dash => self.dash.cooldown_seconds,
            Ability::Mire => self.mire.cooldown_seconds,
        }
    }
}
