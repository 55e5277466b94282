//! Shows the selected unit's last search in a running game.

use bevy::prelude::*;
use bevy_egui::egui::{Area, RichText, Ui, vec2};

use super::CellSize;
use crate::app::input::{Action, Actions, Keys};
use crate::app::render::View;
use crate::app::screen::{Phase, Screen};
use crate::app::search_view::{Mode, SearchView, painting};
use crate::app::ui::{Gui, GuiApp, Notices, widgets};
use crate::crowd::Crowd;
use crate::explain::{Algorithm, Detail, Method, Study};
use crate::game::{Ground, Selected, WalkPath, WalkUnit, Walker};
use crate::grid::{Mover, Size};

const SHOW: Action = Action::key("last-search", KeyCode::KeyL);
const KEYS: &[(Keys, &str)] = &[(Keys::Of(SHOW), "Show the selected unit's last search")];
const CARD_WIDTH: f32 = 350.0;

pub(super) fn plugin(app: &mut App) {
    let over_the_game =
        (painting::paint, painting::hover.map(drop)).run_if(resource_exists::<SearchView>);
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
    (ground, selected): (Res<Ground>, Query<(&WalkUnit, &Walker, &WalkPath), With<Selected>>),
    mut inquiry: ResMut<Inquiry>,
    search: Option<ResMut<SearchView>>,
    (cell, mut notices): (Res<CellSize>, ResMut<Notices>),
) {
    inquiry.is_on ^= actions.just_pressed(SHOW);
    if **cell < 1.0 && std::mem::take(&mut inquiry.is_on) {
        notices.say(
            "Searches here use a finer grid than the tiles. `footwork path --picture` draws one.",
        );
    }
    match inquiry.is_on.then(|| selected.iter().min_by_key(|unit| unit.0)).flatten() {
        Some((_, walker, path)) => {
            ask(&mut commands, search, ground.crowd(), walker.size, path, inquiry.algorithm)
        }
        None if search.is_some() => commands.remove_resource::<SearchView>(),
        None => {}
    }
}

/// Runs a unit's search again, on the level as it stands, unless that is the one on show.
fn ask(
    commands: &mut Commands,
    search: Option<ResMut<SearchView>>,
    crowd: &Crowd,
    size: Size,
    path: &WalkPath,
    algorithm: Algorithm,
) {
    let (Some(&start), Some(&end)) = (path.tiles().first(), path.tiles().last()) else { return };
    let mover = Mover::new(crowd.corners(), size);
    let method = Method { algorithm, corners: mover.corners, ..default() };
    let fits = |study: &Study| study.trial().map().mover() == mover && study.grid() == crowd.grid();
    let Some(mut search) = search.filter(|search| fits(&search.study)) else {
        let study = Study::new(crowd.grid().clone(), mover.size, method, start, &[end]);
        return commands.insert_resource(SearchView::new(study, Mode::LastSearch));
    };
    search.study.set_method(0, method);
    if (search.study.start(), search.study.goals()) != (start, &[end]) {
        search.study.ask(start, &[end]);
    }
}

fn card(
    gui: Gui,
    view: Res<View>,
    mut inquiry: ResMut<Inquiry>,
    mut search: Option<ResMut<SearchView>>,
) {
    if !inquiry.is_on {
        return;
    }
    Area::new("last search".into()).fixed_pos(view.free().min + vec2(10.0, 10.0)).show(
        gui.context(),
        |ui| {
            widgets::card().show(ui, |ui| {
                ui.set_width(CARD_WIDTH);
                widgets::caption(ui, "Last search (L hides it)");
                match &mut search {
                    Some(search) => steps(ui, search, &mut inquiry.algorithm),
                    None => _ = ui.label("Select a unit, and send it somewhere."),
                }
            });
        },
    );
}

fn steps(ui: &mut Ui, search: &mut SearchView, algorithm: &mut Algorithm) {
    let SearchView { study, playback, .. } = search;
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
