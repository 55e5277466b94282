//! Keeps the view on what matters: the player's hero, and at the end the core that fell.

use bevy::prelude::*;

use super::{
    CurrentMatch, Seat,
    controls::keys::{CENTRE, LOCK},
    current::place_of,
    settings::Settings,
};
use crate::app::input::Actions;
use crate::app::render::{View, view};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::Notices;
use crate::app::units::Following;
use crate::game::Ground;
use crate::moba::{Fighter, Side};

/// The tiles that the view shows at first: a little more than a hero can see.
const SPAN: Vec2 = Vec2::new(26.0, 18.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lock, follow).chain().in_set(Phase::Mirror).run_if(in_state(Screen::Match)),
    );
}

pub(super) fn frame_the_start(current: Res<CurrentMatch>, mut view: ResMut<View>) {
    let middle = view::bounds(&current.level.grid).center();
    let is_upright = view.free().aspect_ratio() < 1.0;
    let span = if is_upright { SPAN.yx() } else { SPAN };
    let span = if current.seat == Seat::Backdrop { span * 1.5 } else { span };
    view.frame(Rect::from_center_size(current.me().map_or(middle, |me| me.position), span));
}

fn lock(actions: Actions, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    if actions.just_pressed(LOCK) {
        settings.follow_hero ^= true;
        notices.clear();
        notices.say(if settings.follow_hero {
            "The view follows your hero."
        } else {
            "The view is free."
        });
    }
}

fn follow(
    (current, settings, ground): (Res<CurrentMatch>, Res<Settings>, Res<Ground>),
    mut following: ResMut<Following>,
) {
    let ruin =
        Side::BOTH.map(|side| current.game.core(side)).into_iter().find(|core| !core.is_alive());
    let is_locked =
        ruin.is_some() || settings.follow_hero && current.me().is_some_and(Fighter::is_alive);
    let subject = ruin.or(current.me()).map(|subject| place_of(subject, &ground));
    *following = Following { key: Some(CENTRE), is_locked, subject };
}
