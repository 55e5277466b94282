//! Sprites for what stands in the world and changes: structures, shrines and heroes' walls.

use bevy::{prelude::*, sprite::Anchor};

use super::costumes;
use crate::app::render::{Layer, palette};
use crate::app::screen::Screen;
use crate::app::screens::r#match::{CurrentMatch, Prop, Props, outlines};
use crate::crowd::TICK_SECONDS;
use crate::grid::Tile;
use crate::moba::{Ability, Fighter, FighterId};

/// How long a wall takes to rise or to sink.
const RISING_SECONDS: f32 = 0.18;

#[derive(Component)]
pub(super) struct Structure(FighterId);

/// The heart over the shrine with this number.
#[derive(Component)]
pub(super) struct Heart(usize);

/// One tile of a wall, and how far it has risen.
#[derive(Component)]
pub(super) struct Shards(Tile, f32);

pub(super) fn spawn(commands: &mut Commands, current: &CurrentMatch, props: &Props) {
    for fighter in current.game.fighters.iter().filter(|fighter| fighter.is_structure()) {
        commands.spawn((
            Structure(fighter.id),
            sprite_of(fighter, props),
            DespawnOnExit(Screen::Match),
        ));
    }
    for (number, shrine) in current.game.shrines.iter().enumerate() {
        let sprite = props.sprite(Prop::Heart, Layer::Figures, shrine.at.centre(), 1.0);
        commands.spawn((Heart(number), sprite, DespawnOnExit(Screen::Match)));
    }
}

fn sprite_of(structure: &Fighter, props: &Props) -> (Sprite, Anchor, Transform) {
    let (at, scale) = (structure.position, outlines::scale(structure));
    if structure.is_alive() {
        props.sprite(Prop::of(structure.side, structure.kind), Layer::Figures, at, scale)
    } else {
        props.sprite(Prop::Rubble, Layer::Decals, at, structure.radius().max(0.5) / 1.1)
    }
}

pub(super) fn structures(
    (current, props): (Res<CurrentMatch>, Res<Props>),
    mut pieces: Query<(&Structure, &mut Sprite, &mut Anchor, &mut Transform)>,
) {
    for (&Structure(id), mut sprite, mut anchor, mut transform) in &mut pieces {
        let Some(structure) = current.game.fighters.get(id) else { continue };
        (*sprite, *anchor, *transform) = sprite_of(structure, &props);
        if structure.is_alive() {
            sprite.color = palette::lit(
                costumes::tint(&current, structure),
                costumes::flash(&current, structure),
            );
        }
    }
}

pub(super) fn shrines(
    current: Res<CurrentMatch>,
    time: Res<Time>,
    mut hearts: Query<(&Heart, &mut Transform)>,
) {
    for (&Heart(number), mut transform) in &mut hearts {
        let shrine = current.game.shrines[number];
        let bob = 0.08 * (time.elapsed_secs_wrapped() * 2.5).sin();
        transform.translation = Layer::Figures.place(shrine.at.centre()) + Vec3::Y * bob;
        let ready_for = current.game.now().saturating_sub(shrine.ready_at) as f32 * TICK_SECONDS;
        transform.scale = Vec2::splat((ready_for * 3.0).min(1.0)).extend(1.0);
    }
}

pub(super) fn walls(
    mut commands: Commands,
    (current, props, time): (Res<CurrentMatch>, Res<Props>, Res<Time>),
    mut pieces: Query<(Entity, &mut Shards, &mut Transform)>,
) {
    let walls = current.game.patches.iter().filter(|patch| patch.ability == Ability::Wall);
    let tiles = walls.flat_map(|wall| wall.tiles.iter().map(|&tile| (tile, wall.side)));

    let mut standing: Vec<_> = tiles.filter(|wall| current.shows_point(wall.0.centre())).collect();
    for (entity, mut shards, mut transform) in &mut pieces {
        let stands = standing.extract_if(.., |wall| wall.0 == shards.0).count() > 0;
        let change = time.delta_secs() / RISING_SECONDS;
        shards.1 = (shards.1 + if stands { change } else { -change }).clamp(0.0, 1.0);
        transform.scale = Vec3::new(0.7 + 0.4 * shards.1, 1.1 * shards.1, 1.0);
        if shards.1 == 0.0 && !stands {
            commands.entity(entity).despawn();
        }
    }
    for (tile, side) in standing {
        let sprite = props.sprite(Prop::Shards(side), Layer::Figures, tile.centre(), 0.4);
        commands.spawn((Shards(tile, 0.4), sprite, DespawnOnExit(Screen::Match)));
    }
}
