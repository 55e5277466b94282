//! The sandbox: fills the level with a crowd, and shows what that costs.

mod panel;

mod scenes;

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
pub(super) use panel::panel;

use scenes::Scene;
use web_time::Instant;

use crate::app::render::{Figure, Mark, Sketch, palette};
use crate::app::screen::{Phase, Screen};
use crate::app::units::{Autopilot, Routine};
use crate::crowd::TICKS_PER_SECOND;
use crate::game::{ClockSystems, Ground, WalkTick, WalkUnit};
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    let timed = (start_clock.in_set(ClockSystems::Before), stop_clock.in_set(ClockSystems::After));
    let wander = |mut commands: Commands| commands.insert_resource(Autopilot::new(Routine::Wander));
    app.init_resource::<Sandbox>()
        .add_systems(OnEnter(Screen::Play), wander.before(super::opening::enter))
        .add_systems(OnExit(Screen::Play), |mut sandbox: ResMut<Sandbox>| *sandbox = default())
        .add_systems(WalkTick, timed)
        .add_systems(Update, draw_yielding.in_set(Phase::Draw).run_if(in_state(Screen::Play)));
}

#[derive(Resource)]
pub(super) struct Sandbox {
    pub is_open: bool,
    /// How many to spawn.
    count: usize,
    is_mixed: bool,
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
            is_mixed: false,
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

/// An arrow from each unit that makes way to the one it makes way for.
fn draw_yielding(
    sandbox: Res<Sandbox>,
    ground: Res<Ground>,
    figures: Query<(&Figure, &WalkUnit)>,
    mut sketch: ResMut<Sketch>,
) {
    for (figure, unit) in figures.iter().filter(|_| sandbox.shows_yielding) {
        let other =
            ground.crowd().unit(**unit).and_then(|unit| ground.walker_of(unit.yielding_to()?));
        let Some(to) = other.and_then(|other| Some(figures.get(other).ok()?.0.position)) else {
            continue;
        };
        let (from, way) = (figure.position, (to - figure.position).normalize_or_zero());
        sketch.mark(Mark::Disc, from, figure.radius * 3.4, palette::GOLD);
        sketch.line(from, to, 4.0, palette::NIGHT);
        sketch.turned_mark(Mark::Chevron, from.midpoint(to), way * 0.5, palette::TEXT);
    }
}
