//! Adding units to a crowd, and taking them out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Crowd, Team, Unit, UnitId,
    formation::Taken,
    space::{Body, Footprint, flood, inset, middle},
};
use crate::grid::{GridError, Size, TerrainCosts, Tile};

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
    /// What each terrain costs it, and which block it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub costs: TerrainCosts,
    /// Whether it and other units walk through each other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passes_through: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl UnitSpec {
    /// The usual speed, in tiles per second.
    pub const SPEED: f32 = 4.0;
    /// The speeds that a unit may have. At 0 it stands still, and nobody can move it.
    pub const SPEEDS: RangeInclusive<f32> = 0.0..=1000.0;

    /// A walker of size one and the usual speed, on team 0.
    pub fn at(tile: Tile) -> Self {
        Self {
            at: tile,
            size: Size::ONE,
            speed: Self::SPEED,
            team: Team::default(),
            costs: TerrainCosts::WALKER,
            passes_through: false,
        }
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
        let UnitSpec { at, size, speed, costs, passes_through, .. } = spec;
        if self.world.units.len() == Self::MAX_UNITS {
            return Err(SpawnError::Full);
        }
        if !UnitSpec::SPEEDS.contains(&speed) {
            return Err(SpawnError::Speed(speed));
        }
        let mut tiles = size.footprint(self.grid().require(at)?);
        if let Some(blocked) = tiles.find(|&tile| costs.at(self.grid(), tile).is_none()) {
            return Err(SpawnError::Blocked { at, blocked });
        }
        if !passes_through && !self.is_vacant(at, size) {
            return Err(SpawnError::Occupied(at));
        }
        let world = &mut self.world;
        let map = world.prepare_map(size, costs);
        let id = world.units.insert(|id| Unit::new(id, spec, map, &world.maps));
        world
            .bodies
            .insert(Body::new(id, world.units[id].centre(), size.radius()), !passes_through);
        world.show_presence(id);
        Ok(id)
    }

    /// Takes a unit out, if it is there.
    pub fn remove(&mut self, id: UnitId) {
        if self.unit(id).is_some() {
            self.world.remove(id);
        }
    }

    /// Up to `count` places where walkers of `size` can all be spawned now: those that are the
    /// shortest walk from the open tile nearest to `tile`.
    pub fn free_tiles_near(&mut self, tile: Tile, size: Size, count: usize) -> Vec<Tile> {
        self.free_tiles_for(UnitSpec { size, ..UnitSpec::at(tile) }, count)
    }

    /// The same for units of any kind, around `spec.at`.
    pub fn free_tiles_for(&mut self, spec: UnitSpec, count: usize) -> Vec<Tile> {
        let UnitSpec { at, size, costs, passes_through, .. } = spec;
        let map = self.world.prepare_map(size, costs);
        let (map, grid) = (&self.world.maps[map], self.grid());
        let reach = grid.width().max(grid.height());
        let start = flood::rings(grid.clamp(at), reach).find(|&tile| map.is_open(tile));
        let mut taken = Taken::default();
        let nearby = start.into_iter().flat_map(|start| flood::nearest_first(map, start));
        let vacant = nearby.filter(|&tile| passes_through || self.is_vacant(tile, size));
        vacant.filter(|&tile| taken.take(Footprint { tile, size })).take(count).collect()
    }

    fn is_vacant(&self, tile: Tile, size: Size) -> bool {
        self.world.bodies.find(middle(tile) + inset(size), size.radius(), |_| true).is_none()
    }
}
