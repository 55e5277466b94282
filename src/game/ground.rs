//! The crowd behind the walkers, and where its grid lies in the world.

use std::time::Duration;

use bevy::prelude::*;

use super::{WalkMotion, WalkUnit};
use crate::{
    crowd::{Crowd, UnitId},
    grid::{Corners, Grid, Size, Terrain, Tile},
    search::Path,
};

/// The grid that walkers walk on, lying in the world's XY plane with its first row on top.
///
/// Insert another to change levels: the walkers move over to it, and keep their orders.
#[derive(Resource)]
pub struct Ground {
    pub(super) crowd: Crowd,
    /// Each unit with its entity, by the unit's index.
    pub(super) walkers: Vec<Option<(UnitId, Entity)>>,
    tile_size: f32,
    top_left: Vec2,
    /// The time that has passed since the last tick. Without any, the clock is stopped.
    pub(super) overstep: Option<Duration>,
    /// Whether the last round moved anyone on.
    pub(super) has_stepped: bool,
}

impl Ground {
    /// A grid whose tiles are `tile_size` world units wide, centred on the world's origin.
    pub fn new(grid: Grid, corners: Corners, tile_size: f32) -> Self {
        Self::of(Crowd::new(grid, corners), tile_size)
    }

    /// The same for a crowd, whose units each get an entity.
    pub fn of(crowd: Crowd, tile_size: f32) -> Self {
        let size = Vec2::new(crowd.grid().width() as f32, crowd.grid().height() as f32);
        let top_left = size * Vec2::new(-tile_size, tile_size) / 2.0;
        let overstep = Some(Duration::ZERO);
        Self { crowd, walkers: Vec::new(), tile_size, top_left, overstep, has_stepped: false }
    }

    /// The same, with the outer corner of tile 0,0 at a place in the world.
    #[must_use]
    pub fn with_top_left(self, top_left: Vec2) -> Self {
        Self { top_left, ..self }
    }

    /// The terrain, with every edit so far.
    pub fn grid(&self) -> &Grid {
        self.crowd.planned_grid()
    }

    /// Changes a tile at once. Walkers find new ways on the next tick.
    pub fn set_terrain(&mut self, tile: Tile, terrain: Terrain) {
        self.crowd.set_terrain(tile, terrain);
    }

    /// The cheapest path for a walker of `size`, which nobody then walks.
    pub fn find_path(&mut self, from: Tile, to: Tile, size: Size) -> Option<Path> {
        self.crowd.find_path(from, to, size)
    }

    /// The crowd, to read its units.
    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// The crowd, to spawn, order and remove units in. The plugin ticks it.
    pub fn crowd_mut(&mut self) -> &mut Crowd {
        &mut self.crowd
    }

    /// The entity of a unit. A new unit has one by the next `Request` or `Search`.
    pub fn walker_of(&self, unit: UnitId) -> Option<Entity> {
        let pair = (*self.walkers.get(unit.index())?)?;
        (pair.0 == unit).then_some(pair.1)
    }

    /// The tile at a place in the world. It may be off the map.
    pub fn tile_at(&self, place: Vec2) -> Tile {
        Tile::under(self.to_point(place))
    }

    /// The middle of a tile in the world.
    pub fn centre_of(&self, tile: Tile) -> Vec2 {
        self.to_world(tile.centre())
    }

    /// A place in the world as the crowd has it: in tiles, with y down.
    pub fn to_point(&self, place: Vec2) -> Vec2 {
        (place - self.top_left) / self.axes()
    }

    /// The place in the world of one of the crowd's points.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.top_left + point * self.axes()
    }

    /// The motion in the world of something at one of the crowd's points, in tiles a second.
    pub fn motion(&self, point: Vec2, velocity: Vec2) -> WalkMotion {
        WalkMotion { position: self.to_world(point), velocity: velocity * self.axes() }
    }

    /// Notes whose a unit is, and gives what that entity then needs.
    pub(super) fn pair(&mut self, unit: UnitId, walker: Entity) -> (WalkUnit, WalkMotion) {
        self.walkers.resize(self.walkers.len().max(unit.index() + 1), None);
        self.walkers[unit.index()] = Some((unit, walker));
        let point = self.crowd.unit(unit).map_or(Vec2::ZERO, |unit| unit.position());
        (WalkUnit(unit), self.motion(point, Vec2::ZERO))
    }

    fn axes(&self) -> Vec2 {
        Vec2::new(self.tile_size, -self.tile_size)
    }
}
