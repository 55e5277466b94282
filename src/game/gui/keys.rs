//! The list of keys that F1 shows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modal, ScrollArea, Ui};

use super::{Gui, widgets};
use crate::game::{
    Screen, camera,
    input::{Action, Actions, Bindings},
};

const HELP: Action = Action::key("help", KeyCode::F1);

/// What to press.
#[derive(Clone, Copy)]
pub(in crate::game) enum Keys {
    Of(Action),
    /// Words in front of an action's button, such as "Shift +".
    With(&'static str, Action),
    Fixed(&'static str),
}

type Rows = &'static [(Keys, &'static str)];

#[derive(Resource, Default)]
pub(in crate::game) struct KeyList {
    pub is_open: bool,
    groups: Vec<(Screen, &'static str, Rows)>,
}

impl KeyList {
    pub(super) fn add(&mut self, screen: Screen, heading: &'static str, rows: Rows) {
        self.groups.push((screen, heading, rows));
    }

    /// The menu lists the keys for playing.
    fn groups_of(&self, screen: Screen) -> Vec<(&'static str, Rows)> {
        let screen = if screen == Screen::Menu { Screen::Play } else { screen };
        let own = self.groups.iter().filter(|group| group.0 == screen);
        own.map(|group| (group.1, group.2)).chain([("View", camera::KEYS)]).collect()
    }
}

pub(super) fn toggle(actions: Actions, keys: Res<ButtonInput<KeyCode>>, mut list: ResMut<KeyList>) {
    if actions.just_pressed(HELP) || list.is_open && keys.just_pressed(KeyCode::F1) {
        list.is_open ^= true;
    }
}

pub(super) fn show(
    gui: Gui,
    screen: Res<State<Screen>>,
    bindings: Res<Bindings>,
    mut list: ResMut<KeyList>,
) {
    if !list.is_open {
        return;
    }
    let groups = list.groups_of(**screen);
    let window = gui.context().viewport_rect();
    let frame = widgets::card().inner_margin(20);
    let dialog = Modal::new("keys".into()).frame(frame).show(gui.context(), |ui| {
        ui.set_width((window.width() - 80.0).min(860.0));
        ui.heading("Keys");
        let height = window.height() - 170.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.columns(2, |columns| {
                for (heading, rows) in groups {
                    let shorter =
                        usize::from(columns[1].cursor().top() < columns[0].cursor().top());
                    group(&mut columns[shorter], heading, rows, &bindings);
                }
            });
        });
        ui.vertical_centered(|ui| ui.button("Close").clicked()).inner
    });
    let entered = gui.context().input(|input| input.key_pressed(Key::Enter));
    list.is_open = !(dialog.inner || dialog.should_close() || entered);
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
