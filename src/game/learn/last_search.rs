//! Shows the selected unit's last search in a running game.

use bevy::prelude::*;
use bevy_egui::egui::{Area, RichText, Ui, vec2};

use super::{Desk, Mode, painting};
use crate::{
    crowd::{Crowd, Unit},
    explain::{Algorithm, Detail, Method, Study},
    game::{
        Phase, Screen,
        gui::{Gui, GuiApp, Keys, widgets},
        input::{Action, Actions},
        play::{Game, Selection},
        view::View,
    },
    grid::Mover,
};

const SHOW: Action = Action::key("last-search", KeyCode::KeyL);
const KEYS: &[(Keys, &str)] = &[(Keys::Of(SHOW), "Show the selected unit's last search")];
const CARD_WIDTH: f32 = 350.0;

pub(super) fn plugin(app: &mut App) {
    let over_the_game =
        (painting::paint, painting::hover.map(drop)).run_if(resource_exists::<Desk>);
    app.list_keys(Screen::Play, "Why that way?", KEYS)
        .init_resource::<Inquiry>()
        .add_systems(OnExit(Screen::Play), |mut inquiry: ResMut<Inquiry>| *inquiry = default())
        .add_systems(Update, follow.in_set(Phase::Input).run_if(in_state(Screen::Play)))
        .add_gui(Screen::Play, (over_the_game, card).chain());
}

#[derive(Resource)]
struct Inquiry {
    is_on: bool,
    algorithm: Algorithm,
}

impl Default for Inquiry {
    /// Units use the fast search.
    fn default() -> Self {
        Self { is_on: false, algorithm: Algorithm::Fast }
    }
}

fn follow(
    mut commands: Commands,
    actions: Actions,
    (game, selection): (Res<Game>, Res<Selection>),
    mut inquiry: ResMut<Inquiry>,
    desk: Option<ResMut<Desk>>,
) {
    inquiry.is_on ^= actions.just_pressed(SHOW);
    let crowd = &game.stage.crowd;
    let mut selected = selection.units.iter().filter_map(|&unit| crowd.unit(unit));
    let unit = inquiry.is_on.then(|| selected.find(|unit| unit.last_search().is_some())).flatten();
    match unit {
        Some(unit) => ask(&mut commands, desk, crowd, unit, inquiry.algorithm),
        None if desk.is_some() => commands.remove_resource::<Desk>(),
        None => {}
    }
}

/// Runs a unit's search again, on the level as it stands, unless that is the one on the desk.
fn ask(
    commands: &mut Commands,
    desk: Option<ResMut<Desk>>,
    crowd: &Crowd,
    unit: &Unit,
    algorithm: Algorithm,
) {
    let Some((start, end)) = unit.last_search() else { return };
    let mover = Mover { corners: crowd.corners(), size: unit.size() };
    let method = Method { algorithm, corners: mover.corners, ..default() };
    let fits = |study: &Study| study.trial().map().mover() == mover && study.grid() == crowd.grid();
    let Some(mut desk) = desk.filter(|desk| fits(&desk.study)) else {
        let study = Study::new(crowd.grid().clone(), mover.size, method, start, &[end]);
        return commands.insert_resource(Desk::new(study, Mode::LastSearch));
    };
    desk.study.set_method(0, method);
    if (desk.study.start(), desk.study.goals()) != (start, &[end]) {
        desk.study.ask(start, &[end]);
    }
}

fn card(gui: Gui, view: Res<View>, mut inquiry: ResMut<Inquiry>, mut desk: Option<ResMut<Desk>>) {
    if !inquiry.is_on {
        return;
    }
    Area::new("last search".into()).fixed_pos(view.free().min + vec2(10.0, 10.0)).show(
        gui.context(),
        |ui| {
            widgets::card().show(ui, |ui| {
                ui.set_width(CARD_WIDTH);
                widgets::caption(ui, "Last search (L hides it)");
                match &mut desk {
                    Some(desk) => search(ui, desk, &mut inquiry.algorithm),
                    None => _ = ui.label("Select a unit, and send it somewhere."),
                }
            });
        },
    );
}

fn search(ui: &mut Ui, desk: &mut Desk, algorithm: &mut Algorithm) {
    let Desk { study, playback, .. } = desk;
    ui.label(format!("{} to {}: {}", study.start(), study.goals()[0], study.trial().outcome()));
    ui.horizontal(|ui| {
        ui.selectable_value(algorithm, Algorithm::Fast, "As units search");
        ui.selectable_value(algorithm, Algorithm::Astar, "By textbook A*");
    });
    ui.horizontal(|ui| playback.buttons(ui, study));
    playback.scrubber(ui, study, CARD_WIDTH);
    if !study.is_at_end() {
        ui.label(RichText::new(study.moment().sentence(Detail::Everything)).small());
    }
}
