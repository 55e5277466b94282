//! Keeps the view on what matters: the player's hero, and at the end the core that fell.

use bevy::prelude::*;

use super::{
    Contest, Role,
    controls::{CENTRE, LOCK},
    settings::Settings,
};
use crate::{
    game::{
        Phase, Screen,
        gui::Notices,
        input::Actions,
        view::{self, View},
    },
    moba::Side,
};

/// The tiles that the view shows at first: a little more than a hero can see.
const SPAN: Vec2 = Vec2::new(26.0, 18.0);
/// How far past the map's edge the view goes, so that the panels hide no lane.
const OVERHANG: f32 = 2.0;
/// How quickly it catches up, in e-folds a second.
const EAGERNESS: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lock, follow).chain().in_set(Phase::Mirror).run_if(in_state(Screen::Match)),
    );
}

pub(super) fn frame_the_start(contest: Res<Contest>, mut view: ResMut<View>) {
    let middle = view::bounds(&contest.level.grid).center();
    let span = if contest.role == Role::Backdrop { SPAN * 1.5 } else { SPAN };
    view.frame(Rect::from_center_size(contest.me().map_or(middle, |me| me.position), span));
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
    actions: Actions,
    (contest, settings): (Res<Contest>, Res<Settings>),
    (real, fixed): (Res<Time<Real>>, Res<Time<Fixed>>),
    mut view: ResMut<View>,
) {
    let ruin =
        Side::BOTH.map(|side| contest.game.core(side)).into_iter().find(|core| !core.is_alive());
    let hero =
        contest.me().filter(|me| settings.follow_hero && me.is_alive() || actions.pressed(CENTRE));
    let Some(subject) = ruin.or(hero) else { return };
    let (seen, level) = (view.to_points(view.free()), view::bounds(&contest.level.grid));
    let room = (level.half_size() + OVERHANG - seen.half_size()).max(Vec2::ZERO);
    let wanted =
        contest.place_of(subject, &fixed).clamp(level.center() - room, level.center() + room);
    let share = if actions.just_pressed(CENTRE) {
        1.0
    } else {
        1.0 - (-EAGERNESS * real.delta_secs()).exp()
    };
    view.pan((wanted - seen.center()) * share);
}
