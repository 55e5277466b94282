//! Keeps the view on the selection, or on whatever the screen puts in its place.

use bevy::prelude::*;

use crate::app::input::{Action, Actions};
use crate::app::render::{Board, Figure, View, view};
use crate::app::screen::Phase;
use crate::game::{Selected, WalkUnit};

/// How far past the map's edge the view goes, so that the panels hide nobody.
const OVERHANG: f32 = 2.0;
/// How quickly a locked view catches up, in e-folds a second.
const EAGERNESS: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Following>().add_systems(Update, follow.in_set(Phase::Camera));
}

#[derive(Resource, Default)]
pub(crate) struct Following {
    /// While this is held, the view is on the subject.
    pub key: Option<Action>,
    /// Whether the view trails the subject anyway.
    pub is_locked: bool,
    /// The point to follow, if not the selection.
    pub subject: Option<Vec2>,
}

fn follow(
    actions: Actions,
    (following, board, time): (Res<Following>, Res<Board>, Res<Time<Real>>),
    selected: Query<(&Figure, &WalkUnit), With<Selected>>,
    mut view: ResMut<View>,
) {
    let share = match following.key {
        Some(key) if actions.pressed(key) => 1.0,
        _ if following.is_locked => 1.0 - (-EAGERNESS * time.delta_secs()).exp(),
        _ => return,
    };
    let Some(subject) = following.subject.or_else(|| super::leader(selected)) else { return };
    let (seen, level) = (view.to_points(view.free()), view::bounds(board.grid()));
    let room = (level.half_size() + OVERHANG - seen.half_size()).max(Vec2::ZERO);
    let wanted = subject.clamp(level.center() - room, level.center() + room);
    view.pan((wanted - seen.center()) * share);
}
