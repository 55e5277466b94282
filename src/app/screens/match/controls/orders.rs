//! Walking, attacking, and the commands that need no aim.

use bevy::prelude::*;

use super::{
    Aim,
    keys::{LEARN, MOVE, PING, RECALL, STOP},
};
use crate::app::input::{Actions, Pointer, SELECT, Steering};
use crate::app::render::{Pings, palette};
use crate::app::screens::r#match::{Commanded, CurrentMatch, Sounds, outlines};
use crate::app::sound::Cue;
use crate::moba::{Fighter, HeroCommand, Intent, Perk, geometry};

/// How far beside its picture a click still hits a unit, in tiles.
const SLACK: f32 = 0.15;

/// The enemy whose picture is under `point`. A unit wins over the tower that it stands by.
pub(crate) fn enemy_at(current: &CurrentMatch, point: Vec2) -> Option<&Fighter> {
    let side = current.controlled()?.side;
    let hit = current.game.fighters.iter().filter(|enemy| {
        enemy.is_prey_for(side) && outlines::of(enemy).inflate(SLACK).contains(point)
    });
    geometry::least_by(hit, |enemy| {
        if enemy.is_structure() { f32::MAX } else { outlines::of(enemy).center().distance(point) }
    })
}

fn order(intent: Intent, actions: &Actions) -> Commanded {
    Commanded(if actions.shift() {
        HeroCommand::Queue(intent)
    } else {
        HeroCommand::Intend(intent)
    })
}

pub(super) fn walk_or_attack(
    (actions, mut steering, pointer): (Actions, Steering, Res<Pointer>),
    (current, mut aim): (Res<CurrentMatch>, ResMut<Aim>),
    (mut pings, mut sounds): (ResMut<Pings>, Sounds),
    mut commanded: MessageWriter<Commanded>,
) {
    if actions.just_pressed(STOP) || actions.just_pressed(RECALL) {
        steering.let_go();
    }
    let attacks = *aim == Aim::AttackMove && actions.just_pressed(SELECT);
    let point = if attacks { pointer.target() } else { steering.point(&actions, MOVE) };
    let Some(goal) = point.filter(|_| current.controlled().is_some()) else { return };

    if !attacks && !actions.just_pressed(MOVE) {
        commanded.write(Commanded(HeroCommand::Intend(Intent::Move(goal))));
        return;
    }
    let (intent, place) = match pointer.point().and_then(|point| enemy_at(&current, point)) {
        Some(enemy) => (Intent::Attack(enemy.id), enemy.position),
        None if attacks => (Intent::AttackMove(goal), goal),
        None => (Intent::Move(goal), goal),
    };
    commanded.write(order(intent, &actions));
    let walks = matches!(intent, Intent::Move(_));
    pings.add(place, if walks { palette::GOOD } else { palette::BAD });
    sounds.play(if walks { Cue::Walk } else { Cue::Attack });
    if !walks || actions.shift() {
        steering.let_go();
    }
    if attacks {
        *aim = Aim::None;
    }
}

pub(super) fn by_keys(actions: Actions, mut commanded: MessageWriter<Commanded>) {
    if actions.just_pressed(STOP) {
        commanded.write(Commanded(HeroCommand::Intend(Intent::Stop)));
    }
    if actions.just_pressed(RECALL) {
        commanded.write(order(Intent::Recall, &actions));
    }
    let chosen = Perk::ALL.into_iter().zip(LEARN).filter(|perk| actions.just_pressed(perk.1));
    commanded.write_batch(chosen.map(|(perk, _)| Commanded(HeroCommand::Learn(perk))));
}

/// On the ground or on the minimap.
pub(super) fn ping(
    (actions, pointer, mut aim): (Actions, Res<Pointer>, ResMut<Aim>),
    mut commanded: MessageWriter<Commanded>,
) {
    let Some(point) = pointer.target() else { return };
    let is_clicked = *aim == Aim::Ping && actions.just_pressed(SELECT);
    if is_clicked {
        *aim = Aim::None;
    }
    if is_clicked || actions.just_pressed(PING) {
        commanded.write(Commanded(HeroCommand::Ping(point)));
    }
}
