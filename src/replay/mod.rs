//! Recorded games. A crowd is deterministic, so a level and the commands given on it are the game.

mod playback;
mod stage;

use std::path::Path;

pub(crate) use playback::Playback;
use serde::{Deserialize, Serialize};
pub(crate) use stage::{Command, Stage};
#[cfg(feature = "game")]
pub(crate) use stage::{Recruit, Role};

use crate::{
    crowd::TICKS_PER_SECOND,
    files::{self, FileError},
    level::Level,
    moba::{Match, Recording},
};

const VERSION: u32 = 1;
const MAX_HOURS: u64 = 24;

/// A replay file, which is JSON and needs no other file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Replay {
    version: u32,
    /// How long the game lasted.
    pub ticks: u64,
    /// The state that it ended in, as [`fingerprint_text`] writes it.
    pub fingerprint: String,
    #[serde(with = "as_toml")]
    pub level: Level,
    pub game: Game,
}

/// The kind of game, and what the player did in it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Game {
    /// Each command with the number of ticks that had passed when it was given.
    Play(Vec<(u64, Command)>),
    Match(Recording),
}

impl Replay {
    /// A game in which nothing has happened yet.
    #[cfg(feature = "game")]
    pub(crate) fn new(level: Level, game: Game) -> Self {
        Self { version: VERSION, ticks: 0, fingerprint: String::new(), level, game }
    }

    #[cfg(feature = "game")]
    pub(crate) fn save(&self, file: &Path) -> Result<(), FileError> {
        files::write(file, serde_json::to_vec(self).map_err(|error| FileError::new(file, error))?)
    }

    pub(crate) fn load(file: &Path) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let text = files::read_text(file)?;
        let malformed =
            |error| FileError::new(file, format!("this is not a whole replay: {error}"));
        let Header { version } = serde_json::from_str(&text).map_err(malformed)?;
        if version != VERSION {
            let cause =
                format!("this replay is version {version}; only version {VERSION} can be read");
            return Err(FileError::new(file, cause));
        }
        let replay: Self = serde_json::from_str(&text).map_err(malformed)?;
        replay.fault().map_or(Ok(replay), |cause| Err(FileError::new(file, cause)))
    }

    /// A match is played again by its recording, and free play by a [`Playback`].
    pub(crate) fn of_match(&self) -> Option<&Recording> {
        if let Game::Match(recording) = &self.game { Some(recording) } else { None }
    }

    fn fault(&self) -> Option<String> {
        if self.ticks > MAX_HOURS * 3600 * u64::from(TICKS_PER_SECOND) {
            return Some(format!("{} ticks is past the limit of {MAX_HOURS} hours", self.ticks));
        }
        let times: Vec<_> = match &self.game {
            Game::Play(commands) => commands.iter().map(|timed| timed.0).collect(),
            Game::Match(recording) => recording.commands.iter().map(|timed| timed.0).collect(),
        };
        if let Some(Err(cause)) =
            self.of_match().map(|recording| Match::new(&self.level, &recording.setup))
        {
            return Some(cause);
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
