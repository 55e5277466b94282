//! Sprites for what stands in the world and changes: structures, shrines and heroes' walls.

use bevy::{prelude::*, sprite::Anchor};

use crate::app::render::Layer;
use crate::app::screen::Screen;
use crate::app::screens::r#match::{CurrentMatch, Prop, Props};
use crate::crowd::TICK_SECONDS;
use crate::grid::Tile;
use crate::moba::{Ability, Fighter, FighterId, Kind};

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
    let (prop, layer, drawn_radius) = match structure.kind {
        _ if !structure.is_alive() => (Prop::Rubble, Layer::Decals, 1.1),
        Kind::Core => (Prop::Core(structure.side), Layer::Figures, 1.6),
        _ => (Prop::Tower(structure.side), Layer::Figures, 1.1),
    };
    props.sprite(prop, layer, structure.position, structure.radius().max(0.5) / drawn_radius)
}

pub(super) fn structures(
    (current, props): (Res<CurrentMatch>, Res<Props>),
    mut pieces: Query<(&Structure, &mut Sprite, &mut Anchor, &mut Transform)>,
) {
    for (&Structure(id), mut sprite, mut anchor, mut transform) in &mut pieces {
        let Some(structure) = current.game.fighters.get(id) else { continue };
        (*sprite, *anchor, *transform) = sprite_of(structure, &props);
        let is_behind = |other: &Fighter| {
            let offset = other.position - structure.position;
            other.is_hero()
                && current.shows(other)
                && offset.x.abs() < 1.0
                && (-2.6..0.0).contains(&offset.y)
        };
        if current.game.fighters.iter().any(is_behind) {
            sprite.color = Color::WHITE.with_alpha(0.6);
        } else if structure.hurt_at > 0
            && current.game.now() <= structure.hurt_at + 2
            && !current.is_over()
        {
            sprite.color = Color::srgb(1.0, 0.82, 0.76);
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
