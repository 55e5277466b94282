//! All that it takes to play a match again.

use serde::{Deserialize, Serialize};

use super::{Command, Match, Setup};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Recording {
    pub setup: Setup,
    /// The player's commands in order, each with the number of ticks that had passed.
    pub commands: Vec<(u64, Command)>,
}

impl Recording {
    #[cfg(any(test, feature = "game"))]
    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, commands: Vec::new() }
    }

    /// Gives `game` the commands that came before its next tick, and ticks it.
    pub(crate) fn play_tick(&self, game: &mut Match) {
        let now = game.now();
        let later = &self.commands[self.commands.partition_point(|timed| timed.0 < now)..];
        later.iter().take_while(|timed| timed.0 == now).for_each(|timed| game.command(timed.1));
        game.tick();
    }
}
