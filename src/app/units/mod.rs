//! What every screen with units has in common. The plugin moves them.

mod autopilot;
mod following;
mod selection;

pub(crate) use autopilot::{Autopilot, Extra, Routine};
use bevy::prelude::*;
pub(crate) use following::Following;
pub(crate) use selection::Selecting;
use selection::leader;

use crate::app::screen::Screen;
use crate::crowd::Crowd;
use crate::game::{ClickToMovePlugin, Ground, WalkMotion};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ClickToMovePlugin::with_button(None).in_schedule(Update)).add_plugins((
        autopilot::plugin,
        following::plugin,
        selection::plugin,
    ));
    for screen in Screen::ALL {
        app.add_systems(OnExit(screen), clear);
    }
}

/// Lays a crowd under the board, with a tile to each unit of the world.
pub(crate) fn ground(crowd: Crowd) -> Ground {
    ground_of_cells(crowd, 1.0)
}

/// The same for a crowd on a finer grid, whose cells are `size` tiles across.
pub(crate) fn ground_of_cells(crowd: Crowd, size: f32) -> Ground {
    Ground::of(crowd, size).with_top_left(Vec2::ZERO)
}

/// A screen pauses or hurries its units through virtual time; the next ones start at normal speed.
pub(crate) fn clear(
    mut commands: Commands,
    units: Query<Entity, With<WalkMotion>>,
    mut time: ResMut<Time<Virtual>>,
) {
    units.iter().for_each(|unit| commands.entity(unit).despawn());
    commands.remove_resource::<Ground>();
    commands.remove_resource::<Autopilot>();
    commands.insert_resource(Following::default());
    time.unpause();
    time.set_relative_speed(1.0);
}
