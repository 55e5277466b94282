//! The match's screen. The rules are in [`crate::moba`]; this gives commands and shows the result.
//!
//! `controls` turns clicks and keys into commands, `ticking` runs the rules around the plugin's
//! tick or shows a replay, `scene` draws the world, `panels` all that lies over it, and `sounds`
//! makes it heard.

mod controls;
mod current;
mod follow;
mod outlines;
mod panels;
mod props;
mod scene;
mod settings;
mod sounds;
#[cfg(test)]
mod tests;
mod ticking;

use bevy::prelude::*;
use controls::Aim;
use current::{CurrentMatch, Seat, place_of};
use panels::{Dialog, Prompts};
use props::{Prop, Props};
use settings::Settings;
use sounds::Sounds;
use ticking::{Commanded, Happened};

use crate::app::render::TeamColour;
use crate::app::replays::{Recording, Viewer};
use crate::app::screen::{Opening, Screen};
use crate::app::ui::Notices;
use crate::app::{Start, units};
use crate::crowd::{Crowd, TICKS_PER_SECOND};
use crate::level::Level;
use crate::moba::{self, Match, MatchLog, Setup, Side};
use crate::replay::{Game, Recorder, Replay};

/// The lobby's backdrop begins as the first waves meet.
const BACKDROP_SECONDS: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Match), enter)
        .add_plugins((props::plugin, settings::plugin, controls::plugin, follow::plugin))
        .add_plugins((ticking::plugin, scene::plugin, panels::plugin, sounds::plugin));
}

/// Which match to show.
enum Next {
    Lobby,
    Play(Setup),
    Watch(Box<Replay>),
}

fn enter(world: &mut World) -> Result {
    let (level, next) = match world.resource_mut::<Opening>().take() {
        Some(Start::Watch(replay)) => (replay.level.clone(), Next::Watch(replay.into())),
        Some(Start::Match(Some(level))) => (level, Next::Lobby),
        _ => (
            Level::built_in(moba::USUAL_LEVEL).ok_or("the match's level is built in")?,
            Next::Lobby,
        ),
    };
    begin(world, level, next)?;
    Ok(world.run_system_cached(scene::lay_out)?)
}

/// Queues another match on the same level, in the place of the one that is on.
fn switch(commands: &mut Commands, next: Next) {
    commands.queue(|world: &mut World| {
        begin(world, world.resource::<CurrentMatch>().level.clone(), next)
    });
}

fn begin(world: &mut World, level: Level, next: Next) -> Result {
    let (seat, setup) = match &next {
        Next::Play(setup) => (Seat::Player, setup.clone()),
        Next::Watch(replay) if let Game::Match(log) = &replay.game => {
            (Seat::Viewer, log.setup.clone())
        }
        _ => (Seat::Backdrop, Setup::default()),
    };
    let (mut game, mut crowd) = Match::new(&level, &setup)?;
    world.run_system_cached(units::clear)?;
    world.remove_resource::<Viewer>();
    world.resource_mut::<Notices>().clear();
    match next {
        Next::Lobby => (0..BACKDROP_SECONDS * TICKS_PER_SECOND).for_each(|_| game.tick(&mut crowd)),
        Next::Play(setup) => {
            let mut recorder = Recorder::new(level.clone(), Game::Match(MatchLog::new(setup)));
            recorder.stand_on(game.fingerprint(&crowd));
            world.resource_mut::<Recording>().recorders.insert(Screen::Match, recorder);
        }
        Next::Watch(replay) => {
            crowd = Crowd::new(level.grid.clone(), level.corners);
            let viewer = Viewer::of(*replay, &mut world.resource_mut());
            world.insert_resource(viewer);
        }
    }
    forget_the_moment(world);
    let mut ground = units::ground(crowd);
    ground.set_ticking(!game.is_over());
    world.insert_resource(ground);
    world.insert_resource(CurrentMatch { game, level, seat, setup, has_run_out: false });
    world.insert_resource(if seat == Seat::Backdrop { Dialog::Lobby } else { Dialog::None });
    world.insert_resource(Aim::None);
    world.insert_resource(Prompts::default());
    Ok(world.run_system_cached(follow::frame_the_start)?)
}

/// Sparks and news belong to the moment that was on the screen, and not to one that is jumped to.
fn forget_the_moment(world: &mut World) {
    world.resource_mut::<Messages<Happened>>().clear();
    world.insert_resource(scene::Effects::default());
    world.insert_resource(panels::Announcer::default());
}

fn team_colour(side: Side) -> TeamColour {
    [TeamColour::Blue, TeamColour::Red][side]
}
