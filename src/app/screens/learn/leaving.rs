//! The ways out, none of which throws a painted map away unasked.

use bevy::prelude::*;

use crate::app::input::{Actions, BACK};
use crate::app::screen::{Go, HAS_EDITOR, Phase, Screen};
use crate::app::search_view::{Mode, SearchView};
use crate::app::ui::{Gui, GuiApp, widgets};
use crate::app::{Start, screen};
use crate::level::{Level, Marker};

pub(super) fn plugin(app: &mut App) {
    let systems = (go_back.in_set(Phase::Input), hold_back.in_set(Phase::Ask));
    app.add_systems(Update, systems.run_if(in_state(Screen::Learn))).add_gui(Screen::Learn, ask);
}

/// Where the learner wishes to go, while they are asked about their map.
#[derive(Resource)]
struct Asking(Start);

fn go_back(actions: Actions, search: Res<SearchView>, mut wishes: MessageWriter<Go>) {
    if actions.just_pressed(BACK) {
        wishes.write(Go(if matches!(search.mode, Mode::Contents) {
            Start::Menu
        } else {
            Start::Learn(None)
        }));
    }
}

fn hold_back(mut commands: Commands, search: Res<SearchView>, mut wishes: ResMut<Messages<Go>>) {
    for Go(start) in wishes.drain() {
        match (&search.mode, start) {
            (Mode::Free { is_painted, .. }, start) => {
                let start = if let Start::Dropped(level) = start {
                    Start::Learn(Some(level))
                } else {
                    start
                };
                if *is_painted {
                    commands.insert_resource(Asking(start))
                } else {
                    screen::open(&mut commands, start)
                }
            }
            (_, start) => screen::open(&mut commands, start),
        }
    }
}

fn ask(mut commands: Commands, gui: Gui, search: Res<SearchView>, mut asking: If<ResMut<Asking>>) {
    let choices = &["Keep it in the editor", "Discard", "Cancel"][usize::from(!HAS_EDITOR)..];
    let chosen = widgets::dialog(gui.context(), "Keep your map?", 420.0, |ui| {
        ui.label("What you have painted is not saved anywhere.");
        widgets::choices(ui, choices)
    });
    match chosen.unwrap_or(Some("Cancel")) {
        None => return,
        Some("Cancel") => {}
        Some("Discard") => {
            screen::open(&mut commands, std::mem::replace(&mut asking.0.0, Start::Menu))
        }
        Some(_) => {
            let study = &search.study;
            let mut level = Level::new("New level", study.grid().clone());
            level.corners = study.trial().method().corners;
            level.markers.push(Marker::new(Marker::START, study.start()));
            level.markers.extend(study.goals().iter().map(|&goal| Marker::new(Marker::GOAL, goal)));
            screen::open(&mut commands, Start::Draft(level));
        }
    }
    commands.remove_resource::<Asking>();
}
