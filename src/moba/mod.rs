//! A match: two teams of three heroes, lanes of minions, and a core each to defend.
//!
//! A [`Match`] is changed only by [`HeroCommand`]s and ticks, so a [`Setup`] and the player's commands
//! are the whole game. Bots give the same commands as a player, and see only what their side sees.
//! All walking is done by a [`Crowd`] that it borrows: structures, walls, mires and portals are edits
//! to that crowd's grid.
//!
//! Each folder uses only those before it: `rules`, `map`, `fighters`, `movement`, `combat`,
//! `abilities`, `bots`.

mod abilities;
mod altar;
pub(crate) mod balance;
mod bots;
mod combat;
mod commands;
mod events;
mod fighters;
mod log;
mod map;
mod movement;
mod rules;
mod setup;
mod shrines;
mod snapshot;
#[cfg(test)]
mod tests;

pub(crate) use abilities::{Bolt, Patch};
pub(crate) use altar::Altar;
pub(crate) use combat::{Kill, Wound};
pub(crate) use commands::HeroCommand;
pub(crate) use events::Event;
use fighters::Fighters;
pub(crate) use fighters::{Fighter, FighterId, Hero, Intent, Kind};
pub(crate) use log::MatchLog;
pub(crate) use map::{Battlefield, geometry, with_sides_swapped};
pub(crate) use rules::{Ability, Class, Difficulty, Perk, Rank, Rules, Side};
pub(crate) use setup::Setup;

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
    /// Unless the map or the rules have none.
    pub altar: Option<Altar>,
    /// The last few deaths that are news, oldest first.
    pub feed: Vec<Kill>,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    pub winner: Option<Side>,
    /// The hero that no bot plays.
    pub player: Option<FighterId>,
    now: u64,
    /// The level's own terrain, with nothing on it.
    ground: Grid,
    bots: Vec<bots::Bot>,
    commands: Vec<(FighterId, HeroCommand)>,
    throws: Vec<abilities::Throw>,
    /// Damage is gathered and then dealt at once, so that neither side strikes first.
    blows: Vec<combat::Blow>,
    stuck: Vec<movement::Stuck>,
}

impl Match {
    /// One tick without a window, unless the match is over.
    pub(crate) fn tick(&mut self, crowd: &mut Crowd) {
        if !self.is_over() {
            self.before(crowd);
            crowd.tick();
            self.after(crowd);
        }
    }

    /// Decides who goes where. The crowd's tick comes next.
    pub(crate) fn before(&mut self, crowd: &mut Crowd) {
        self.events.clear();
        self.send_waves(crowd);
        self.respawn_heroes(crowd);
        self.look_around();

        self.ask_bots(crowd);
        self.obey_commands(crowd);
        self.link_portals(crowd);
        self.march();
        self.choose_targets();
        self.pursue(crowd);
        self.set_paces(crowd);
    }

    /// Fights from where the crowd's tick has left everyone.
    pub(crate) fn after(&mut self, crowd: &mut Crowd) {
        self.now += 1;
        self.follow_crowd(crowd);
        self.watch_for_stalls(crowd);

        self.swing_weapons();
        self.fly_missiles();
        self.fly_bolts(crowd);
        self.land_the_thrown(crowd);
        self.age_patches(crowd);
        self.land_blows(crowd);

        self.recall_heroes(crowd);
        self.tend_altar(crowd);
        self.visit_shrines();
        self.heal_heroes();
    }

    /// How many ticks have passed.
    pub(crate) fn now(&self) -> u64 {
        self.now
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
    pub(crate) fn fingerprint(&self, crowd: &Crowd) -> u64 {
        let healths = self.fighters.iter().map(|fighter| u64::from(fighter.health.to_bits()));
        healths.fold(crowd.fingerprint(), |hash, health| hash.rotate_left(7) ^ health)
    }

    /// True once in `period` ticks, and for all at once, so that neither side looks up sooner.
    fn is_time_for(&self, period: u64) -> bool {
        self.now().is_multiple_of(period)
    }
}

/// Minutes and seconds, such as `6:05`.
pub(crate) fn clock(seconds: impl Into<f64>) -> String {
    let seconds = seconds.into() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
