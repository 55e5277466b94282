//! The game, and a [plugin](ClickToMovePlugin) that gives any Bevy game its click-to-move.

// # A guide to the private parts
//
// One `Screen` is on at a time, and each has a folder: `menu`, `play`, `learn`, `editor` and
// `arena` (the match). They are built from these, and from nothing of each other's but `play`:
//
// | To                                       | Use                                              |
// |------------------------------------------|--------------------------------------------------|
// | show a grid and change its tiles         | `board::Board`                                   |
// | tint every tile (heat, fog)              | spawn a `board::Overlay`                         |
// | draw lines and marks on the ground       | `sketch::Sketch`, anew each frame                |
// | show a crowd's units, paths and clicks   | `figures::{ShowsCrowd, mirror, trails, Pings}`   |
// | frame the level, convert coordinates     | `view::View`                                     |
// | know what the cursor is on               | `input::Pointer`                                 |
// | read keys and buttons                    | `input::{Action, Actions, Bindings}`             |
// | draw panels, or paint over the world     | `gui::Gui`, in a system added by `add_gui`       |
// | list keys under F1                       | `GuiApp::list_keys`                              |
// | tell the player something                | `gui::Notices`                                   |
// | play a level, and come back              | `play::start`                                    |
// | test a screen by its mouse and keys      | `tests::Rig`                                     |
//
// `open` takes dropped files. `reload`, `findings` and `scenery` serve both `play` and `editor`.
//
// A *point* is in tiles with y down, as everywhere in the crate. *Screen* positions are logical
// pixels, as in egui. Only a `Transform` has y up: `Layer::place` makes its translation.

mod arena;
mod art;
mod board;
mod camera;
mod click_to_move;
mod editor;
mod figures;
mod findings;
mod gui;
mod input;
mod learn;
mod menu;
mod open;
mod palette;
mod play;
mod quads;
mod reload;
mod scenery;
mod shown;
mod sketch;
#[cfg(test)]
mod tests;
mod view;
mod window;

use bevy::prelude::*;
pub use click_to_move::{ClickToMovePlugin, Ground, Selected, WalkOrder, WalkState, Walker};
pub(crate) use window::{Start, run};

use crate::crowd::TICK_SECONDS;

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Play,
    Learn,
    Edit,
    Match,
}

/// The parts of `Update`, in order. Crowds tick before it, and panels are drawn after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys and clicks take effect.
    Input,
    /// Figures and the board catch up with the crowd.
    Mirror,
    /// The view moves.
    Camera,
    /// Screens sketch, and fill their overlays.
    Draw,
    /// All that was drawn goes to the renderer.
    Present,
}

/// The whole game, but for the window and the renderer.
fn plugin(app: &mut App) {
    let frame = (Phase::Input, Phase::Mirror, Phase::Camera, Phase::Draw, Phase::Present);
    app.init_state::<Screen>()
        .insert_resource(Time::<Fixed>::from_seconds(TICK_SECONDS.into()))
        .configure_sets(Update, frame.chain())
        .add_plugins((art::plugin, gui::plugin, input::plugin, camera::plugin))
        .add_plugins((board::plugin, sketch::plugin, figures::plugin))
        .add_plugins((menu::plugin, play::plugin, learn::plugin, editor::plugin, arena::plugin))
        .add_plugins((findings::plugin, scenery::plugin, reload::plugin, open::plugin));
    for screen in [Screen::Menu, Screen::Play, Screen::Learn, Screen::Edit, Screen::Match] {
        app.add_systems(OnExit(screen), (figures::dismiss, resume_time));
    }
}

/// A screen pauses or hurries its crowd through virtual time; the next one starts at normal speed.
fn resume_time(mut time: ResMut<Time<Virtual>>) {
    time.unpause();
    time.set_relative_speed(1.0);
}
