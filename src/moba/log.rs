//! All that it takes to play a match again.

use serde::{Deserialize, Serialize};

use super::{HeroCommand, Match, Setup};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MatchLog {
    pub setup: Setup,
    /// The player's commands in order, each with the number of ticks that had passed.
    pub commands: Vec<(u64, HeroCommand)>,
}

impl MatchLog {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, commands: Vec::new() }
    }

    /// Gives `game` the commands that came before its next tick.
    pub(crate) fn give_due(&self, game: &mut Match) {
        let now = game.now();
        let later = &self.commands[self.commands.partition_point(|timed| timed.0 < now)..];
        later.iter().take_while(|timed| timed.0 == now).for_each(|timed| game.command(timed.1));
    }
}
