//! The match's screen. The rules are in [`crate::moba`]; this gives commands and shows the result.
//!
//! `controls` turns clicks and keys into commands, [`tick`] advances the match and passes its
//! events on, `scene` draws the world, and `panels` all that lies over it.

mod contest;
mod controls;
mod follow;
mod panels;
mod props;
mod saving;
mod scene;
mod settings;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use contest::{Contest, Role};
use panels::Dialog;
pub(super) use saving::RecordTo;
pub(super) use settings::SettingsFile;

use super::{Phase, Screen, figures, gui::Notices, palette::Dye};
use crate::{
    level::Level,
    moba::{self, Event, Side},
    replay::Replay,
};

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Screen::Match);
    app.add_message::<Happened>()
        .add_systems(OnEnter(Screen::Match), enter)
        .add_systems(OnExit(Screen::Match), saving::keep_recording)
        .add_systems(FixedUpdate, tick.run_if(is_on.clone()))
        .add_systems(Update, figures::mirror::<Contest>.in_set(Phase::Mirror).run_if(is_on))
        .add_plugins((props::plugin, settings::plugin, controls::plugin, follow::plugin))
        .add_plugins((scene::plugin, panels::plugin, saving::plugin));
}

/// An event of the match.
#[derive(Message, Deref)]
struct Happened(Event);

/// What the next [`Screen::Match`] opens on. Without one, it is the usual level's lobby.
#[derive(Resource)]
pub(super) enum Opening {
    Lobby(Level),
    Replay(Replay),
}

pub(super) fn open(world: &mut World, opening: Opening) {
    world.insert_resource(opening);
    world.resource_mut::<NextState<Screen>>().set(Screen::Match);
}

fn enter(world: &mut World) -> Result {
    let usual = || Level::built_in(moba::USUAL_LEVEL).ok_or("the match's level is built in");
    let (contest, dialog) = match world.remove_resource() {
        Some(Opening::Replay(replay)) => (Contest::rerun(replay)?, Dialog::None),
        Some(Opening::Lobby(level)) => (Contest::backdrop(level)?, Dialog::Lobby),
        None => (Contest::backdrop(usual()?)?, Dialog::Lobby),
    };
    begin(world, contest, dialog)?;
    Ok(world.run_system_cached(scene::lay_out)?)
}

/// Puts another match on the same level in the place of the one that is on.
fn begin(world: &mut World, contest: Contest, dialog: Dialog) -> Result {
    world.resource_mut::<Notices>().clear();
    world.run_system_cached(saving::keep_recording)?;
    world.run_system_cached(figures::dismiss)?;
    world.run_system_cached(super::resume_time)?;
    world.resource_mut::<Messages<Happened>>().clear();
    world.insert_resource(contest);
    world.insert_resource(dialog);
    world.insert_resource(controls::Aim::None);
    world.insert_resource(scene::Effects::default());
    world.insert_resource(panels::Prompts::default());
    world.insert_resource(panels::Herald::default());
    Ok(world.run_system_cached(follow::frame_the_start)?)
}

/// Queues a change to the match that `next` makes from the one that is on.
fn switch(
    commands: &mut Commands,
    dialog: Dialog,
    next: impl FnOnce(&Contest) -> Result<Contest, String> + Send + 'static,
) {
    commands.queue(move |world: &mut World| -> Result {
        let contest = next(world.resource())?;
        begin(world, contest, dialog)
    });
}

fn tick(mut contest: ResMut<Contest>, mut happened: MessageWriter<Happened>) {
    happened.write_batch(contest.tick().iter().copied().map(Happened));
}

fn dye(side: Side) -> Dye {
    [Dye::Blue, Dye::Red][side]
}
