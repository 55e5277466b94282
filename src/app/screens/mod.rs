//! One of these is on at a time. They reach each other only by writing a `Go`.

mod editor;
mod learn;
mod r#match;
mod menu;
mod play;

use bevy::prelude::*;
#[cfg(test)]
pub(super) use editor::Editor;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, play::plugin, r#match::plugin, learn::plugin, editor::plugin));
}
