//! Turns clicks and keys into orders for the selection.

use bevy::prelude::*;

use super::{Issued, Playing, Selection, is_playing};
use crate::{
    crowd::Order,
    game::{
        Screen,
        board::Board,
        figures::Pings,
        gui::{GuiApp, Keys, Notices},
        input::{Actions, HOLD, MOVE, Pointer, STOP},
        palette,
    },
    grid::Tile,
    replay::Command,
};

const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(MOVE), "Walk there, also on the minimap"),
    (Keys::With("Hold", MOVE), "Steer"),
    (Keys::With("Shift +", MOVE), "Walk there afterwards"),
    (Keys::Of(STOP), "Stop"),
    (Keys::Of(HOLD), "Hold, and make way for nobody"),
];

/// Steering gives no more orders than one in this time.
const STEERING_SECONDS: f64 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.list_keys(Screen::Play, "Orders", KEYS).add_systems(
        RunFixedMainLoop,
        (walk_there, halt).chain().run_if(is_playing).in_set(Playing::Decide),
    );
}

/// The last order of a button that is still down.
struct Steering {
    goal: Tile,
    since: f64,
}

fn walk_there(
    actions: Actions,
    (pointer, board, time): (Res<Pointer>, Res<Board>, Res<Time<Real>>),
    selection: Res<Selection>,
    (mut pings, mut notices): (ResMut<Pings>, ResMut<Notices>),
    mut issued: MessageWriter<Issued>,
    mut steering: Local<Option<Steering>>,
) {
    steering.take_if(|_| {
        !actions.pressed(MOVE) || actions.just_pressed(STOP) || actions.just_pressed(HOLD)
    });
    let Some(point) = pointer.target() else { return };
    let (goal, now) = (board.grid().clamp(Tile::under(point)), time.elapsed_secs_f64());
    let is_click = actions.just_pressed(MOVE);
    let is_steered = steering
        .as_ref()
        .is_some_and(|last| last.goal != goal && now - last.since >= STEERING_SECONDS);
    if is_click && selection.units.is_empty() {
        notices.say("Nobody is selected. Left-click a unit, or drag a box around several.");
    } else if is_click || is_steered {
        let queues = is_click && actions.shift();
        issued
            .write(order(&selection, if queues { Order::Queue(goal) } else { Order::Move(goal) }));
        *steering = (!queues).then_some(Steering { goal, since: now });
        if is_click {
            let is_open = board.grid().terrain(goal).is_open();
            pings.add(goal.centre(), if is_open { palette::GOOD } else { palette::GOLD });
        }
    }
}

fn halt(actions: Actions, selection: Res<Selection>, mut issued: MessageWriter<Issued>) {
    for (action, halt) in [(STOP, Order::Stop), (HOLD, Order::Hold)] {
        if actions.just_pressed(action) {
            issued.write(order(&selection, halt));
        }
    }
}

fn order(selection: &Selection, order: Order) -> Issued {
    Issued(Command::Order(selection.units.iter().copied().collect(), order))
}
