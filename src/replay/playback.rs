//! Hands out a recorded game's commands at the ticks they were given.

use std::{iter::Peekable, vec};

use super::{Command, Game, Replay, Stage};

pub(crate) struct Playback {
    commands: Peekable<vec::IntoIter<(u64, Command)>>,
    /// How many ticks have been played.
    pub tick: u64,
    pub length: u64,
    /// What the recorded game ended on.
    #[cfg_attr(not(feature = "game"), expect(dead_code, reason = "only the window asks"))]
    pub fingerprint: String,
}

impl Playback {
    /// The playback, and the stage that it begins on.
    pub(crate) fn of(replay: Replay) -> (Self, Stage) {
        let Replay { ticks: length, fingerprint, level, game, .. } = replay;
        let commands = if let Game::Play(commands) = game { commands } else { Vec::new() };
        (
            Self { commands: commands.into_iter().peekable(), tick: 0, length, fingerprint },
            Stage::new(level),
        )
    }

    /// The next command that comes before the next tick.
    pub(crate) fn next_due(&mut self) -> Option<Command> {
        self.commands.next_if(|timed| timed.0 == self.tick).map(|timed| timed.1)
    }

    /// Counts a tick, unless the game is over.
    pub(crate) fn take_tick(&mut self) -> bool {
        let is_running = self.tick < self.length;
        self.tick += u64::from(is_running);
        is_running
    }

    /// Whether `stage` is in the state that the recorded game ended in.
    #[cfg(feature = "game")]
    pub(crate) fn agrees_with(&self, stage: &Stage) -> bool {
        self.fingerprint.eq_ignore_ascii_case(&super::fingerprint_text(stage.crowd.fingerprint()))
    }

    /// Plays the rest without a window, and reports each tick.
    pub(crate) fn finish(&mut self, stage: &mut Stage, mut on_tick: impl FnMut()) {
        loop {
            while let Some(command) = self.next_due() {
                stage.obey(&command);
            }
            if !self.take_tick() {
                return;
            }
            stage.crowd.tick();
            on_tick();
        }
    }
}
