//! What makes an entity walk.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{WalkState, enrolment::Job};
use crate::{
    crowd::{Team, UnitId, UnitSpec},
    grid::{Size, TerrainCosts},
};

/// An entity that walks. It begins on the free tile nearest to its `Transform`, whose x and y the
/// plugin sets from then on; so it should have no parent that is moved. Setting them teleports it, to
/// the nearest point that is clear.
///
/// A unit that is spawned in [the ground's crowd](Ground::crowd_mut) gets such an entity, which
/// goes when the unit does.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[require(Transform, WalkState, Job)]
#[reflect(Component, Default)]
pub struct Walker {
    /// Tiles per second on plain ground. It may be changed at any time.
    pub speed: f32,
    /// How much room it needs. Read once.
    pub size: Size,
    /// Walkers make way only for their own team. Read once.
    pub team: Team,
}

impl Default for Walker {
    fn default() -> Self {
        Self { speed: UnitSpec::SPEED, size: Size::ONE, team: Team::default() }
    }
}

/// For a [`Walker`] that does not go on foot, or that has no body to bump into. Read once.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[reflect(Component, Default)]
pub struct WalkKind {
    /// What each terrain costs it.
    pub costs: TerrainCosts,
    /// Whether it passes through other walkers, and they through it.
    pub passes_through: bool,
}

/// A [`Walker`]'s unit in the crowd, for as long as it has one: to follow, push or root it by.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deref)]
pub struct WalkUnit(pub(super) UnitId);

/// Marks a [`Walker`] that the ground has no room for. It keeps its orders, and tries again once a
/// second.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NoRoom {
    pub(super) tried_at: u64,
}
