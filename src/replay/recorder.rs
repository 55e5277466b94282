//! Makes a replay while a game is played.

use super::{Game, MAX_TICKS, Replay, VERSION, fingerprint_text};
use crate::{
    files,
    footage::{FootageWriter, Frame},
    level::Level,
};

/// Leaves room for the level and the last clip in a file that can still be read.
const MOST_BYTES: usize = files::MAX_BYTES as usize * 3 / 4;

pub(crate) struct Recorder {
    /// All but its footage.
    replay: Replay,
    footage: FootageWriter,
    command_bytes: usize,
    is_full: bool,
}

impl Recorder {
    /// On a game in which nothing has happened yet.
    pub(crate) fn new(level: Level, game: Game) -> Self {
        let (fingerprint, footage) = (String::new(), None);
        let replay = Replay { version: VERSION, ticks: 0, fingerprint, level, game, footage };
        Self { replay, footage: FootageWriter::default(), command_bytes: 0, is_full: false }
    }

    #[cfg(feature = "game")]
    pub(crate) fn note_play(&mut self, command: super::PlayCommand) {
        if let (Game::Play(commands), false) = (&mut self.replay.game, self.is_full) {
            let timed = (self.replay.ticks, command);
            self.command_bytes += serde_json::to_vec(&timed).map_or(0, |text| text.len() + 1);
            commands.push(timed);
        }
    }

    #[cfg(feature = "game")]
    pub(crate) fn note_hero(&mut self, command: crate::moba::HeroCommand) {
        if let Game::Match(log) = &mut self.replay.game {
            log.commands.push((self.replay.ticks, command));
        }
    }

    /// Takes what a tick has left.
    pub(crate) fn add(&mut self, frame: Frame) {
        if !self.is_full {
            self.footage.add(frame);
            self.replay.ticks += 1;
        }
    }

    /// Says what the game stands on now. If it has grown too long for a file, it ends here.
    pub(crate) fn stand_on(&mut self, fingerprint: u64) {
        if !self.is_full {
            self.replay.fingerprint = fingerprint_text(fingerprint);
            self.is_full = self.is_too_long() || self.replay.ticks > MAX_TICKS * 99 / 100;
        }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.footage.bytes() + self.command_bytes > MOST_BYTES
    }

    #[cfg(feature = "game")]
    pub(crate) fn is_full(&self) -> bool {
        self.is_full
    }

    /// The game so far.
    pub(crate) fn replay(&self) -> Replay {
        Replay { footage: Some(self.footage.footage()), ..self.replay.clone() }
    }
}
