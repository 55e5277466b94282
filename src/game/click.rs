//! Click: from the mouse to an order.

use bevy::{prelude::*, window::PrimaryWindow};
use serde::{Deserialize, Serialize};

use super::{Ground, WalkOrder, Walker};
use crate::crowd::Order;

/// Marks the [`Walker`]s that a click sends.
#[derive(Component, Clone, Copy, Debug, Default, Reflect, Serialize, Deserialize)]
#[reflect(Component, Default)]
pub struct Selected;

/// The player has pointed at the ground. A game with panels or a 3D camera writes these itself.
#[derive(Message, Clone, Copy, Debug, PartialEq, Reflect)]
pub struct GroundClick {
    /// Where, in the world.
    pub place: Vec2,
    /// Whether to go there after the walks already ordered.
    pub queues: bool,
}

/// Sees through the active 2D camera of lowest order. Without a window, it never runs.
pub(super) fn read_mouse(
    InMut(button): InMut<Option<MouseButton>>,
    (mouse, keys): (If<Res<ButtonInput<MouseButton>>>, If<Res<ButtonInput<KeyCode>>>),
    window: Single<&Window, With<PrimaryWindow>>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera2d>>,
    mut clicks: MessageWriter<GroundClick>,
) {
    let active = cameras.iter().filter(|(camera, _)| camera.is_active);
    if button.is_some_and(|button| mouse.just_pressed(button))
        && let Some(cursor) = window.cursor_position()
        && let Some((camera, transform)) = active.min_by_key(|(camera, _)| camera.order)
        && let Ok(place) = camera.viewport_to_world_2d(transform, cursor)
    {
        let queues = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        clicks.write(GroundClick { place, queues });
    }
}

pub(super) fn send_selected(
    mut clicks: MessageReader<GroundClick>,
    ground: If<Res<Ground>>,
    selected: Query<Entity, (With<Walker>, With<Selected>)>,
    mut orders: MessageWriter<WalkOrder>,
) {
    for click in clicks.read() {
        let goal = ground.to_point(click.place);
        let order = if click.queues { Order::QueueTo(goal) } else { Order::MoveTo(goal) };
        orders.write(WalkOrder { walkers: selected.iter().collect(), order });
    }
}
