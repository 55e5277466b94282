//! Aiming an ability, and letting it fly.

use bevy::prelude::*;

use super::keys::{ATTACK_MOVE, CAST, MOVE, STOP};
use crate::app::input::{Actions, Pointer, SELECT};
use crate::app::render::View;
use crate::app::screens::r#match::{Commanded, CurrentMatch, Settings, Sounds};
use crate::app::sound::Cue;
use crate::moba::{Ability, HeroCommand};

/// An ability that is cast this few ticks too early is cast as soon as it is ready.
const PATIENCE: u64 = 9;

/// What the cursor is about to do.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Aim {
    #[default]
    None,
    /// At the next left-click.
    AttackMove,
    /// At the next left-click.
    Ping,
    /// When its key is let go.
    Held(Ability),
    /// At the next left-click, since its button on the screen was clicked.
    Armed(Ability),
    /// As soon as it is ready.
    Loosed(Ability),
}

impl Aim {
    pub(crate) fn ability(self) -> Option<Ability> {
        match self {
            Self::Held(ability) | Self::Armed(ability) | Self::Loosed(ability) => Some(ability),
            Self::None | Self::AttackMove | Self::Ping => None,
        }
    }
}

/// Goes before the orders, since giving one ends the aim.
pub(super) fn claim_click(actions: Actions, aim: Res<Aim>, mut pointer: ResMut<Pointer>) {
    pointer.is_press_used |=
        matches!(*aim, Aim::AttackMove | Aim::Ping) && actions.just_pressed(SELECT);
}

pub(super) fn take_aim(
    (actions, mut pointer): (Actions, ResMut<Pointer>),
    (current, settings): (Res<CurrentMatch>, Res<Settings>),
    mut aim: ResMut<Aim>,
) {
    let is_waiting = matches!(*aim, Aim::Loosed(_));
    if actions.just_pressed(STOP) || actions.just_pressed(MOVE) && !is_waiting {
        *aim = Aim::None;
    }
    if actions.just_pressed(ATTACK_MOVE) {
        *aim = Aim::AttackMove;
    }
    for (ability, action) in current.my_abilities().zip(CAST) {
        if actions.just_pressed(action) {
            *aim = if settings.cast_on_press { Aim::Loosed(ability) } else { Aim::Held(ability) };
        }
        let is_let_go = *aim == Aim::Held(ability) && !actions.pressed(action);
        let is_clicked = *aim == Aim::Armed(ability)
            && actions.just_pressed(SELECT)
            && pointer.point().is_some();
        if is_let_go || is_clicked {
            *aim = Aim::Loosed(ability);
        }
    }
    pointer.wants_left = *aim != Aim::None;
}

pub(super) fn let_fly(
    (pointer, view, current): (Res<Pointer>, Res<View>, Res<CurrentMatch>),
    (mut aim, mut sounds): (ResMut<Aim>, Sounds),
    mut commanded: MessageWriter<Commanded>,
) {
    let Some(me) = current.controlled() else {
        // The dead can still call their team.
        return *aim = if *aim == Aim::Ping && current.is_played() { Aim::Ping } else { Aim::None };
    };
    let Aim::Loosed(ability) = *aim else { return };
    if (1..=PATIENCE).contains(&current.game.cooldown_left(me.id, ability)) {
        return;
    }
    // The cursor aims through the panels, too.
    match pointer.screen().filter(|_| current.game.can_cast(me, ability)) {
        Some(at) => _ = commanded.write(Commanded(HeroCommand::Cast(ability, view.to_point(at)))),
        None => sounds.play(Cue::Refusal),
    }
    *aim = Aim::None;
}

/// A dialog takes the keyboard, which would otherwise look as if the key had been let go.
pub(super) fn call_off(mut aim: ResMut<Aim>) {
    *aim = Aim::None;
}
