//! Keeps what is played, and saves it where `--record` said.

use std::io::{self, Write};

use bevy::{platform::collections::HashMap, prelude::*, window::ExitSystems};

use crate::app::screen::Screen;
use crate::app::ui::Notices;
use crate::files::{FileError, Output};
use crate::replay::Recorder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>()
        .add_systems(Last, save_on_closing.after(ExitSystems).run_if(on_message::<AppExit>));
    for screen in [Screen::Play, Screen::Match] {
        app.add_systems(OnExit(screen), save_on_leaving.with_input(screen));
    }
}

#[derive(Resource, Default)]
pub(crate) struct Recording {
    /// For free play, every level one after another. For the match, the last one played.
    pub recorders: HashMap<Screen, Recorder>,
    /// The screen whose recording is saved, and where.
    target: Option<(Screen, Output)>,
}

impl Recording {
    pub(crate) fn to(screen: Screen, file: Option<Output>) -> Self {
        Self { target: file.map(|file| (screen, file)), ..default() }
    }

    pub(crate) fn saves(&self, screen: Screen) -> bool {
        self.target.as_ref().is_some_and(|target| target.0 == screen)
    }

    /// Gives what there is to tell, if there was anything to save.
    fn save(&self) -> Option<Result<String, FileError>> {
        let (screen, file) = self.target.as_ref()?;
        let recorder = self.recorders.get(screen)?;
        let what =
            if recorder.is_full() { "As much of the game as a file holds" } else { "The game" };
        Some(
            recorder
                .replay()
                .save(file)
                .map(|()| format!("{what} is saved in {}.", file.path().display())),
        )
    }
}

fn save_on_leaving(
    InMut(screen): InMut<Screen>,
    recording: Res<Recording>,
    mut notices: ResMut<Notices>,
) {
    match recording.saves(*screen).then(|| recording.save()).flatten() {
        Some(Ok(news)) => notices.say(news),
        Some(Err(error)) => notices.warn(error),
        None => {}
    }
}

fn save_on_closing(recording: Res<Recording>, mut exits: ResMut<Messages<AppExit>>) {
    let Some(saved) = recording.save() else { return };
    if saved.is_err() {
        exits.clear();
        exits.write(AppExit::error());
    }
    _ = writeln!(io::stderr(), "{}", saved.unwrap_or_else(|error| error.to_string()));
}
