//! Saves what is played, for `footwork replay`.

use std::path::PathBuf;

use bevy::{prelude::*, window::ExitSystems};

use super::{Game, Playing, opening};
use crate::{
    files::FileError,
    game::{Screen, gui::Notices},
    replay::{self, Command, Replay},
};

pub(super) fn plugin(app: &mut App) {
    let is_recording = resource_exists::<Recorder>;
    let is_closing = on_message::<AppExit>.and_then(resource_exists::<Game>);
    app.add_systems(OnEnter(Screen::Play), begin.after(opening::enter).run_if(is_recording))
        .add_systems(FixedUpdate, count_tick.in_set(Playing::Tick).run_if(is_recording))
        .add_systems(OnExit(Screen::Play), save_on_leaving.run_if(is_recording))
        .add_systems(
            Last,
            save_on_closing.after(ExitSystems).run_if(is_recording).run_if(is_closing),
        );
}

/// While there is one, every level that is played goes into the same file, one after another.
#[derive(Resource)]
pub(in crate::game) struct Recorder {
    file: PathBuf,
    replay: Option<Replay>,
}

impl Recorder {
    pub(in crate::game) fn new(file: PathBuf) -> Self {
        Self { file, replay: None }
    }

    pub(super) fn note(&mut self, command: &Command) {
        if let Some(Replay { ticks, game: replay::Game::Play(commands), .. }) = &mut self.replay {
            commands.push((*ticks, command.clone()));
        }
    }

    fn save(&mut self, game: &Game) -> Result<(), FileError> {
        let Some(replay) = &mut self.replay else { return Ok(()) };
        replay.fingerprint = replay::fingerprint_text(game.stage.crowd.fingerprint());
        replay.save(&self.file)
    }
}

fn begin(game: Res<Game>, mut recorder: ResMut<Recorder>) {
    let level = game.stage.level.clone();
    match recorder.replay {
        Some(_) => recorder.note(&Command::Open(level.into())),
        None => recorder.replay = Some(Replay::new(level, replay::Game::Play(Vec::new()))),
    }
}

fn count_tick(mut recorder: ResMut<Recorder>) {
    recorder.replay.iter_mut().for_each(|replay| replay.ticks += 1);
}

fn save_on_leaving(game: Res<Game>, mut recorder: ResMut<Recorder>, mut notices: ResMut<Notices>) {
    match recorder.save(&game) {
        Ok(()) => notices.say(format!("The game is saved in {}.", recorder.file.display())),
        Err(error) => notices.warn(error),
    }
}

fn save_on_closing(
    game: Res<Game>,
    mut recorder: ResMut<Recorder>,
    mut exits: ResMut<Messages<AppExit>>,
) {
    match recorder.save(&game) {
        Ok(()) => eprintln!("The game is saved in {}.", recorder.file.display()),
        Err(error) => {
            eprintln!("{error}");
            exits.clear();
            exits.write(AppExit::error());
        }
    }
}
