//! Moves the [`View`] by mouse and keys.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
    window::PrimaryWindow,
};
use bevy_egui::egui::Pos2;

use super::{Action, Actions, Keys, Pointer, SELECT};
use crate::app::render::{Board, View, view};
use crate::app::screen::{Phase, Screen};

const PAN_LEFT: Action = Action::key("pan-left", KeyCode::ArrowLeft);
const PAN_RIGHT: Action = Action::key("pan-right", KeyCode::ArrowRight);
const PAN_UP: Action = Action::key("pan-up", KeyCode::ArrowUp);
const PAN_DOWN: Action = Action::key("pan-down", KeyCode::ArrowDown);
const DRAG: Action = Action::mouse("drag-view", MouseButton::Middle);
const FIT: Action = Action::key("fit-view", KeyCode::Home);

/// The keys that move the view on every screen with a level.
pub(crate) const KEYS: &[(Keys, &str)] = &[
    (Keys::Fixed("Wheel"), "Zoom about the cursor"),
    (Keys::Of(DRAG), "Drag the view"),
    (Keys::Fixed("Arrows"), "Pan"),
    (Keys::Of(FIT), "Show the whole level"),
];

/// In screen pixels a second.
const PAN_SPEED: f32 = 900.0;
/// How near the window's edge the cursor pans the view.
const EDGE_WIDTH: f32 = 8.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
/// Touchpads and browsers scroll in pixels. These are logical ones.
const PIXELS_PER_NOTCH: f32 = 80.0;

pub(crate) fn plugin(app: &mut App) {
    let edge_pan = pan_at_edges.run_if(in_state(Screen::Play).or_else(in_state(Screen::Match)));
    let controls = (pan_by_keys, edge_pan, drag, zoom, jump, keep_in_sight).chain();
    app.add_systems(Update, controls.run_if(not(in_state(Screen::Menu))).in_set(Phase::Camera));
}

fn pan_by_keys(actions: Actions, time: Res<Time<Real>>, mut view: ResMut<View>) {
    let axis = |less, more| f32::from(actions.pressed(more)) - f32::from(actions.pressed(less));
    glide(&mut view, Vec2::new(axis(PAN_LEFT, PAN_RIGHT), axis(PAN_UP, PAN_DOWN)), &time);
}

/// Pans only towards a part of the level that is out of sight, so that reaching for a panel or
/// another window does not push a small level away.
fn pan_at_edges(
    window: Single<&Window, With<PrimaryWindow>>,
    pointer: Res<Pointer>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut view: ResMut<View>,
) {
    let cursor = window.cursor_position().filter(|_| window.focused && !pointer.is_on_minimap());
    let Some(cursor) = cursor else { return };
    let (seen, level) = (view.to_points(view.free()), view::bounds(board.grid()));
    let level = if level.union(seen) == seen { level } else { level.inflate(60.0 / view.zoom()) };
    let back = cursor.cmplt(Vec2::splat(EDGE_WIDTH)) & seen.min.cmpgt(level.min);
    let forth = cursor.cmpgt(window.size() - EDGE_WIDTH) & seen.max.cmplt(level.max);
    glide(&mut view, Vec2::from(forth) - Vec2::from(back), &time);
}

fn glide(view: &mut View, direction: Vec2, time: &Time<Real>) {
    if let Some(direction) = direction.try_normalize() {
        view.pan(direction * PAN_SPEED * time.delta_secs().min(0.1) / view.zoom());
    }
}

fn drag(
    actions: Actions,
    pointer: Res<Pointer>,
    mut view: ResMut<View>,
    mut grip: Local<Option<Vec2>>,
) {
    if actions.just_pressed(DRAG) {
        *grip = pointer.point();
    }
    if let (Some(grip), Some(cursor)) = (*grip, pointer.screen()) {
        let slip = grip - view.to_point(cursor);
        view.pan(slip);
    }
    grip.take_if(|_| !actions.pressed(DRAG));
}

/// Notches of the wheel that the zoom has yet to catch up with, and where they were turned.
#[derive(Default)]
struct Zooming {
    notches: f32,
    anchor: Pos2,
}

fn zoom(
    scroll: Res<AccumulatedMouseScroll>,
    window: Single<&Window, With<PrimaryWindow>>,
    pointer: Res<Pointer>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut view: ResMut<View>,
    mut zooming: Local<Zooming>,
) {
    if let Some(point) = pointer.point().filter(|_| scroll.delta.y != 0.0) {
        zooming.anchor = view.to_screen(point);
        zooming.notches += match scroll.unit {
            MouseScrollUnit::Line => scroll.delta.y,
            MouseScrollUnit::Pixel => scroll.delta.y / window.scale_factor() / PIXELS_PER_NOTCH,
        };
    }
    if zooming.notches.abs() > 0.01 {
        let now = zooming.notches * (1.0 - (-20.0 * time.delta_secs()).exp());
        zooming.notches -= now;
        view.zoom_about(zooming.anchor, ZOOM_PER_NOTCH.powf(now), board.grid());
    }
}

fn jump(actions: Actions, pointer: Res<Pointer>, board: Res<Board>, mut view: ResMut<View>) {
    if actions.just_pressed(FIT) {
        view.fit(board.grid());
    }
    if pointer.is_on_minimap()
        && actions.pressed(SELECT)
        && !pointer.is_press_used
        && let Some(point) = pointer.target()
    {
        view.look_at(point);
    }
}

fn keep_in_sight(board: Res<Board>, mut view: ResMut<View>) {
    view.keep_in_sight(board.grid());
}
