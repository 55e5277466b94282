//! What the heroes and minions look like, while they can be seen.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::render::{Appearance, Figure, Look};
use crate::app::replays::Viewer;
use crate::app::screens::r#match::{CurrentMatch, outlines, team_colour};
use crate::game::{Ground, Selected};
use crate::grid::Size;
use crate::moba::{Class, Fighter, Kind, Rank};

/// For how many ticks a blow shows on its victim.
const FLINCH: u64 = 4;
/// The opacity of whoever stands in front of somebody smaller.
const SEE_THROUGH: f32 = 0.68;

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
            entity.insert(Figure::new(appearance(&current, fighter), Size::ONE));
        } else {
            entity.remove::<(Figure, Sprite)>();
        }
        entity.insert_if(Selected, || current.is_me(fighter.id));
    }
}

fn appearance(current: &CurrentMatch, fighter: &Fighter) -> Appearance {
    let look = match fighter.kind {
        Kind::Hero(Class::Monarch) => Look::Hero,
        Kind::Hero(Class::Mage) => Look::Mage,
        Kind::Hero(Class::Brute) => Look::Brute,
        Kind::Minion(Rank::Archer) => Look::Archer,
        Kind::Minion(Rank::Giant) => Look::Giant,
        _ => Look::Guard,
    };
    let target = fighter.target.and_then(|target| current.game.fighters.get(target));
    let facing = target
        .filter(|target| fighter.reaches(target))
        .map(|target| target.position - fighter.position);
    Appearance {
        scale: outlines::scale(fighter) * if fighter.strikes_at.is_some() { 1.08 } else { 1.0 },
        tint: tint(current, fighter),
        flash: flash(current, fighter),
        facing,
        ..Appearance::new(look, team_colour(fighter.side))
    }
}

pub(super) fn tint(current: &CurrentMatch, fighter: &Fighter) -> Color32 {
    let mut others = current.game.fighters.iter().filter(|other| current.shows(other));
    let hides = others.any(|other| outlines::hides(fighter, other));
    Color32::WHITE.gamma_multiply(if hides { SEE_THROUGH } else { 1.0 })
}

/// A blow brightens its victim, who so keeps its team's colour.
pub(super) fn flash(current: &CurrentMatch, fighter: &Fighter) -> f32 {
    let left = (fighter.hurt_at + FLINCH).saturating_sub(current.game.now());
    let strength = if fighter.is_structure() { 0.3 } else { 1.0 };
    if fighter.hurt_at == 0 || current.is_over() {
        0.0
    } else {
        strength * left.min(FLINCH) as f32 / FLINCH as f32
    }
}
