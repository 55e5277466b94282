//! Sprites for what stands in the world and changes: structures, shrines and heroes' walls.

use bevy::{prelude::*, sprite::Anchor};

use crate::{
    crowd::TICK_SECONDS,
    game::{
        Screen,
        arena::{
            Contest,
            props::{Prop, Props},
        },
        art::Layer,
    },
    grid::Tile,
    moba::{Ability, Fighter, FighterId, Kind, Side},
};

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

pub(super) fn spawn(commands: &mut Commands, contest: &Contest, props: &Props) {
    for fighter in contest.game.fighters.iter().filter(|fighter| fighter.is_structure()) {
        commands.spawn((
            Structure(fighter.id),
            sprite_of(fighter, props),
            DespawnOnExit(Screen::Match),
        ));
    }
    for (number, shrine) in contest.game.shrines.iter().enumerate() {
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
    (contest, props): (Res<Contest>, Res<Props>),
    mut pieces: Query<(&Structure, &mut Sprite, &mut Anchor, &mut Transform)>,
) {
    for (&Structure(id), mut sprite, mut anchor, mut transform) in &mut pieces {
        let structure = &contest.game.fighters[id];
        (*sprite, *anchor, *transform) = sprite_of(structure, &props);
        let is_behind = |other: &Fighter| {
            let offset = other.position - structure.position;
            other.is_hero()
                && contest.shows(other)
                && offset.x.abs() < 1.0
                && (-2.6..0.0).contains(&offset.y)
        };
        if contest.game.fighters.iter().any(is_behind) {
            sprite.color = Color::WHITE.with_alpha(0.6);
        } else if structure.hurt_at > 0
            && contest.game.now() <= structure.hurt_at + 2
            && !contest.is_over()
        {
            sprite.color = Color::srgb(1.0, 0.82, 0.76);
        }
    }
}

pub(super) fn shrines(
    contest: Res<Contest>,
    time: Res<Time>,
    mut hearts: Query<(&Heart, &mut Transform)>,
) {
    for (&Heart(number), mut transform) in &mut hearts {
        let shrine = contest.game.shrines[number];
        let bob = 0.08 * (time.elapsed_secs_wrapped() * 2.5).sin();
        transform.translation = Layer::Figures.place(shrine.at.centre()) + Vec3::Y * bob;
        let ready_for = contest.game.now().saturating_sub(shrine.ready_at) as f32 * TICK_SECONDS;
        transform.scale = Vec2::splat((ready_for * 3.0).min(1.0)).extend(1.0);
    }
}

pub(super) fn walls(
    mut commands: Commands,
    (contest, props, time): (Res<Contest>, Res<Props>, Res<Time>),
    mut pieces: Query<(Entity, &mut Shards, &mut Transform)>,
) {
    let walls = contest.game.patches.iter().filter(|patch| patch.ability == Ability::Wall);
    let tiles = walls.flat_map(|wall| wall.tiles.iter().map(|&tile| (tile, wall.side)));
    // A tile that somebody stands on rises only once it is clear.
    let has_risen = |&(tile, _): &(Tile, Side)| !contest.game.crowd.grid().terrain(tile).is_open();
    let mut standing: Vec<_> =
        tiles.filter(has_risen).filter(|wall| contest.shows_point(wall.0.centre())).collect();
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
