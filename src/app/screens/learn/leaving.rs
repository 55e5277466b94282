//! The ways out, none of which throws a painted map away unasked.

use bevy::prelude::*;

use crate::app::host::Host;
use crate::app::input::{Actions, BACK};
use crate::app::screen::{Go, Phase, Screen};
use crate::app::search_view::{Mode, SearchView};
use crate::app::ui::{Gui, GuiApp, widgets};
use crate::app::{Start, screen};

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

fn hold_back(
    mut commands: Commands,
    (search, mut host): (Res<SearchView>, ResMut<Host>),
    mut wishes: ResMut<Messages<Go>>,
) {
    let is_painted = matches!(search.mode, Mode::Free { is_painted: true, .. });
    host.has_unsaved_work |= is_painted;
    for Go(start) in wishes.drain() {
        let start =
            if let Start::Dropped(level) = start { Start::Learn(Some(level)) } else { start };
        if is_painted {
            commands.insert_resource(Asking(start))
        } else {
            screen::open(&mut commands, start)
        }
    }
}

fn ask(mut commands: Commands, gui: Gui, search: Res<SearchView>, mut asking: If<ResMut<Asking>>) {
    let chosen = widgets::dialog(gui.context(), "Keep your map?", 420.0, |ui| {
        ui.label("What you have painted is not saved anywhere.");
        widgets::choices(ui, &["Keep it in the editor", "Discard", "Cancel"])
    });
    match chosen.unwrap_or(Some("Cancel")) {
        None => return,
        Some("Cancel") => {}
        Some("Discard") => {
            screen::open(&mut commands, std::mem::replace(&mut asking.0.0, Start::Menu))
        }
        Some(_) => screen::open(&mut commands, Start::Draft(search.study.to_level("New level"))),
    }
    commands.remove_resource::<Asking>();
}
