//! Runs the rules before and after each of the plugin's ticks or, in a replay, shows the footage.

use bevy::prelude::*;

use super::{CurrentMatch, Seat, forget_the_moment};
use crate::app::replays::{Recording, Viewer, Viewing};
use crate::app::screen::Screen;
use crate::app::ui::Notices;
use crate::game::{ClockSystems, Ground, WalkSystems, WalkTick};
use crate::moba::{Event, Fighter, HeroCommand};

pub(super) fn plugin(app: &mut App) {
    let is_live = in_state(Screen::Match).and_then(not(resource_exists::<Viewer>));
    let rules = (before.in_set(ClockSystems::Before), after.in_set(ClockSystems::After));
    let each_frame = (obey.in_set(WalkSystems::Request), watch.in_set(Viewing));
    app.add_message::<Commanded>()
        .add_message::<Happened>()
        .add_systems(WalkTick, rules.run_if(is_live))
        .add_systems(Update, each_frame.run_if(in_state(Screen::Match)));
}

/// What the player tells their hero.
#[derive(Message, Deref)]
pub(super) struct Commanded(pub HeroCommand);

/// An event of the match.
#[derive(Message, Deref)]
pub(super) struct Happened(pub Event);

fn obey(
    mut commanded: MessageReader<Commanded>,
    mut current: ResMut<CurrentMatch>,
    mut recording: ResMut<Recording>,
) {
    for &Commanded(command) in commanded.read() {
        if let (true, Some(recorder)) =
            (current.is_played(), recording.recorders.get_mut(&Screen::Match))
        {
            recorder.note_hero(command);
            current.game.command(command);
        }
    }
}

fn before(mut current: ResMut<CurrentMatch>, mut ground: ResMut<Ground>) {
    current.game.before(ground.crowd_mut());
}

fn after(
    (mut current, mut ground): (ResMut<CurrentMatch>, ResMut<Ground>),
    mut recording: ResMut<Recording>,
    mut happened: MessageWriter<Happened>,
) {
    current.game.after(ground.crowd_mut());
    ground.set_ticking(!current.game.is_over());
    happened.write_batch(current.game.events.iter().copied().map(Happened));
    if let (Seat::Player, Some(recorder)) =
        (current.seat, recording.recorders.get_mut(&Screen::Match))
    {
        recorder.add(current.game.snapshot());
        recorder.stand_on(current.game.fingerprint(ground.crowd()));
    }
}

fn watch(
    (mut viewer, mut current, ground): (ResMut<Viewer>, ResMut<CurrentMatch>, Res<Ground>),
    (mut commands, mut notices, time): (Commands, ResMut<Notices>, Res<Time<Virtual>>),
    mut happened: MessageWriter<Happened>,
) {
    current.has_run_out = viewer.is_at_end();
    let (next, due) = (viewer.shown() + 1, viewer.take_due());
    let is_scrubbed = !due.is_empty() && (time.delta().is_zero() || *due.start() != next);
    for tick in due {
        match viewer.frame(tick).and_then(|frame| current.game.restore(frame, tick)) {
            Ok(()) => _ = happened.write_batch(current.game.events.iter().copied().map(Happened)),
            Err(cause) => return notices.warn(format!("This replay cannot be shown: {cause}.")),
        }
    }
    if is_scrubbed {
        commands.queue(forget_the_moment);
    }
    let walkers = current.game.fighters.living().filter(|fighter| !fighter.is_structure());
    let motion =
        |fighter: &Fighter| (fighter.id.into(), ground.motion(fighter.position, fighter.velocity));
    viewer.stand_ins.show(&mut commands, walkers.map(motion));
}
