//! What free play and the editor both do with a level: open it, reload it, and draw what it says.

pub(crate) mod findings;
mod fixtures;
mod links;
pub(crate) mod locks;
pub(crate) mod open;
pub(crate) mod reload;
pub(crate) mod scenery;
mod shown;

use bevy::prelude::*;
pub(crate) use shown::{Shown, ShownLevel};

use crate::app::screen;
use crate::app::screen::{Phase, Screen};
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((findings::plugin, scenery::plugin, open::plugin)).add_systems(
        Update,
        (fixtures::draw, links::draw, locks::draw).chain().in_set(Phase::Draw),
    );
    for screen in [Screen::Play, Screen::Edit] {
        app.add_systems(OnExit(screen), screen::forget::<ShownLevel>);
    }
}

/// The level that comes first on the menu.
pub(crate) fn first() -> Level {
    Level::built_in_names().find_map(Level::built_in).expect("levels are built in")
}
