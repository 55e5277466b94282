//! Opens the window and runs the game in it.

use std::{
    error::Error,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    log::{Level as LogLevel, LogPlugin},
    prelude::*,
};
use bevy_ecs_tilemap::TilemapPlugin;

use super::{
    Reporter, Start,
    host::Host,
    input::IN_BROWSER,
    replays::Recording,
    screen::{self, Screen},
    sound::Speaker,
};
use crate::files::Output;

/// Runs the game until its window closes. What is played is saved to `record`, if given.
pub(crate) fn run(
    start: Start,
    record: Option<Output>,
    reporter: Reporter,
) -> Result<(), Box<dyn Error>> {
    let mut app = App::new();
    add_engine(&mut app)?;
    app.add_plugins((TilemapPlugin, super::plugin)).insert_resource(Speaker::open());
    app.add_systems(Update, name_the_screen.run_if(state_changed::<Screen>));
    app.insert_resource(Host::usual()).insert_resource(reporter);
    let screen = if matches!(start, Start::Match(_)) { Screen::Match } else { Screen::Play };
    app.insert_resource(Recording::to(screen, record));
    screen::open(&mut app.world_mut().commands(), start);
    app.world_mut().flush();
    match app.run() {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err("the game ended badly".into()),
        _ => Ok(()),
    }
}

fn name_the_screen(screen: Res<State<Screen>>, mut window: Single<&mut Window>) {
    window.title = match **screen {
        Screen::Menu => "Footwork".into(),
        screen => format!("Footwork: {screen:?}"),
    };
}

/// The code with which Bevy ends after Ctrl+C.
const INTERRUPTED: u8 = 130;

/// Bevy panics when it finds no display or no graphics driver, and has no way to ask first.
fn add_engine(app: &mut App) -> Result<(), String> {
    let window = Window {
        title: "Footwork".into(),
        // In a page a least size would crop the game on a phone.
        resize_constraints: if IN_BROWSER {
            default()
        } else {
            WindowResizeConstraints { min_width: 800.0, min_height: 500.0, ..default() }
        },
        canvas: Some("#footwork".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: LogLevel::ERROR, ..default() });
    if IN_BROWSER {
        app.add_plugins(engine);
        return Ok(());
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine)));
    panic::set_hook(usual_hook);
    added.map_err(|panic| {
        let said =
            panic.downcast_ref::<String>().map_or("the engine did not start", String::as_str);
        let cause = if said.contains("event loop") { "there is no display" } else { said };
        format!(
            "cannot open a window: {cause}. \
             These commands need none: path, scen, sim, match, check, convert, render, replay"
        )
    })
}
