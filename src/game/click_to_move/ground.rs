//! The crowd behind the walkers, and the systems that keep the two in step.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{WalkOrder, WalkState, Walker};
use crate::{
    crowd::{Crowd, TICK_SECONDS, UnitId, UnitSpec},
    grid::{Corners, Grid, Terrain, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let steps = (enrol, obey, walk, place).chain().run_if(resource_exists::<Ground>);
    app.add_systems(PostUpdate, steps.before(TransformSystems::Propagate));
}

/// The grid that walkers walk on, lying in the world's XY plane with its first row on top.
///
/// Insert another to change levels: the walkers move over to it.
#[derive(Resource)]
pub struct Ground {
    crowd: Crowd,
    tile_size: f32,
    top_left: Vec2,
    units: HashMap<Entity, UnitId>,
    /// The seconds that have passed since the last tick.
    overstep: f32,
}

impl Ground {
    /// A grid whose tiles are `tile_size` world units wide, centred on the world's origin.
    pub fn new(grid: Grid, corners: Corners, tile_size: f32) -> Self {
        let top_left = Vec2::new(-grid.width() as f32, grid.height() as f32) * tile_size / 2.0;
        Self {
            crowd: Crowd::new(grid, corners),
            tile_size,
            top_left,
            units: HashMap::new(),
            overstep: 0.0,
        }
    }

    /// The same, with the outer corner of tile 0,0 at a place in the world.
    #[must_use]
    pub fn with_top_left(self, top_left: Vec2) -> Self {
        Self { top_left, ..self }
    }

    /// The terrain as it stands.
    pub fn grid(&self) -> &Grid {
        self.crowd.grid()
    }

    /// Changes a tile as [`Crowd::set_terrain`] does: walkers find new ways.
    pub fn set_terrain(&mut self, tile: Tile, terrain: Terrain) {
        self.crowd.set_terrain(tile, terrain);
    }

    /// The tile at a place in the world. It may be off the map.
    pub fn tile_at(&self, place: Vec2) -> Tile {
        Tile::under(self.to_point(place))
    }

    /// The middle of a tile in the world.
    pub fn centre_of(&self, tile: Tile) -> Vec2 {
        self.to_world(tile.centre())
    }

    fn to_point(&self, place: Vec2) -> Vec2 {
        (place - self.top_left) / Vec2::new(self.tile_size, -self.tile_size)
    }

    fn to_world(&self, point: Vec2) -> Vec2 {
        self.top_left + point * Vec2::new(self.tile_size, -self.tile_size)
    }
}

/// Gives each walker a unit of the crowd, and takes away those of walkers that are gone.
fn enrol(mut ground: ResMut<Ground>, walkers: Query<(Entity, Ref<Walker>, &Transform)>) {
    let ground = &mut *ground;
    for (_, unit) in ground.units.extract_if(|&entity, _| !walkers.contains(entity)) {
        ground.crowd.remove(unit);
    }
    for (entity, walker, transform) in &walkers {
        let Walker { speed, size, team } = *walker;
        let is_new = !ground.units.contains_key(&entity);
        if is_new {
            let wanted = size.tile_at(ground.to_point(transform.translation.truncate()));
            let room = ground.crowd.free_tiles_near(wanted, size, 1).pop();
            let unit = room.and_then(|at| {
                ground.crowd.spawn(UnitSpec { size, team, ..UnitSpec::at(at) }).ok()
            });
            ground.units.extend(unit.map(|unit| (entity, unit)));
        }
        if let Some(&unit) = ground.units.get(&entity).filter(|_| is_new || walker.is_changed()) {
            ground.crowd.set_speed(unit, speed);
        }
    }
}

fn obey(mut orders: MessageReader<WalkOrder>, mut ground: ResMut<Ground>) {
    for WalkOrder { walkers, order } in orders.read() {
        let units: Vec<_> =
            walkers.iter().filter_map(|walker| ground.units.get(walker).copied()).collect();
        ground.crowd.order(&units, *order);
    }
}

fn walk(time: Res<Time>, mut ground: ResMut<Ground>) {
    ground.overstep += time.delta_secs();
    while ground.overstep >= TICK_SECONDS {
        ground.overstep -= TICK_SECONDS;
        ground.crowd.tick();
    }
}

fn place(ground: Res<Ground>, mut walkers: Query<(Entity, &mut Transform, &mut WalkState)>) {
    for (entity, mut transform, mut state) in &mut walkers {
        let Some(unit) = ground.units.get(&entity).and_then(|&unit| ground.crowd.unit(unit)) else {
            continue;
        };
        let point = unit.previous_position().lerp(unit.position(), ground.overstep / TICK_SECONDS);
        let translation = ground.to_world(point).extend(transform.translation.z);
        transform.set_if_neq(Transform { translation, ..*transform });
        state.set_if_neq(WalkState(unit.state()));
    }
}
