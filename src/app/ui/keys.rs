//! The list of keys that F1 shows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Ui};

use super::{Gui, widgets};
use crate::app::input::{Action, Actions, Bindings, KeyList, Keys, Rows};
use crate::app::screen::Screen;

const HELP: Action = Action::key("help", KeyCode::F1);

pub(crate) fn toggle(actions: Actions, keys: Res<ButtonInput<KeyCode>>, mut list: ResMut<KeyList>) {
    if actions.just_pressed(HELP) || list.is_open && keys.just_pressed(KeyCode::F1) {
        list.is_open ^= true;
    }
}

pub(crate) fn show(
    gui: Gui,
    screen: Res<State<Screen>>,
    bindings: Res<Bindings>,
    mut list: ResMut<KeyList>,
) {
    if !list.is_open {
        return;
    }
    let groups = list.groups_of(**screen);
    let closes = widgets::dialog(gui.context(), "Keys", 860.0, |ui| {
        ui.columns(2, |columns| {
            for (heading, rows) in groups {
                let shorter = usize::from(columns[1].cursor().top() < columns[0].cursor().top());
                group(&mut columns[shorter], heading, rows, &bindings);
            }
        });
        ui.vertical_centered(|ui| ui.button("Close").clicked()).inner
            || ui.input(|input| input.key_pressed(Key::Enter))
    });
    list.is_open = closes == Some(false);
}

fn group(ui: &mut Ui, heading: &str, rows: Rows, bindings: &Bindings) {
    ui.add_space(6.0);
    widgets::caption(ui, heading);
    egui::Grid::new(heading)
        .num_columns(2)
        .min_col_width(132.0)
        .min_row_height(22.0)
        .spacing([8.0, 4.0])
        .show(ui, |ui| {
            for &(keys, meaning) in rows {
                let name = match keys {
                    Keys::Of(action) => bindings.of(action).to_string(),
                    Keys::With(words, action) => format!("{words} {}", bindings.of(action)),
                    Keys::Fixed(name) => name.to_owned(),
                };
                widgets::keycap(ui, &name);
                ui.add(egui::Label::new(meaning).wrap());
                ui.end_row();
            }
        });
}
