//! Shows a recorded game: its units from the footage, and its level from the commands.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Display, costumes};
use crate::app::render::view;
use crate::app::replays::{Viewer, Viewing};
use crate::app::screen::Screen;
use crate::app::ui::Notices;
use crate::crowd::{TICK_SECONDS, UnitState};
use crate::game::{Ground, WalkState};
use crate::replay::{FilmedUnit, Game, PlayCommand, Replay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Viewing).run_if(in_state(Screen::Play)));
}

fn show(
    (mut viewer, ground): (ResMut<Viewer>, Res<Ground>),
    (mut display, mut notices): (Display, ResMut<Notices>),
) {
    let (before, Some(tick)) = (viewer.shown(), viewer.take_due().last()) else { return };
    lay_level(&viewer.replay, before, tick, &mut display);
    let mut units_at = |tick| {
        let units = viewer.frame(tick).map(|frame| FilmedUnit::all_in(frame).collect::<Vec<_>>());
        units
            .inspect_err(|cause| notices.warn(format!("This replay cannot be shown: {cause}.")))
            .unwrap_or_default()
    };
    // A recording may go on to a level with other cells than the ground has.
    let scale = **display.cell / ground.to_world(Vec2::X).x;
    let came_from: HashMap<_, _> =
        units_at(tick - 1).iter().map(|unit| (unit.index, unit.position)).collect();
    let units = units_at(tick).into_iter().map(|unit| {
        let from = came_from.get(&unit.index).filter(|_| unit.moves).unwrap_or(&unit.position);
        let motion =
            ground.motion(unit.position * scale, (unit.position - from) * scale / TICK_SECONDS);
        let state = WalkState::from(if unit.holds { UnitState::Holding } else { UnitState::Idle });
        let figure = costumes::figure(unit.role, unit.index as usize, unit.size, &display.cell);
        (unit.index, (figure, motion, state))
    });
    viewer.stand_ins.show(&mut display.commands, units);
}

/// Brings the level from how it was at tick `before` to how it is at `tick`.
fn lay_level(replay: &Replay, before: u64, tick: u64, display: &mut Display) {
    let Game::Play(commands) = &replay.game else { return };
    let count = |tick| commands.partition_point(|timed| timed.0 < tick);
    if tick >= before {
        return commands[count(before)..count(tick)]
            .iter()
            .for_each(|timed| display.show(&timed.1));
    }
    let view = display.view.clone();
    let size = view::bounds(display.board.grid());
    display.show(&PlayCommand::Open(replay.level.clone().into()));
    commands[..count(tick)].iter().for_each(|timed| display.show(&timed.1));
    if size == view::bounds(display.board.grid()) {
        *display.view = view;
    }
}
