//! Hands free play to the recorder.

use bevy::prelude::*;

use super::{Playing, is_playing};
use crate::app::replays::Recording;
use crate::app::screen::{Phase, Screen};
use crate::game::{ClockSystems, Ground, WalkOrder, WalkSystems, WalkTick, WalkUnit};
use crate::replay::{Game, PlayCommand, Recorder};

pub(super) fn plugin(app: &mut App) {
    let orders = note_orders.after(WalkSystems::Request).before(ClockSystems::Ticks);
    app.add_systems(Update, (orders, note_the_end.in_set(Phase::Mirror).run_if(is_playing)))
        .add_systems(WalkTick, film.in_set(ClockSystems::After).run_if(is_playing));
}

/// The first level to be opened begins the recording, if one is wanted.
pub(super) fn note(recording: &mut Recording, command: PlayCommand) {
    let is_wanted = recording.saves(Screen::Play);
    match (recording.recorders.get_mut(&Screen::Play), command) {
        (Some(recorder), command) => recorder.note_play(command),
        (None, PlayCommand::Open(level)) if is_wanted => {
            recording.recorders.insert(Screen::Play, Recorder::new(*level, Game::Play(Vec::new())));
        }
        _ => {}
    }
}

/// It reads on every screen, so that no order from the menu is left for the game.
fn note_orders(
    mut orders: MessageReader<WalkOrder>,
    (units, playing): (Query<&WalkUnit>, Option<Res<Playing>>),
    mut recording: ResMut<Recording>,
) {
    for WalkOrder { walkers, order } in orders.read().filter(|_| playing.is_some()) {
        note(
            &mut recording,
            PlayCommand::Order(units.iter_many(walkers).map(|unit| **unit).collect(), *order),
        );
    }
}

fn film(playing: Res<Playing>, ground: Res<Ground>, mut recording: ResMut<Recording>) {
    if let Some(recorder) = recording.recorders.get_mut(&Screen::Play) {
        recorder.add(playing.game.snapshot(ground.crowd()));
    }
}

fn note_the_end(ground: Res<Ground>, mut recording: ResMut<Recording>) {
    if let Some(recorder) = recording.recorders.get_mut(&Screen::Play) {
        recorder.stand_on(ground.crowd().fingerprint());
    }
}
