//! A match: two teams of three heroes, lanes of minions, and a core each to defend.
//!
//! A [`Match`] is changed only by [`Command`]s and ticks, so a [`Setup`] and the player's commands
//! are the whole game. Bots give the same commands as a player, and see only what their side sees.
//! All walking is done by a [`Crowd`]: structures, walls and mires are edits to its terrain.

mod abilities;
mod battlefield;
mod bots;
mod combat;
mod events;
mod fighter;
mod fighters;
pub(crate) mod geometry;
mod heroes;
mod lane;
mod minions;
mod orders;
mod pursuit;
mod recording;
mod rules;
mod setup;
mod shrines;
mod side;
mod sight;
mod structures;
mod stuck;
mod targets;
#[cfg(test)]
mod tests;
pub(crate) mod trial;

pub(crate) use abilities::{Ability, Bolt, Patch};
pub(crate) use battlefield::Battlefield;
pub(crate) use bots::Difficulty;
pub(crate) use events::Event;
pub(crate) use fighter::{Fighter, FighterId, Intent, Kind, Rank};
use fighters::Fighters;
pub(crate) use heroes::{Class, Hero};
pub(crate) use lane::Lane;
pub(crate) use orders::Command;
pub(crate) use recording::Recording;
pub(crate) use rules::Rules;
pub(crate) use setup::Setup;
pub(crate) use side::Side;

use crate::{
    crowd::{Crowd, TICK_SECONDS},
    grid::Grid,
};

/// The built-in level on which matches are played, unless another is named.
pub(crate) const USUAL_LEVEL: &str = "three-lanes";

pub(crate) struct Match {
    pub rules: Rules,
    pub field: Battlefield,
    pub fighters: Fighters,
    /// Blue's three and then red's, which are also the first six fighters.
    pub heroes: Vec<Hero>,
    pub missiles: Vec<combat::Missile>,
    pub bolts: Vec<Bolt>,
    pub patches: Vec<Patch>,
    pub shrines: Vec<shrines::Shrine>,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    pub winner: Option<Side>,
    /// The hero that no bot plays.
    pub player: Option<FighterId>,
    pub crowd: Crowd,
    /// The level's own terrain, with nothing on it.
    ground: Grid,
    bots: Vec<bots::Bot>,
    commands: Vec<(FighterId, Command)>,
    /// Damage is gathered and then dealt at once, so that neither side strikes first.
    blows: Vec<combat::Blow>,
    stuck: Vec<stuck::Stuck>,
}

impl Match {
    /// Advances by one tick of the crowd, unless the match is over.
    pub(crate) fn tick(&mut self) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.send_waves();
        self.respawn_heroes();
        self.look_around();

        self.ask_bots();
        self.obey_commands();
        self.march();
        self.choose_targets();
        self.pursue();
        self.set_paces();

        self.crowd.tick();
        self.follow_crowd();
        self.watch_for_stalls();

        self.swing_weapons();
        self.fly_missiles();
        self.fly_bolts();
        self.age_patches();
        self.land_blows();

        self.visit_shrines();
        self.heal_heroes();
    }

    /// How many ticks have passed.
    pub(crate) fn now(&self) -> u64 {
        self.crowd.ticks()
    }

    pub(crate) fn seconds(&self) -> f32 {
        self.now() as f32 * TICK_SECONDS
    }

    /// Without a [`winner`](Self::winner), it is then a draw.
    pub(crate) fn is_over(&self) -> bool {
        self.now() >= self.rules.pace.limit_seconds.ticks
            || Side::BOTH.iter().any(|&side| !self.core(side).is_alive())
    }

    /// A hash of where everyone is and how healthy, to compare two runs by.
    pub(crate) fn fingerprint(&self) -> u64 {
        let healths = self.fighters.iter().map(|fighter| u64::from(fighter.health.to_bits()));
        healths.fold(self.crowd.fingerprint(), |hash, health| hash.rotate_left(7) ^ health)
    }

    /// True once in `period` ticks, at another moment for each fighter, to spread the work.
    fn is_turn_of(&self, id: FighterId, period: u64) -> bool {
        (self.now() + u64::from(id.0)).is_multiple_of(period)
    }
}

/// Minutes and seconds, such as `6:05`.
pub(crate) fn clock(seconds: impl Into<f64>) -> String {
    let seconds = seconds.into() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
