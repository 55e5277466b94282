//! What a tick reports to whoever shows or measures the match.

use glam::Vec2;

use super::{Ability, FighterId, Kind, Perk, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// A weapon struck, or loosed its missile.
    Attacked {
        by: FighterId,
        towards: Vec2,
    },
    Hurt {
        victim: FighterId,
        by: FighterId,
        at: Vec2,
        damage: f32,
        with: Option<Ability>,
    },
    /// `by` is who gets the credit. A minion is gone by the time that this is read.
    Died {
        victim: FighterId,
        kind: Kind,
        side: Side,
        at: Vec2,
        by: FighterId,
    },
    LastHit {
        hero: FighterId,
        at: Vec2,
        experience: f32,
    },
    /// `at` is the aim, within the ability's range.
    Cast {
        hero: FighterId,
        ability: Ability,
        at: Vec2,
    },
    /// A gust has thrown somebody against a wall or a body.
    Slammed {
        victim: FighterId,
        at: Vec2,
    },
    /// A bolt that was flying at a hero has passed it by.
    Dodged {
        hero: FighterId,
    },
    LevelledUp {
        hero: FighterId,
    },
    Respawned {
        hero: FighterId,
    },
    Blessed {
        hero: FighterId,
    },
    Learned {
        hero: FighterId,
        perk: Perk,
    },
    Recalled {
        hero: FighterId,
        from: Vec2,
    },
    Pinged {
        hero: FighterId,
        at: Vec2,
    },
    /// A bot sets out for a ping.
    Answered {
        hero: FighterId,
    },
    /// The altar will soon wake.
    AltarStirs,
    AltarWoke,
    AltarClaimed {
        side: Side,
    },
}
