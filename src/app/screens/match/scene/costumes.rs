//! What the heroes and minions look like, while they can be seen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::render::{Appearance, Figure, Look};
use crate::app::replays::Viewer;
use crate::app::screens::r#match::{CurrentMatch, team_colour};
use crate::game::{Ground, Selected};
use crate::grid::Size;
use crate::moba::{Class, Fighter, Kind, Match, Rank};

/// For how many ticks a blow shows on its victim.
const FLINCH: u64 = 4;

pub(super) fn dress(
    mut commands: Commands,
    (current, ground): (Res<CurrentMatch>, Res<Ground>),
    viewer: Option<Res<Viewer>>,
) {
    for fighter in current.game.fighters.iter() {
        let entity = match &viewer {
            Some(viewer) => viewer.stand_ins.get(&u32::from(fighter.id)).copied(),
            None => fighter.unit.and_then(|unit| ground.walker_of(unit)),
        };
        let Some(mut entity) = entity.map(|entity| commands.entity(entity)) else { continue };
        if current.shows(fighter) {
            entity.insert(Figure::new(appearance(&current.game, fighter), Size::ONE));
        } else {
            entity.remove::<(Figure, Sprite)>();
        }
        entity.insert_if(Selected, || current.game.player == Some(fighter.id));
    }
}

fn appearance(game: &Match, fighter: &Fighter) -> Appearance {
    let (look, scale) = match fighter.kind {
        Kind::Hero(Class::Monarch) => (Look::Hero, 1.4),
        Kind::Hero(Class::Mage) => (Look::Mage, 1.4),
        Kind::Hero(Class::Brute) => (Look::Brute, 1.45),
        Kind::Minion(Rank::Archer) => (Look::Archer, 0.88),
        Kind::Minion(Rank::Champion) => (Look::Guard, 1.25),
        _ => (Look::Guard, 0.92),
    };
    let target = fighter.target.and_then(|target| game.fighters.get(target));
    let facing = target
        .filter(|target| fighter.reaches(target))
        .map(|target| target.position - fighter.position);
    let is_flinching = fighter.hurt_at > 0 && game.now() <= fighter.hurt_at + FLINCH;
    Appearance {
        scale: scale * if fighter.strikes_at.is_some() { 1.08 } else { 1.0 },
        tint: if is_flinching { Color32::from_rgb(255, 150, 130) } else { Color32::WHITE },
        facing,
        ..Appearance::new(look, team_colour(fighter.side))
    }
}
