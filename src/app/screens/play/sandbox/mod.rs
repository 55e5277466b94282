//! The sandbox: fills the level with a crowd, and shows what that costs.

mod layers;
mod panel;
mod scenes;

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
pub(super) use panel::panel;

use scenes::Scene;
use web_time::Instant;

use crate::app::screen::{Phase, Screen};
use crate::app::units::{Autopilot, Routine};
use crate::crowd::TICKS_PER_SECOND;
use crate::game::{ClockSystems, WalkTick};
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    let timed = (start_clock.in_set(ClockSystems::Before), stop_clock.in_set(ClockSystems::After));
    let wander = |mut commands: Commands| commands.insert_resource(Autopilot::new(Routine::Wander));
    app.init_resource::<Sandbox>()
        .add_systems(OnEnter(Screen::Play), wander.before(super::opening::enter))
        .add_systems(OnExit(Screen::Play), |mut sandbox: ResMut<Sandbox>| *sandbox = default())
        .add_systems(WalkTick, timed)
        .add_systems(
            Update,
            (layers::flow, layers::yielding)
                .chain()
                .in_set(Phase::Draw)
                .run_if(in_state(Screen::Play)),
        );
}

#[derive(Resource)]
pub(super) struct Sandbox {
    pub is_open: bool,
    /// How many to spawn.
    count: usize,
    /// The name of the kind to spawn.
    kind: String,
    is_mixed: bool,
    shows_flow: bool,
    shows_yielding: bool,

    tick_started: Instant,
    /// How long each tick of the last two seconds took.
    tick_times: VecDeque<Duration>,
}

impl Default for Sandbox {
    fn default() -> Self {
        Self {
            is_open: false,
            count: 100,
            kind: "walker".into(),
            is_mixed: false,
            shows_flow: false,
            shows_yielding: false,

            tick_started: Instant::now(),
            tick_times: VecDeque::new(),
        }
    }
}

/// Opens the panel and sets up the first scene, whose level it gives.
pub(super) fn open(commands: &mut Commands) -> Level {
    commands.insert_resource(Sandbox { is_open: true, ..default() });
    Scene::Door.set_up(commands);
    Scene::Door.level()
}

fn start_clock(mut sandbox: ResMut<Sandbox>) {
    sandbox.tick_started = Instant::now();
}

fn stop_clock(mut sandbox: ResMut<Sandbox>) {
    let took = sandbox.tick_started.elapsed();
    sandbox.tick_times.push_front(took);
    sandbox.tick_times.truncate(2 * TICKS_PER_SECOND as usize);
}
