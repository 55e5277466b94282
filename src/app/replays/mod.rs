//! Records games, and shows their footage.

mod recording;
mod viewer;

use bevy::prelude::*;
pub(crate) use recording::Recording;
pub(crate) use viewer::{Viewer, Viewing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((recording::plugin, viewer::plugin));
}
