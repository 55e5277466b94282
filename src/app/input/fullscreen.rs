//! Fills the screen, and then keeps the pointer on it, so that its edges pan the view.

use bevy::{
    prelude::*,
    window::{CursorGrabMode, CursorOptions, PrimaryWindow, WindowMode},
};

use super::{Action, Actions, IN_BROWSER, Keys, Rows};
use crate::app::screen::{Phase, Screen};

const TOGGLE: Action = Action::key("fullscreen", KeyCode::F11);
/// A browser does the same by itself.
pub(super) const KEYS: Rows = &[(Keys::Of(TOGGLE), "Fill the screen")];

pub(super) fn plugin(app: &mut App) {
    if !IN_BROWSER {
        app.add_systems(Update, (toggle, confine).chain().in_set(Phase::Input));
    }
}

pub(crate) fn is_on(window: &Window) -> bool {
    window.mode != WindowMode::Windowed
}

pub(crate) fn switch(window: &mut Window) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

fn toggle(actions: Actions, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if actions.just_pressed_anywhere(TOGGLE) {
        switch(&mut window);
    }
}

/// Any dialog lets the pointer go to another monitor.
fn confine(
    (actions, screen): (Actions, Res<State<Screen>>),
    window: Single<(&Window, &mut CursorOptions), With<PrimaryWindow>>,
) {
    let (window, cursor) = window.into_inner();
    let is_playing = matches!(**screen, Screen::Play | Screen::Match) && !actions.is_typing();
    let confines = is_playing && window.focused && is_on(window);
    let grab = if confines { CursorGrabMode::Confined } else { CursorGrabMode::None };
    cursor.map_unchanged(|cursor| &mut cursor.grab_mode).set_if_neq(grab);
}
