//! Turns clicks and keys into commands for the player's hero.

mod aiming;
mod cursors;
pub(super) mod keys;
mod orders;

pub(super) use aiming::Aim;
use bevy::prelude::*;
pub(super) use orders::enemy_at;

use super::Dialog;
use crate::app::input::KeyList;
use crate::app::screen::{Phase, Screen};
use crate::app::ui::GuiApp;

pub(super) fn plugin(app: &mut App) {
    let playing = (
        aiming::claim_click,
        orders::walk_or_attack,
        orders::by_keys,
        orders::ping,
        aiming::take_aim,
        aiming::let_fly,
    );
    let controls = (playing.chain().run_if(is_playing), aiming::call_off.run_if(not(is_playing)));
    app.init_resource::<Aim>()
        .add_plugins(cursors::plugin)
        .list_keys(Screen::Match, "Your hero", keys::HERO)
        .list_keys(Screen::Match, "The match", keys::MATCH)
        .configure_sets(Update, Controls.in_set(Phase::Input).run_if(in_state(Screen::Match)))
        .add_systems(Update, controls.chain().in_set(Controls));
}

/// Whatever interrupts the player goes before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Controls;

fn is_playing(dialog: Res<Dialog>, list: Res<KeyList>) -> bool {
    *dialog == Dialog::None && !list.is_open
}
