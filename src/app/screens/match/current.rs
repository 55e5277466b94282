//! The match that is on the screen, and what part the player has in it.

use bevy::prelude::*;

use crate::crowd::TICKS_PER_SECOND;
use crate::game::Ground;
use crate::grid::Tile;
use crate::level::Level;
use crate::moba::{Ability, Fighter, FighterId, Hero, Match, Setup, Side};

#[derive(Resource)]
pub(super) struct CurrentMatch {
    pub game: Match,
    pub level: Level,
    pub seat: Seat,
    pub setup: Setup,
    /// Whether a replay is at its end, which the match need not be.
    pub has_run_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seat {
    /// Bots play behind the lobby.
    Backdrop,
    Player,
    /// At a replay.
    Viewer,
}

impl CurrentMatch {
    /// Below this share of their health, the player is warned.
    pub(super) const LOW_HEALTH: f32 = 0.3;

    /// Whether the player has a say in it, even if their hero is dead.
    pub(super) fn is_played(&self) -> bool {
        self.seat == Seat::Player && !self.is_over()
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.is_over() || self.has_run_out
    }

    /// The player's hero, dead or alive.
    pub(super) fn me(&self) -> Option<&Fighter> {
        self.game.fighters.get(self.game.player?)
    }

    pub(super) fn is_me(&self, id: FighterId) -> bool {
        self.game.player == Some(id)
    }

    pub(super) fn my_hero(&self) -> Option<&Hero> {
        self.game.hero(self.game.player?)
    }

    pub(super) fn my_abilities(&self) -> impl Iterator<Item = Ability> {
        self.my_hero().into_iter().flat_map(|hero| self.game.rules.abilities(hero.class))
    }

    /// The player's hero, while it can be told things.
    pub(super) fn controlled(&self) -> Option<&Fighter> {
        self.me().filter(|me| self.is_played() && me.is_alive())
    }

    pub(super) fn is_under_tower_fire(&self) -> bool {
        let mut structures = self.game.fighters.living().filter(|other| other.is_structure());
        self.controlled().is_some_and(|me| structures.any(|tower| tower.target == Some(me.id)))
    }

    /// Away from the healing at home.
    pub(super) fn is_low_on_health(&self) -> bool {
        self.controlled().is_some_and(|me| {
            let from_home = me.position.distance(self.game.field.spawns[me.side].centre());
            me.health_share() < Self::LOW_HEALTH && from_home > self.game.rules.recovery.spawn_range
        })
    }

    /// Only a player is kept in the dark, and only until the end.
    pub(super) fn has_fog(&self) -> bool {
        self.is_played()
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
}

/// Where a fighter is drawn in this frame.
pub(super) fn place_of(fighter: &Fighter, ground: &Ground) -> Vec2 {
    fighter.position - fighter.velocity * ground.lag()
}
