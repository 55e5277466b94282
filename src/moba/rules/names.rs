//! What the rules have numbers for: the sides, heroes, minions, abilities, perks and bots.

use std::{fmt, ops::Index};

use serde::{Deserialize, Serialize};

use crate::crowd::Team;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Blue,
    Red,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Blue, Self::Red];

    pub(crate) fn enemy(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub(in crate::moba) fn team(self) -> Team {
        Team(self as u8)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blue", "red"][*self as usize])
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Class {
    #[default]
    Monarch,
    Mage,
    Brute,
}

impl Class {
    pub(crate) const ALL: [Self; 3] = [Self::Monarch, Self::Mage, Self::Brute];

    /// The ability that no other hero has.
    pub(crate) fn signature(self) -> Ability {
        [Ability::Gust, Ability::Portal, Ability::Hook][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    Guard,
    Archer,
    Champion,
    /// What the altar sends. It goes for structures, and for whoever is in its way.
    Giant,
}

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
    /// A shot that drags the first enemy in its way to the hero.
    Hook,
    /// Throws back the enemies in a cone, and hurts again those who hit something.
    Gust,
    /// A short-lived link, which the hero takes at once and anybody's path may use.
    Portal,
}

impl Ability {
    pub(crate) const ALL: [Self; 7] =
        [Self::Bolt, Self::Wall, Self::Dash, Self::Mire, Self::Hook, Self::Gust, Self::Portal];
}

/// What a hero chooses among as it levels up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Perk {
    /// More damage.
    Might,
    /// Faster walking.
    Stride,
    /// Shorter cooldowns.
    Focus,
}

impl Perk {
    pub(crate) const ALL: [Self; 3] = [Self::Might, Self::Stride, Self::Focus];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}
