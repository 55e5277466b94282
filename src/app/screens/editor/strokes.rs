//! Hands the mouse to the pen.

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::egui::Pos2;

use super::Editor;
use crate::app::input::Pointer;
use crate::app::render::View;
use crate::editing::{Intent, Tool};
use crate::grid::Tile;

const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];

/// Reads the window's events in order, so that a stroke has the same shape at any frame rate.
pub(super) fn draw(
    mut events: MessageReader<WindowEvent>,
    (pointer, view): (Res<Pointer>, Res<View>),
    buttons: Res<ButtonInput<MouseButton>>,
    mut editor: ResMut<Editor>,
    mut cursor: Local<Pos2>,
) {
    let Editor { document, pen, dialog, .. } = &mut *editor;
    let (draft, tile_at) = (&mut document.draft, |screen| Tile::under(view.to_point(screen)));
    // Without a press in this frame, any that is read here was made on another screen.
    let is_on_ground =
        buttons.any_just_pressed(BUTTONS) && pointer.point().is_some() && dialog.is_none();
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position.to_array().into();
                if pen.tool == Tool::Brush {
                    pen.drag(draft, tile_at(*cursor));
                }
            }
            WindowEvent::MouseButtonInput(input) if BUTTONS.contains(&input.button) => {
                pen.drag(draft, tile_at(*cursor));
                pen.release(draft);
                if input.state.is_pressed() && is_on_ground {
                    let is_left = input.button == MouseButton::Left;
                    *cursor = pointer.screen().unwrap_or(*cursor);
                    pen.press(
                        draft,
                        tile_at(*cursor),
                        if is_left { Intent::Draw } else { Intent::Erase },
                    );
                }
            }
            _ => {}
        }
    }
    // The view can move under a cursor that does not.
    pen.drag(draft, tile_at(*cursor));
}
