//! The sandbox: fills the level with a crowd, and shows what that costs.

mod panel;
mod routine;
mod scenes;

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::collections::HashMap, prelude::*};
pub(super) use panel::panel;
pub(in crate::game) use routine::{Routine, Troupe};
use scenes::Scene;
use web_time::Instant;

use super::{Game, Issued, Playing, is_playing, opening};
use crate::{
    crowd::TICKS_PER_SECOND,
    game::{
        Phase, Screen,
        figures::Figure,
        input::Pointer,
        palette,
        sketch::{Mark, Sketch},
    },
    replay::Stage,
};

pub(super) fn plugin(app: &mut App) {
    let timed = (start_clock.before(super::find_paths), stop_clock.after(super::walk));
    app.init_resource::<Sandbox>()
        .add_systems(OnExit(Screen::Play), |mut sandbox: ResMut<Sandbox>| *sandbox = default())
        .add_systems(RunFixedMainLoop, direct.run_if(is_playing).in_set(Playing::Decide))
        .add_systems(FixedUpdate, timed.in_set(Playing::Tick))
        .add_systems(Update, draw_yielding.in_set(Phase::Draw).run_if(in_state(Screen::Play)));
}

#[derive(Resource)]
pub(super) struct Sandbox {
    pub is_open: bool,
    /// How many to spawn.
    count: usize,
    is_mixed: bool,
    shows_yielding: bool,
    troupe: Troupe,
    /// To be set up at the start of the next frame.
    scene: Option<Scene>,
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
            troupe: Troupe::new(Routine::Wander),
            scene: None,
            tick_started: Instant::now(),
            tick_times: VecDeque::new(),
        }
    }
}

/// Plays the door scene, with the panel open.
pub(in crate::game) fn start(commands: &mut Commands) {
    opening::begin(
        commands,
        Game { musters: false, ..Game::new(Stage::new(Scene::Door.level()), Screen::Menu) },
    );
    commands.insert_resource(Sandbox { is_open: true, scene: Some(Scene::Door), ..default() });
}

fn direct(
    game: Res<Game>,
    pointer: Res<Pointer>,
    mut sandbox: ResMut<Sandbox>,
    mut issued: MessageWriter<Issued>,
) {
    let commands = match sandbox.scene.take() {
        Some(scene) => {
            sandbox.troupe = Troupe::new(scene.routine());
            scene.set_up().into()
        }
        None => sandbox.troupe.orders(&game.stage, pointer.tile()),
    };
    issued.write_batch(commands.into_iter().map(Issued));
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
    game: Res<Game>,
    figures: Query<&Figure>,
    mut sketch: ResMut<Sketch>,
) {
    if !sandbox.shows_yielding {
        return;
    }
    let places: HashMap<_, _> =
        figures.iter().map(|figure| (figure.unit, figure.position)).collect();
    for figure in &figures {
        let unit = game.stage.crowd.unit(figure.unit);
        let Some(&to) = unit.and_then(|unit| places.get(&unit.yielding_to()?)) else { continue };
        let (from, way) = (figure.position, (to - figure.position).normalize_or_zero());
        sketch.mark(Mark::Disc, from, figure.radius * 3.4, palette::GOLD);
        sketch.line(from, to, 4.0, palette::NIGHT);
        sketch.turned_mark(Mark::Chevron, from.midpoint(to), way * 0.5, palette::TEXT);
    }
}
