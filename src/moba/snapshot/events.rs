//! The rows of events: a code, whom it befell, by whom, where, and two details.

use glam::Vec2;

use super::{KINDS, code, decode, from_ability, to_ability};
use crate::{
    footage::{from_tiles, to_point},
    moba::{Ability, Event, FighterId, Kind, Match, Perk, Side},
};

pub(super) fn row(event: &Event) -> [i32; 7] {
    let nobody = FighterId(0);
    let (code, whom, by, at, [first, second]) = match *event {
        Event::Attacked { by, towards } => (0, nobody, by, towards, [0, 0]),
        Event::Hurt { victim, by, at, damage, with } => {
            (1, victim, by, at, [damage.round() as i32, from_ability(with)])
        }
        Event::Died { victim, kind, side, at, by } => {
            (2, victim, by, at, [code(&KINDS, kind), side as i32])
        }
        Event::LastHit { hero, at, experience } => {
            (3, hero, nobody, at, [experience.round() as i32, 0])
        }
        Event::Cast { hero, ability, at } => (4, hero, nobody, at, [ability as i32, 0]),
        Event::Dodged { hero } => (5, hero, nobody, Vec2::ZERO, [0, 0]),
        Event::LevelledUp { hero } => (6, hero, nobody, Vec2::ZERO, [0, 0]),
        Event::Respawned { hero } => (7, hero, nobody, Vec2::ZERO, [0, 0]),
        Event::Blessed { hero } => (8, hero, nobody, Vec2::ZERO, [0, 0]),
        Event::Slammed { victim, at } => (9, victim, nobody, at, [0, 0]),
        Event::Learned { hero, perk } => (10, hero, nobody, Vec2::ZERO, [perk as i32, 0]),
        Event::Recalled { hero, from } => (11, hero, nobody, from, [0, 0]),
        Event::Pinged { hero, at } => (12, hero, nobody, at, [0, 0]),
        Event::Answered { hero } => (13, hero, nobody, Vec2::ZERO, [0, 0]),
        Event::AltarStirs => (14, nobody, nobody, Vec2::ZERO, [0, 0]),
        Event::AltarWoke => (15, nobody, nobody, Vec2::ZERO, [0, 0]),
        Event::AltarClaimed { side } => (16, nobody, nobody, Vec2::ZERO, [side as i32, 0]),
    };
    [code, whom.0 as i32, by.0 as i32, from_tiles(at.x), from_tiles(at.y), first, second]
}

impl Match {
    pub(super) fn event(&self, [code, whom, by, x, y, first, second]: [i32; 7]) -> Option<Event> {
        let (victim, by, at) = (FighterId(whom as u32), FighterId(by as u32), to_point(x, y));
        let hero = self.hero(victim).map(|hero| hero.id);
        Some(match code {
            0 => Event::Attacked { by, towards: at },
            1 => Event::Hurt { victim, by, at, damage: first as f32, with: to_ability(second) },
            2 => {
                let is_known = |kind: &Kind| {
                    matches!(kind, Kind::Minion(_)) || self.fighters.get(victim).is_some()
                };
                let kind = decode(&KINDS, first).filter(is_known)?;
                Event::Died { victim, kind, side: decode(&Side::BOTH, second)?, at, by }
            }
            3 => Event::LastHit { hero: hero?, at, experience: first as f32 },
            4 => Event::Cast { hero: hero?, ability: decode(&Ability::ALL, first)?, at },
            5 => Event::Dodged { hero: hero? },
            6 => Event::LevelledUp { hero: hero? },
            7 => Event::Respawned { hero: hero? },
            8 => Event::Blessed { hero: hero? },
            9 => Event::Slammed { victim, at },
            10 => Event::Learned { hero: hero?, perk: decode(&Perk::ALL, first)? },
            11 => Event::Recalled { hero: hero?, from: at },
            12 => Event::Pinged { hero: hero?, at },
            13 => Event::Answered { hero: hero? },
            14 => Event::AltarStirs,
            15 => Event::AltarWoke,
            16 => Event::AltarClaimed { side: decode(&Side::BOTH, first)? },
            _ => return None,
        })
    }
}
