//! Anything with health and a weapon: heroes, minions, towers and cores.

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    crowd::{Order, TICKS_PER_SECOND, UnitId},
    grid::{Size, Tile},
    moba::{
        Class, Rank, Side,
        rules::{Body, Weapon},
    },
};

/// Names one fighter for a whole match. A hero keeps its id when it respawns.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) struct FighterId(pub(in crate::moba) u32);

impl From<FighterId> for u32 {
    fn from(id: FighterId) -> Self {
        id.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Hero(Class),
    Minion(Rank),
    Tower,
    Core,
}

/// What a fighter means to do until it is told otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Intent {
    /// Stand, and attack what comes into range.
    Guard,
    /// Stand, and attack nothing.
    Stop,
    Move(#[serde(deserialize_with = "point_or_tile")] Vec2),
    /// Chase and attack one enemy.
    Attack(FighterId),
    /// Walk there, and fight all enemies on the way.
    AttackMove(#[serde(deserialize_with = "point_or_tile")] Vec2),
    /// Stand, until it is taken to its spawn or is hurt.
    Recall,
}

/// Older replays name a tile, in whole numbers, and mean its middle.
fn point_or_tile<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec2, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Goal {
        Tile(Tile),
        Point(Vec2),
    }
    Ok(match Goal::deserialize(deserializer)? {
        Goal::Tile(tile) => tile.centre(),
        Goal::Point(point) => point,
    })
}

#[derive(Debug)]
pub(crate) struct Fighter {
    pub id: FighterId,
    pub side: Side,
    pub kind: Kind,
    /// Its numbers when unhurt.
    pub body: Body,
    pub weapon: Weapon,
    pub health: f32,
    pub position: Vec2,
    /// In tiles a second.
    pub velocity: Vec2,
    /// Structures and dead heroes are not in the crowd.
    pub unit: Option<UnitId>,
    pub intent: Intent,
    pub target: Option<FighterId>,
    /// The tick at which its raised weapon strikes.
    pub strikes_at: Option<u64>,
    /// Whether the other side can see it.
    pub is_spotted: bool,
    /// Whether a structure is safe from harm, because others stand before it.
    pub is_shielded: bool,
    pub is_rooted: bool,
    /// Whether others keep it from walking on.
    pub(in crate::moba) is_held_up: bool,
    pub lane: usize,
    /// How far down its lane a minion has got, or a structure stands.
    pub(in crate::moba) progress: usize,
    /// What the crowd was last told to do with it.
    pub(in crate::moba) order: Order,
    pub(in crate::moba) reloaded_at: u64,
    /// The tick of the last blow that it took, or 0.
    pub hurt_at: u64,
    pub(in crate::moba) stall: Stall,
}

impl Fighter {
    /// Unhurt, and on guard.
    pub(in crate::moba) fn new(
        id: FighterId,
        side: Side,
        kind: Kind,
        position: Vec2,
        body: Body,
        weapon: Weapon,
    ) -> Self {
        Self {
            id,
            side,
            kind,
            body,
            weapon,
            health: body.health,
            position,
            velocity: Vec2::ZERO,
            unit: None,
            intent: Intent::Guard,
            target: None,
            strikes_at: None,
            is_spotted: false,
            is_shielded: false,
            is_rooted: false,
            is_held_up: false,
            lane: 0,
            progress: 0,
            order: Order::Stop,
            reloaded_at: 0,
            hurt_at: 0,
            stall: Stall::default(),
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn is_hero(&self) -> bool {
        matches!(self.kind, Kind::Hero(_))
    }

    pub(crate) fn is_minion(&self) -> bool {
        matches!(self.kind, Kind::Minion(_))
    }

    pub(crate) fn is_structure(&self) -> bool {
        matches!(self.kind, Kind::Tower | Kind::Core)
    }

    pub(crate) fn health_share(&self) -> f32 {
        self.health / self.body.health
    }

    pub(crate) fn radius(&self) -> f32 {
        if self.is_structure() { self.body.radius } else { Size::ONE.radius() }
    }

    pub(crate) fn tile(&self) -> Tile {
        Tile::under(self.position)
    }

    /// Structures are never hidden.
    pub(crate) fn is_seen_by(&self, side: Side) -> bool {
        self.side == side || self.is_spotted || self.is_structure()
    }

    /// Whether `side` could attack it now.
    pub(crate) fn is_prey_for(&self, side: Side) -> bool {
        self.side != side && self.is_alive() && !self.is_shielded && self.is_seen_by(side)
    }

    /// The distance from its centre to the edge of `other`, which is what a range measures.
    pub(crate) fn gap_to(&self, other: &Self) -> f32 {
        self.position.distance(other.position) - other.radius()
    }

    pub(crate) fn reaches(&self, other: &Self) -> bool {
        self.gap_to(other) <= self.weapon.range
    }

    pub(in crate::moba) fn heal(&mut self, share: f32) {
        self.health = (self.health + self.body.health * share).min(self.body.health);
    }

    /// Multiplies its health and damage.
    pub(in crate::moba) fn strengthen(&mut self, factor: f32) {
        self.health *= factor;
        self.body.health *= factor;
        self.weapon.damage *= factor;
    }
}

/// For how long a unit has been trying to get away from one place.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::moba) struct Stall {
    pub place: Vec2,
    pub ticks: u32,
    pub is_counted: bool,
}

impl Stall {
    /// Whether it has only shuffled about, for longer than any walker needs to get away.
    pub fn is_long(self) -> bool {
        self.ticks > 2 * TICKS_PER_SECOND
    }
}
