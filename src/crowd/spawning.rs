//! Adding units to a crowd, and taking them out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Crowd, Team, Unit, UnitId, claims::Spot, flood, formation::Taken};
use crate::grid::{GridError, Size, Tile};

/// A unit to be spawned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitSpec {
    /// Where it stands; for a large unit, its top-left tile.
    pub at: Tile,
    /// How much room it needs.
    pub size: Size,
    /// Tiles per second on plain ground, within [`UnitSpec::SPEEDS`].
    pub speed: f32,
    /// Its side.
    pub team: Team,
}

impl UnitSpec {
    /// The usual speed, in tiles per second.
    pub const SPEED: f32 = 4.0;
    /// The speeds that a unit may have.
    pub const SPEEDS: RangeInclusive<f32> = 0.05..=1000.0;

    /// A unit of size one and the usual speed, on team 0.
    pub fn at(tile: Tile) -> Self {
        Self { at: tile, size: Size::ONE, speed: Self::SPEED, team: Team::default() }
    }
}

/// Why a unit could not be spawned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SpawnError {
    #[error(transparent)]
    OffMap(#[from] GridError),
    #[error("a unit cannot stand at {at}: {blocked} is blocked")]
    Blocked { at: Tile, blocked: Tile },
    #[error("another unit already stands at {0}")]
    Occupied(Tile),
    #[error("a speed is from {least} to {most} tiles a second, not {0}", least = UnitSpec::SPEEDS.start(), most = UnitSpec::SPEEDS.end())]
    Speed(f32),
    #[error("a crowd holds at most {} units", Crowd::MAX_UNITS)]
    Full,
}

impl Crowd {
    /// Adds an idle unit.
    pub fn spawn(&mut self, spec: UnitSpec) -> Result<UnitId, SpawnError> {
        if self.units.len() == Self::MAX_UNITS {
            return Err(SpawnError::Full);
        }
        if !UnitSpec::SPEEDS.contains(&spec.speed) {
            return Err(SpawnError::Speed(spec.speed));
        }
        let spot = Spot { tile: self.grid.require(spec.at)?, size: spec.size };
        if let Some(blocked) = spot.tiles().find(|&tile| !self.grid.terrain(tile).is_open()) {
            return Err(SpawnError::Blocked { at: spec.at, blocked });
        }
        if !self.is_vacant(spot) {
            return Err(SpawnError::Occupied(spec.at));
        }
        self.finders.prepare(&self.grid, spec.size);
        let id = self.units.insert(|id| Unit::new(id, spec));
        self.claims.set(spot, Some(id));
        self.bodies.insert(id, spot);
        Ok(id)
    }

    /// Takes a unit out, if it is there.
    pub fn remove(&mut self, id: UnitId) {
        if let Some(unit) = self.units.remove(id) {
            self.claims.set(unit.spot(), None);
            self.bodies.remove(id);
            self.departures += 1;
        }
    }

    /// Changes a unit's speed, to the nearest of [`UnitSpec::SPEEDS`].
    pub fn set_speed(&mut self, id: UnitId, speed: f32) {
        if let Some(unit) = self.units.get_mut(id) {
            unit.speed = speed.max(*UnitSpec::SPEEDS.start()).min(*UnitSpec::SPEEDS.end());
        }
    }

    /// Up to `count` places where units of `size` can all be spawned now: those that are the
    /// shortest walk from the open tile nearest to `tile`.
    pub fn free_tiles_near(&mut self, tile: Tile, size: Size, count: usize) -> Vec<Tile> {
        self.finders.prepare(&self.grid, size);
        let map = self.finders.map(size);
        let reach = self.grid.width().max(self.grid.height());
        let start = flood::rings(self.grid.clamp(tile), reach).find(|&tile| map.is_open(tile));
        let mut taken = Taken::default();
        let nearby = start.into_iter().flat_map(|start| flood::nearest_first(map, start, |_| true));
        let spots = nearby.map(|tile| Spot { tile, size });
        spots
            .filter(|&spot| self.is_vacant(spot) && taken.take(spot))
            .take(count)
            .map(|spot| spot.tile)
            .collect()
    }

    fn is_vacant(&self, spot: Spot) -> bool {
        self.claims.is_empty(spot) && self.bodies.has_room(spot, None)
    }
}
