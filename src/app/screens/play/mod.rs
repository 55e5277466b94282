//! Free play: a hero and a squad on any level.
//!
//! Clicks go the plugin's way. All else that a player does is an [`Issued`] command. A recording
//! holds both.

mod costumes;
mod hud;
mod last_search;
mod marks;
mod opening;
mod orders;
mod quest;
mod record;
mod sandbox;
mod squad;
mod tools;
mod watch;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::levels::ShownLevel;
use crate::app::render::{Board, View};
use crate::app::replays::Recording;
use crate::app::screen::{Phase, Screen};
use crate::app::{screen, units};
use crate::game::Ground;
use crate::level::{CrowdMap, Level};
use crate::replay::{FreePlay, PlayCommand};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Issued>()
        .insert_resource(CellSize(1.0))
        .configure_sets(Update, Decide.in_set(Phase::Input).run_if(is_playing))
        .add_systems(OnEnter(Screen::Play), opening::enter)
        .add_systems(OnExit(Screen::Play), screen::forget::<Playing>)
        .add_systems(Update, obey.after(Decide).in_set(Phase::Input).run_if(is_playing))
        .add_plugins((orders::plugin, tools::plugin, costumes::plugin, marks::plugin, hud::plugin))
        .add_plugins((
            quest::plugin,
            sandbox::plugin,
            record::plugin,
            watch::plugin,
            last_search::plugin,
        ));
}

/// The systems that write [`Issued`]. They do not run in a replay.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Decide;

/// The game being played, rather than watched.
#[derive(Resource)]
struct Playing {
    game: FreePlay,
    is_playtest: bool,
}

/// The side of one of the crowd's cells, in tiles. It is less than one among shapes and sides.
#[derive(Resource, Deref)]
struct CellSize(f32);

/// A command for the game, which takes effect at once, paused or not.
#[derive(Message)]
struct Issued(PlayCommand);

/// What shows the level.
#[derive(SystemParam)]
struct Display<'w, 's> {
    commands: Commands<'w, 's>,
    board: ResMut<'w, Board>,
    view: ResMut<'w, View>,
    cell: ResMut<'w, CellSize>,
}

impl Display<'_, '_> {
    fn show(&mut self, command: &PlayCommand) {
        match command {
            PlayCommand::Open(level) | PlayCommand::Reload(level) => {
                self.board.show(&level.bare_grid(), level.corners);
                self.commands.insert_resource(ShownLevel(Level::clone(level)));
                if matches!(command, PlayCommand::Open(_)) {
                    self.view.fit(&level.grid);
                    let scale =
                        if level.fixtures.are_fine() { CrowdMap::of(level).scale } else { 1 };
                    self.cell.0 = (scale as f32).recip();
                }
            }
            &PlayCommand::Terrain(tile, terrain) => self.board.set(tile, terrain),
            &PlayCommand::Corners(corners) => self.board.set_corners(corners),
            PlayCommand::Spawn(recruits) => {
                opening::frame_hero(recruits, **self.cell, self.board.grid(), &mut self.view)
            }
            _ => {}
        }
    }
}

fn is_playing(playing: Option<Res<Playing>>) -> bool {
    playing.is_some()
}

fn obey(
    mut issued: ResMut<Messages<Issued>>,
    (mut playing, mut ground): (ResMut<Playing>, ResMut<Ground>),
    (mut display, mut recording): (Display, ResMut<Recording>),
) {
    for Issued(command) in issued.drain() {
        playing.game.obey(ground.crowd_mut(), &command);
        display.show(&command);
        display.board.set_corners(ground.crowd().corners());
        if matches!(command, PlayCommand::Open(_)) {
            // The new crowd's units are not the old one's, though their ids are the same.
            *ground = units::ground_of_cells(playing.game.empty_crowd(), **display.cell);
        }
        record::note(&mut recording, command);
    }
}
