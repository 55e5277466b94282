//! What heroes, abilities and perks are called, and what they do.

use crate::moba::{Ability, Class, Kind, Perk, Rank};

pub(super) fn class_name(class: Class) -> &'static str {
    ["Monarch", "Mage", "Brute"][class as usize]
}

pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Hero(class) => class_name(class),
        Kind::Minion(Rank::Guard) => "Guards",
        Kind::Minion(Rank::Archer) => "Archers",
        Kind::Minion(Rank::Champion) => "Champion",
        Kind::Minion(Rank::Giant) => "Giant",
        Kind::Tower => "Tower",
        Kind::Core => "Core",
    }
}

/// An ability's name, and what it does.
pub(super) fn about(ability: Ability) -> (&'static str, &'static str) {
    match ability {
        Ability::Bolt => ("Bolt", "A straight shot that hits the first enemy in its way."),
        Ability::Wall => ("Wall", "Stops bolts, and makes everyone find a new way."),
        Ability::Dash => ("Dash", "A quick run, just as fast through river and mire."),
        Ability::Mire => ("Mire", "Hurts enemies and slows everyone, so paths bend round it."),
        Ability::Hook => ("Hook", "Drags the first enemy in its way to you, and roots them."),
        Ability::Gust => ("Gust", "Throws enemies back. Whoever hits something is rooted."),
        Ability::Portal => ("Portal", "Takes you there at once, and stays open for anyone."),
    }
}

/// A perk's name, and what it adds to.
pub(super) fn about_perk(perk: Perk) -> (&'static str, &'static str) {
    [("Might", "damage"), ("Stride", "speed"), ("Focus", "recharge")][perk as usize]
}
