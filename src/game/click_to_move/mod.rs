//! Click-to-move for another Bevy game's own entities.

mod ground;

use bevy::{prelude::*, window::PrimaryWindow};
pub use ground::Ground;

use crate::{
    crowd::{Order, Team, UnitSpec, UnitState},
    grid::Size,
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
pub struct ClickToMovePlugin {
    button: Option<MouseButton>,
}

impl ClickToMovePlugin {
    /// Another button than the right one gives orders. With `None`, only [`WalkOrder`]s do.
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
        app.add_message::<WalkOrder>().add_plugins(ground::plugin);
        if let Some(button) = self.button {
            app.add_systems(Update, click.with_input(button).run_if(resource_exists::<Ground>));
        }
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
