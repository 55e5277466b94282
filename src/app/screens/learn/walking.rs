//! The units that some lessons show in place of a search.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui, vec2};

use crate::app::input::Actions;
use crate::app::render::{Appearance, Figure, Look, Sketch, TeamColour, trails};
use crate::app::screen::{Phase, Screen};
use crate::app::search_view::{Mode, SearchView, playback::PLAY};
use crate::app::ui::widgets;
use crate::app::units;
use crate::crowd::UnitState;
use crate::game::{Ground, WalkState, WalkSystems, WalkUnit};
use crate::grid::Size;

/// Slow enough to see who gives way.
const PACE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    let each_frame = (
        by_key.in_set(Phase::Input),
        set_out.after(Phase::Input).before(WalkSystems::Request),
        dress.in_set(Phase::Mirror),
        draw_trails.in_set(Phase::Draw),
    );
    app.add_systems(Update, each_frame.run_if(in_state(Screen::Learn)));
}

fn send(search: &mut SearchView) {
    if let Mode::Lesson(attempt) = &mut search.mode {
        attempt.send_units();
    }
}

fn by_key(actions: Actions, mut search: ResMut<SearchView>) {
    if actions.just_pressed(PLAY) {
        send(&mut search);
    }
}

/// Puts a page's units on their marks when it opens, and whenever they are sent.
fn set_out(mut commands: Commands, mut search: ResMut<SearchView>, ground: Option<Res<Ground>>) {
    let fresh =
        if let Mode::Lesson(attempt) = &mut search.mode { attempt.take_crowd() } else { None };
    if fresh.is_some() || ground.is_some() && !search.has_units() {
        commands.run_system_cached(units::clear);
    }
    if let Some(crowd) = fresh {
        commands.insert_resource(units::ground(crowd));
        commands.queue(|world: &mut World| {
            world.resource_mut::<Time<Virtual>>().set_relative_speed(PACE)
        });
    }
}

fn dress(
    mut commands: Commands,
    search: Res<SearchView>,
    new: Query<(Entity, &WalkUnit), Without<Figure>>,
) {
    for (attempt, (entity, unit)) in search.attempt().into_iter().cycle().zip(&new) {
        let party = attempt.party_of(**unit);
        let (look, colour) =
            ([Look::Hero, Look::Guard][party % 2], TeamColour::ALL[party % TeamColour::ALL.len()]);
        commands.entity(entity).insert(Figure::new(Appearance::new(look, colour), Size::ONE));
    }
}

fn draw_trails(
    ground: If<Res<Ground>>,
    walkers: Query<(&Figure, &WalkUnit)>,
    mut sketch: ResMut<Sketch>,
) {
    for walker in &walkers {
        trails::draw(&mut sketch, &ground, walker, 3.0, walker.0.appearance.team_colour.colour());
    }
}

/// The button that sends them, and what they are doing.
pub(super) fn controls(ui: &mut Ui, search: &mut SearchView, states: Query<&WalkState>) {
    ui.horizontal_wrapped(|ui| {
        if ui.add(widgets::primary_button("Walk").min_size(vec2(62.0, 0.0))).clicked() {
            send(search);
        }
        for (state, words) in [
            (UnitState::Walking, "walking"),
            (UnitState::Waiting, "waiting"),
            (UnitState::Yielding, "making room"),
            (UnitState::Holding, "holding"),
            (UnitState::Arrived, "arrived"),
        ] {
            let count = states.iter().filter(|now| ***now == state).count();
            ui.add_space(10.0);
            ui.add_enabled(count > 0, Label::new(format!("{count} {words}")).extend());
        }
    });
}
