//! What the cursor is on.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use bevy_egui::{
    EguiContexts,
    egui::{Order, Pos2},
};

use super::Minimap;
use crate::app::render::{Board, View};
use crate::grid::Tile;

/// The cursor, as of the start of this frame. It sees no ground through a panel, nor during a drag
/// that began on one.
#[derive(Resource, Default)]
pub(crate) struct Pointer {
    screen: Option<Pos2>,
    surface: Surface,
    target: Option<Vec2>,
    tile: Option<Tile>,
    /// What a button that is still down was pressed on.
    pressed_on: Option<Surface>,
    /// A screen sets this when the latest press gives an order, and so should not move the view.
    pub is_press_used: bool,
    /// Where a finger has put it, until the mouse moves.
    pub(super) finger: Option<Vec2>,
    /// A screen sets this in each frame in which a finger should be the left button, not the right.
    pub wants_left: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Surface {
    Ground,
    Minimap,
    #[default]
    Panel,
}

impl Pointer {
    /// Where it is in the window, whatever it is on.
    pub(crate) fn screen(&self) -> Option<Pos2> {
        self.screen
    }

    /// The point under it, which may be off the map.
    pub(crate) fn point(&self) -> Option<Vec2> {
        self.target.filter(|_| self.surface == Surface::Ground)
    }

    /// The tile of the board under it.
    pub(crate) fn tile(&self) -> Option<Tile> {
        self.tile
    }

    /// Where an order would lead: the point under it, or the one it shows on the minimap.
    pub(crate) fn target(&self) -> Option<Vec2> {
        self.target
    }

    pub(crate) fn is_on_minimap(&self) -> bool {
        self.surface == Surface::Minimap
    }
}

pub(crate) fn locate(
    window: Single<&Window, With<PrimaryWindow>>,
    mut events: MessageReader<WindowEvent>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut contexts: EguiContexts,
    (view, board, minimap): (Res<View>, Res<Board>, Res<Minimap>),
    mut pointer: ResMut<Pointer>,
    mut last_seen: Local<Option<Vec2>>,
) {
    let now = pointer.finger.or(window.cursor_position());
    let cursor = place_of_press(events.read(), *last_seen).or(now);
    (*last_seen, pointer.wants_left) = (now, false);
    let screen = cursor.map(|cursor| Pos2::from(cursor.to_array()));
    let under = screen.map_or(Surface::Panel, |screen| surface_at(screen, &mut contexts, &view));
    if buttons.get_just_pressed().len() > 0 {
        (pointer.pressed_on, pointer.is_press_used) = (Some(under), false);
    } else if buttons.get_pressed().len() == 0 {
        pointer.pressed_on = None;
    }
    pointer.surface = match pointer.pressed_on {
        Some(Surface::Minimap) => Surface::Minimap,
        Some(pressed_on) if pressed_on != under => Surface::Panel,
        _ => under,
    };
    pointer.screen = screen;
    pointer.target = screen.and_then(|screen| match pointer.surface {
        Surface::Ground => Some(view.to_point(screen)),
        Surface::Minimap => Some(minimap.to_point(screen, board.grid())),
        Surface::Panel => None,
    });
    pointer.tile = pointer.point().map(Tile::under).filter(|&tile| board.grid().contains(tile));
}

pub(super) fn surface_at(screen: Pos2, contexts: &mut EguiContexts, view: &View) -> Surface {
    match contexts.ctx_mut().ok().and_then(|context| context.layer_id_at(screen)) {
        Some(layer) if layer.id == Minimap::id() => Surface::Minimap,
        Some(layer) if layer.order != Order::Background => Surface::Panel,
        _ if view.free().contains(screen) => Surface::Ground,
        _ => Surface::Panel,
    }
}

/// Where the cursor was when a button went down: by the end of a slow frame it may be far away.
fn place_of_press<'a>(
    events: impl Iterator<Item = &'a WindowEvent>,
    mut cursor: Option<Vec2>,
) -> Option<Vec2> {
    let mut place = None;
    for event in events {
        match event {
            WindowEvent::CursorMoved(moved) => cursor = Some(moved.position),
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => place = cursor,
            _ => {}
        }
    }
    place
}
