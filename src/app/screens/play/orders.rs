//! Turns clicks and keys into orders for the selection.

use bevy::prelude::*;

use super::{CellSize, Decide, quest::Aim};
use crate::app::input::{Actions, HOLD, Keys, MOVE, STOP, Steering};
use crate::app::levels::ShownLevel;
use crate::app::render::{Pings, palette};
use crate::app::screen::Screen;
use crate::app::ui::{GuiApp, Notices};
use crate::crowd::Order;
use crate::game::{Ground, GroundClick, Selected, WalkOrder};
use crate::grid::Tile;

const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(MOVE), "Walk there, also on the minimap"),
    (Keys::With("Hold", MOVE), "Steer"),
    (Keys::With("Shift +", MOVE), "Walk there afterwards"),
    (Keys::Of(STOP), "Stop"),
    (Keys::Of(HOLD), "Hold, and make way for nobody"),
];

pub(super) fn plugin(app: &mut App) {
    app.list_keys(Screen::Play, "Orders", KEYS).add_systems(Update, order.in_set(Decide));
}

fn order(
    (actions, mut steering): (Actions, Steering),
    (ground, selected): (Res<Ground>, Query<Entity, With<Selected>>),
    (level, cell, mut aim): (Res<ShownLevel>, Res<CellSize>, ResMut<Aim>),
    (mut pings, mut notices): (ResMut<Pings>, ResMut<Notices>),
    (mut clicks, mut orders): (MessageWriter<GroundClick>, MessageWriter<WalkOrder>),
) {
    for (action, order) in [(STOP, Order::Stop), (HOLD, Order::Hold)] {
        if actions.just_pressed(action) {
            orders.write(WalkOrder { walkers: selected.iter().collect(), order });
            steering.let_go();
        }
    }
    let Some(point) = steering.point(&actions, MOVE) else { return };
    let is_click = actions.just_pressed(MOVE);
    // Nobody can stand on a teleporter that fires on touch: a click there means its far end.
    let beyond = level.beyond_pad(point).map(Tile::centre);
    let place = ground.to_world(beyond.unwrap_or(point) / **cell);
    let queues = is_click && actions.shift();
    if queues {
        steering.let_go();
    }
    if selected.is_empty() {
        return notices.say("Nobody is selected. Left-click a unit, or drag a box around several.");
    }
    aim.set(level.grid.clamp(Tile::under(point)), is_click);
    clicks.write(GroundClick { place, queues });
    if is_click {
        let is_open = beyond.is_some()
            || ground.grid().terrain(ground.grid().clamp(Tile::under(point / **cell))).is_open();
        pings.add(point, if is_open { palette::GOOD } else { palette::GOLD });
    }
}
