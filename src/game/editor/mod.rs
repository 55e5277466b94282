//! The level editor.

use bevy::prelude::*;

use crate::level::Level;

pub(super) fn plugin(_: &mut App) {}

/// The level that the command line asked to edit. There is none when the menu leads here.
#[derive(Resource)]
pub(crate) struct Opening {
    pub level: Option<Level>,
}
