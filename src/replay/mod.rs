//! Recorded games: a level, the commands that were given on it, and footage of what happened.
//!
//! A window shows the footage, which looks the same in every release. The commands can be played
//! afresh, which ends the same for as long as units move the same.

mod free_play;
mod recorder;
mod rerun;

use std::path::Path;

#[cfg(feature = "game")]
pub(crate) use free_play::{FilmedUnit, Recruit, Role};
pub(crate) use free_play::{FreePlay, PlayCommand};
pub(crate) use recorder::Recorder;
use serde::{Deserialize, Serialize};

use crate::{
    crowd::TICKS_PER_SECOND,
    files::{self, FileError, Output},
    footage::Footage,
    level::Level,
    moba::{Match, MatchLog},
};

/// Version 1 is the same without footage.
const VERSION: u32 = 2;
const MAX_HOURS: u64 = 24;
const MAX_TICKS: u64 = MAX_HOURS * 3600 * TICKS_PER_SECOND as u64;

/// A replay file, which is JSON and needs no other file.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Replay {
    pub version: u32,
    /// How long the game lasted.
    pub ticks: u64,
    /// The state that it ended in, as [`fingerprint_text`] writes it.
    pub fingerprint: String,
    #[serde(with = "as_toml")]
    pub level: Level,
    pub game: Game,
    /// A frame for each tick.
    pub footage: Option<Footage>,
}

/// The kind of game, and what the player did in it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Game {
    /// Each command with the number of ticks that had passed when it was given.
    Play(Vec<(u64, PlayCommand)>),
    Match(MatchLog),
}

impl Replay {
    /// What to say wherever a replay of version 1 is used.
    pub(crate) const PLAYED_AFRESH: &str = "This replay is of format 1, which holds only commands. \
        They are played afresh, so units may not move as they did.";

    pub(crate) fn save(&self, file: &Output) -> Result<(), FileError> {
        file.write(serde_json::to_vec(self).map_err(|error| FileError::new(file.path(), error))?)
    }

    pub(crate) fn load(file: &Path) -> Result<Self, FileError> {
        Self::parse(file, &files::read_text(file)?)
    }

    pub(crate) fn parse(file: &Path, text: &str) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let malformed =
            |error| FileError::new(file, format!("this is not a whole replay: {error}"));
        let Header { version } = serde_json::from_str(text).map_err(malformed)?;
        if !(1..=VERSION).contains(&version) {
            let cause = format!(
                "this replay is version {version}; only versions 1 to {VERSION} can be read"
            );
            return Err(FileError::new(file, cause));
        }
        let replay: Self = serde_json::from_str(text).map_err(malformed)?;
        replay.fault().map_or(Ok(replay), |cause| Err(FileError::new(file, cause)))
    }

    /// Whether a game that ends on `fingerprint` ends as this one did.
    pub(crate) fn ends_on(&self, fingerprint: &str) -> bool {
        self.fingerprint.eq_ignore_ascii_case(fingerprint)
    }

    fn fault(&self) -> Option<String> {
        if self.ticks > MAX_TICKS {
            return Some(format!("{} ticks is past the limit of {MAX_HOURS} hours", self.ticks));
        }
        let times: Vec<_> = match &self.game {
            Game::Play(commands) => commands.iter().map(|timed| timed.0).collect(),
            Game::Match(log) => log.commands.iter().map(|timed| timed.0).collect(),
        };
        if let Game::Match(log) = &self.game
            && let Err(cause) = Match::new(&self.level, &log.setup)
        {
            return Some(cause);
        }
        let frames = self.footage.as_ref().map(Footage::frame_count);
        if frames != (self.version > 1).then_some(self.ticks) {
            return Some("its footage is not as long as the game".into());
        }
        let in_order = times.into_iter().chain([self.ticks]).is_sorted();
        (!in_order).then(|| "its commands are out of order, or come after its last tick".into())
    }
}

/// Sixteen hexadecimal digits: JSON's numbers cannot hold 64 bits.
pub(crate) fn fingerprint_text(fingerprint: u64) -> String {
    format!("{fingerprint:016x}")
}

/// Holds a level as the text of a native level file.
mod as_toml {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::level::Level;

    pub(super) fn serialize<S: Serializer>(
        level: &Level,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&level.to_toml())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>, Held: From<Level>>(
        deserializer: D,
    ) -> Result<Held, D::Error> {
        let text = String::deserialize(deserializer)?;
        Level::from_bytes("level.toml", text.as_bytes()).map(Held::from).map_err(D::Error::custom)
    }
}
