//! Click-to-move for another Bevy game's own entities.

use bevy::{platform::collections::HashMap, prelude::*, window::PrimaryWindow};

use crate::{
    crowd::{Crowd, Order, TICK_SECONDS, Team, UnitId, UnitSpec, UnitState},
    grid::{Corners, Grid, Size, Terrain, Tile},
};

/// Walks [`Walker`]s over the [`Ground`], and sends the [`Selected`] ones where the player
/// right-clicks. With Shift, they go there afterwards.
///
/// It draws nothing, and keeps its own clock, so the game's fixed timestep is left alone.
///
/// ```no_run
/// use bevy::prelude::*;
/// use footwork::game::{ClickToMovePlugin, Ground, Selected, Walker};
/// use footwork::grid::{Corners, Grid};
///
/// let grid = Grid::from_rows(&["..#..", "..#..", "....."])?;
/// App::new()
///     .add_plugins((DefaultPlugins, ClickToMovePlugin::default()))
///     .insert_resource(Ground::new(grid, Corners::Never, 32.0))
///     .add_systems(Startup, |mut commands: Commands| {
///         commands.spawn(Camera2d);
///         commands.spawn((Walker::default(), Selected, Sprite::sized(Vec2::splat(20.0))));
///     })
///     .run();
/// # Ok::<(), footwork::grid::GridError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ClickToMovePlugin {
    /// The button that gives orders. With `None`, only [`WalkOrder`]s do.
    pub button: Option<MouseButton>,
}

impl ClickToMovePlugin {
    /// The plugin with another button than the right one, or with none.
    pub fn with_button(button: Option<MouseButton>) -> Self {
        Self { button }
    }
}

impl Default for ClickToMovePlugin {
    fn default() -> Self {
        Self::with_button(Some(MouseButton::Right))
    }
}

impl Plugin for ClickToMovePlugin {
    fn build(&self, app: &mut App) {
        let steps = (enrol, obey, walk, place).chain().run_if(resource_exists::<Ground>);
        app.add_message::<WalkOrder>()
            .add_systems(PostUpdate, steps.before(TransformSystems::Propagate));
        if let Some(button) = self.button {
            app.add_systems(Update, click.with_input(button).run_if(resource_exists::<Ground>));
        }
    }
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

/// An entity that walks. It begins on the free tile nearest to its `Transform`, whose x and y the
/// plugin sets from then on; so it should have no parent that is moved.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, WalkState)]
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

/// Marks the [`Walker`]s that a click sends.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Selected;

/// What a [`Walker`] is doing. It counts as changed only when it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct WalkState(UnitState);

impl Default for WalkState {
    fn default() -> Self {
        Self(UnitState::Idle)
    }
}

/// An order for some [`Walker`]s, as one group. A click writes one, and so may the game.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct WalkOrder {
    /// Who is to obey. Other entities are passed over.
    pub walkers: Vec<Entity>,
    /// What they are to do.
    pub order: Order,
}

fn click(
    InMut(button): InMut<MouseButton>,
    (mouse, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    window: Single<&Window, With<PrimaryWindow>>,
    cameras: Query<(&Camera, &GlobalTransform), With<Camera2d>>,
    selected: Query<Entity, (With<Walker>, With<Selected>)>,
    ground: Res<Ground>,
    mut orders: MessageWriter<WalkOrder>,
) {
    let cursor = window.cursor_position().filter(|_| mouse.just_pressed(*button));
    let camera = cameras
        .iter()
        .filter(|(camera, _)| camera.is_active)
        .min_by_key(|(camera, _)| camera.order);
    if let (Some(cursor), Some((camera, transform))) = (cursor, camera)
        && let Ok(place) = camera.viewport_to_world_2d(transform, cursor)
    {
        let queues = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let order = if queues { Order::Queue } else { Order::Move }(ground.tile_at(place));
        orders.write(WalkOrder { walkers: selected.iter().collect(), order });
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
