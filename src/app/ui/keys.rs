//! The list of keys that F1 shows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Ui};

use super::{Gui, widgets};
use crate::app::input::{Action, Actions, Bindings, KeyList, Rows};
use crate::app::screen::Screen;

const HELP: Action = Action::key("help", KeyCode::F1);

pub(crate) fn toggle(actions: Actions, mut list: ResMut<KeyList>) {
    if actions.just_pressed(HELP) || list.is_open && actions.just_pressed_anywhere(HELP) {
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
        ui.columns(widgets::columns_that_fit(ui, 2), |columns| {
            for (heading, rows) in groups {
                let shortest = columns.iter_mut().min_by_key(|ui| ui.cursor().top() as i32);
                shortest.into_iter().for_each(|ui| group(ui, heading, rows, &bindings));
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
                widgets::keycap(ui, &keys.name(bindings));
                ui.add(egui::Label::new(meaning).wrap());
                ui.end_row();
            }
        });
}
