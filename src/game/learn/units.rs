//! The units that some lessons show in place of a search.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui, vec2};

use super::{Desk, Mode, playback::PLAY};
use crate::{
    crowd::{Crowd, Unit, UnitState},
    game::{
        Phase, Screen,
        figures::{self, Appearance, Figure, Look, ShowsCrowd, trails},
        gui::widgets,
        input::Actions,
        palette::Dye,
        sketch::Sketch,
    },
};

/// Slow enough to see who gives way.
const PACE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    let has_units = |desk: Option<Res<Desk>>| desk.is_some_and(|desk| desk.has_units());
    let each_frame = (
        by_key.in_set(Phase::Input),
        figures::mirror::<Desk>.in_set(Phase::Mirror),
        draw_trails.in_set(Phase::Draw),
    );
    let dismiss = figures::dismiss.run_if(in_state(Screen::Learn)).run_if(not(has_units));
    app.add_systems(OnEnter(Screen::Learn), |mut time: ResMut<Time<Virtual>>| {
        time.set_relative_speed(PACE)
    })
    .add_systems(FixedUpdate, tick.run_if(has_units))
    // Each asks for itself, since a key may turn the page between two of them.
    .add_systems(Update, each_frame.distributive_run_if(has_units))
    .add_systems(Update, dismiss.in_set(Phase::Mirror));
}

impl ShowsCrowd for Desk {
    fn crowd(&self) -> &Crowd {
        self.attempt().and_then(|it| it.crowd.as_ref()).expect("only a page with units is mirrored")
    }

    fn appearance(&self, unit: &Unit) -> Option<Appearance> {
        let party = self.attempt()?.party_of(unit.id());
        Some(Appearance::new([Look::Hero, Look::Guard][party % 2], dye(party)))
    }
}

fn dye(party: usize) -> Dye {
    Dye::ALL[party % Dye::ALL.len()]
}

/// Sends the units, from where they began.
fn send(desk: &mut Desk) {
    if let Mode::Lesson(attempt) = &mut desk.mode {
        attempt.send_units();
    }
}

fn by_key(actions: Actions, mut desk: ResMut<Desk>) {
    if actions.just_pressed(PLAY) {
        send(&mut desk);
    }
}

fn tick(mut desk: ResMut<Desk>) {
    if let Mode::Lesson(attempt) = &mut desk.mode {
        attempt.crowd.iter_mut().for_each(Crowd::tick);
    }
}

fn draw_trails(desk: Res<Desk>, figures: Query<&Figure>, mut sketch: ResMut<Sketch>) {
    for (attempt, figure) in desk.attempt().into_iter().cycle().zip(&figures) {
        if desk.crowd().unit(figure.unit).is_some() {
            let colour = dye(attempt.party_of(figure.unit)).colour();
            trails::draw(&mut sketch, desk.crowd(), figure, 3.0, colour);
        }
    }
}

/// The button that sends them, and what they are doing.
pub(super) fn controls(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        if ui.add(widgets::primary_button("Walk").min_size(vec2(62.0, 0.0))).clicked() {
            send(desk);
        }
        for (state, words) in [
            (UnitState::Walking, "walking"),
            (UnitState::Waiting, "waiting"),
            (UnitState::Yielding, "making room"),
            (UnitState::Holding, "holding"),
            (UnitState::Arrived, "arrived"),
        ] {
            let count = desk.crowd().units().filter(|unit| unit.state() == state).count();
            ui.add_space(10.0);
            ui.add_enabled(count > 0, Label::new(format!("{count} {words}")));
        }
    });
}
