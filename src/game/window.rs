//! Opens the window and runs the game in it.

use std::{
    error::Error,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use bevy::{
    log::{Level as LogLevel, LogPlugin},
    prelude::*,
};
use bevy_ecs_tilemap::TilemapPlugin;

use super::{
    Screen, arena,
    editor::{self, Document},
    learn, play,
};
use crate::{level::Level, replay::Replay};

/// What the window opens on.
pub(crate) enum Start {
    Menu,
    Play(Level),
    Match(Level),
    Watch(Replay),
    Edit(Level),
    /// The editor on a new level, to be saved in this file if one is given.
    Create(Option<PathBuf>),
    /// The search view on a level, or the lessons.
    Learn(Option<Level>),
}

impl Start {
    pub(super) fn apply(self, world: &mut World) {
        match self {
            Self::Menu => {}
            Self::Play(level) => play::start(&mut world.commands(), level, Screen::Menu),
            Self::Match(level) => arena::open(world, arena::Opening::Lobby(level)),
            Self::Watch(replay) if replay.of_match().is_some() => {
                arena::open(world, arena::Opening::Replay(replay))
            }
            Self::Watch(replay) => play::watch(&mut world.commands(), replay),
            Self::Edit(level) => editor::start(&mut world.commands(), Document::of(level)),
            Self::Create(file) => editor::start(&mut world.commands(), Document::blank(file)),
            Self::Learn(level) => learn::start(&mut world.commands(), level),
        }
        world.flush();
    }
}

/// Runs the game until its window closes. What is played is saved to `record`, if given.
pub(crate) fn run(start: Start, record: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let mut app = App::new();
    add_engine(&mut app)?;
    app.add_plugins((TilemapPlugin, super::plugin));
    app.add_systems(Update, name_the_screen.run_if(state_changed::<Screen>));
    if let Some(file) = arena::SettingsFile::usual() {
        app.insert_resource(file);
    }
    if let (Start::Match(_), Some(file)) = (&start, &record) {
        app.insert_resource(arena::RecordTo(Some(file.clone())));
    } else if let Some(file) = record {
        app.insert_resource(play::Recorder::new(file));
    }
    start.apply(app.world_mut());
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
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 500.0,
            ..default()
        },
        canvas: Some("#footwork".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: LogLevel::ERROR, ..default() });
    if cfg!(target_arch = "wasm32") {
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
            "cannot open a window: {cause}\n\
             These commands need none: path, scen, sim, match, check, convert, render, replay"
        )
    })
}
