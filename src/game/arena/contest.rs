//! The match that is on the screen, and what part the player has in it.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{
    crowd::{Crowd, TICK_SECONDS, TICKS_PER_SECOND, Unit},
    game::figures::{Appearance, Look, ShowsCrowd},
    grid::Tile,
    level::Level,
    moba::{Class, Command, Event, Fighter, Kind, Match, Rank, Recording, Setup, Side},
    replay::{self, Replay},
};

/// The lobby's backdrop begins as the first waves meet.
const BACKDROP_SECONDS: u32 = 12;
/// For how many ticks a blow shows on its victim.
const FLINCH: u64 = 4;

#[derive(Resource)]
pub(super) struct Contest {
    pub game: Match,
    pub level: Level,
    pub role: Role,
    pub recording: Recording,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Role {
    /// Bots play behind the lobby.
    Backdrop,
    Player,
    /// A replay, of this many ticks and with this ending.
    Viewer {
        ticks: u64,
        fingerprint: String,
    },
}

impl Contest {
    pub(super) fn new(level: Level, role: Role, recording: Recording) -> Result<Self, String> {
        Ok(Self { game: Match::new(&level, &recording.setup)?, level, role, recording })
    }

    pub(super) fn backdrop(level: Level) -> Result<Self, String> {
        let mut contest = Self::new(level, Role::Backdrop, Recording::new(Setup::default()))?;
        (0..BACKDROP_SECONDS * TICKS_PER_SECOND).for_each(|_| contest.game.tick());
        Ok(contest)
    }

    pub(super) fn rerun(replay: Replay) -> Result<Self, String> {
        let recording = replay.of_match().ok_or("this is not the replay of a match")?.clone();
        let role = Role::Viewer { ticks: replay.ticks, fingerprint: replay.fingerprint };
        Self::new(replay.level, role, recording)
    }

    /// The match so far, or all of the one that is being watched.
    pub(super) fn replay(&self) -> Replay {
        let mut replay =
            Replay::new(self.level.clone(), replay::Game::Match(self.recording.clone()));
        (replay.ticks, replay.fingerprint) = match &self.role {
            Role::Viewer { ticks, fingerprint } => (*ticks, fingerprint.clone()),
            _ => (self.game.now(), replay::fingerprint_text(self.game.fingerprint())),
        };
        replay
    }

    /// A live match takes its commands from the recording too, so the two cannot differ.
    pub(super) fn command(&mut self, command: Command) {
        if self.role == Role::Player && !self.is_over() {
            self.recording.commands.push((self.game.now(), command));
        }
    }

    pub(super) fn tick(&mut self) -> &[Event] {
        if self.is_over() {
            return &[];
        }
        self.recording.play_tick(&mut self.game);
        &self.game.events
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.is_over()
            || matches!(self.role, Role::Viewer { ticks, .. } if self.game.now() >= ticks)
    }

    /// The player's hero, dead or alive.
    pub(super) fn me(&self) -> Option<&Fighter> {
        self.game.fighters.get(self.game.player?)
    }

    /// The player's hero, while it can be told things.
    pub(super) fn controlled(&self) -> Option<&Fighter> {
        self.me().filter(|me| self.role == Role::Player && me.is_alive() && !self.is_over())
    }

    /// Only a player is kept in the dark, and only until the end.
    pub(super) fn has_fog(&self) -> bool {
        self.role == Role::Player && !self.is_over()
    }

    pub(super) fn shows(&self, fighter: &Fighter) -> bool {
        fighter.is_alive() && (fighter.is_seen_by(Side::Blue) || !self.has_fog())
    }

    pub(super) fn shows_point(&self, point: Vec2) -> bool {
        !self.has_fog() || self.game.can_see(Side::Blue, Tile::under(point))
    }

    /// For a countdown: rounded up, so that it shows 0 only when the time has come.
    pub(super) fn seconds_until(&self, tick: u64) -> u64 {
        tick.saturating_sub(self.game.now()).div_ceil(TICKS_PER_SECOND.into())
    }

    /// How many seconds the picture is behind the last tick.
    pub(super) fn lag(&self, time: &Time<Fixed>) -> f32 {
        if self.is_over() { 0.0 } else { (1.0 - time.overstep_fraction()) * TICK_SECONDS }
    }

    /// Where a fighter is drawn in this frame.
    pub(super) fn place_of(&self, fighter: &Fighter, time: &Time<Fixed>) -> Vec2 {
        fighter.position - fighter.velocity * self.lag(time)
    }
}

impl ShowsCrowd for Contest {
    fn crowd(&self) -> &Crowd {
        &self.game.crowd
    }

    fn appearance(&self, unit: &Unit) -> Option<Appearance> {
        let fighter = self.game.fighters.iter().find(|fighter| fighter.unit == Some(unit.id()))?;
        let (look, scale) = match fighter.kind {
            Kind::Hero(Class::Monarch) => (Look::Hero, 1.4),
            Kind::Hero(Class::Mage) => (Look::Mage, 1.4),
            Kind::Hero(Class::Brute) => (Look::Brute, 1.45),
            Kind::Minion(Rank::Archer) => (Look::Archer, 0.88),
            Kind::Minion(Rank::Champion) => (Look::Guard, 1.25),
            _ => (Look::Guard, 0.92),
        };
        let target = fighter.target.and_then(|target| self.game.fighters.get(target));
        let facing = target
            .filter(|target| fighter.reaches(target))
            .map(|target| target.position - fighter.position);
        let is_flinching = fighter.hurt_at > 0 && self.game.now() <= fighter.hurt_at + FLINCH;
        self.shows(fighter).then(|| Appearance {
            scale: scale * if fighter.strikes_at.is_some() { 1.08 } else { 1.0 },
            tint: if is_flinching { Color32::from_rgb(255, 150, 130) } else { Color32::WHITE },
            facing,
            ..Appearance::new(look, super::dye(fighter.side))
        })
    }

    fn is_ticking(&self) -> bool {
        !self.is_over()
    }
}
