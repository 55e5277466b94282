//! The game in its window. It moves units only through [`crate::game`], as any other game would.
//!
//! Each folder uses only those before it, and no screen uses another:
//!
//! | Folder | Job |
//! |---|---|
//! | `render` | the view, the board, figures, and marks on the ground |
//! | `sound` | sounds made from notes, and the speaker |
//! | `input` | keys and buttons as actions, what the cursor is on, and moving the view |
//! | `ui` | panels, notices, the minimap and the list of keys, with egui |
//! | `host` | what is kept, file dialogs, downloads and links, on a desktop or in a page |
//! | `units` | the ground, the selection, following it, and crowds that walk by themselves |
//! | `levels` | opening and reloading levels, their art and their findings |
//! | `replays` | recording and watching |
//! | `search_view` | a search, drawn over the board |
//! | `screens` | the menu, free play, the match, the lessons and the editor |
//!
//! A *point* is in tiles with y down, as everywhere in the crate. *Screen* positions are logical
//! pixels, as in egui. Only the world has y up: `Layer::place` makes a translation.

mod host;
mod input;
mod levels;
mod render;
mod replays;
mod screen;
mod screens;
mod search_view;
mod sound;
mod start;
#[cfg(test)]
mod tests;
mod ui;
mod units;
mod window;

use bevy::prelude::*;
pub(crate) use levels::findings::Reporter;
pub(crate) use start::Start;
pub(crate) use window::run;

/// The whole game, but for the window and the renderer.
fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, render::plugin, input::plugin, ui::plugin, host::plugin))
        .add_plugins((
            sound::plugin,
            units::plugin,
            levels::plugin,
            replays::plugin,
            search_view::plugin,
            screens::plugin,
        ));
}
