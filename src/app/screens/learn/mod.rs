//! The lessons, and the search view with every tool.

mod bar;
mod contents;
mod controls;
mod editing;
mod free_view;
mod leaving;
mod lesson_page;
mod open_list;
mod progress;
#[cfg(test)]
mod tests;
mod walking;

use bevy::prelude::*;
use bevy_egui::egui::{Panel, ScrollArea};
use open_list::OpenList;

use crate::app::host::Host;
use crate::app::input::KeyList;
use crate::app::screen::{Go, Opening, Screen};
use crate::app::search_view::{Mode, SearchView, painting};
use crate::app::ui::{Gui, GuiApp, Notices};
use crate::app::{Start, screen};
use crate::explain::Method;

const PANEL_WIDTH: f32 = 330.0;

pub(super) fn plugin(app: &mut App) {
    let panels =
        (side_panel, bar::show, open_list::panel, painting::paint, painting::hover.map(drop));
    let put_away = screen::forget::<SearchView>.run_if(not(in_state(Screen::Learn)));
    app.add_systems(OnEnter(Screen::Learn), enter)
        .add_systems(OnExit(Screen::Learn), put_away)
        .add_gui(Screen::Learn, panels.chain())
        .add_plugins((
            editing::plugin,
            leaving::plugin,
            lesson_page::plugin,
            progress::plugin,
            walking::plugin,
        ));
}

/// From one level to another the searches keep their settings, but for the corner rule.
fn enter(mut commands: Commands, mut opening: ResMut<Opening>, old: Option<Res<SearchView>>) {
    let level = match opening.take() {
        Some(Start::Learn(Some(level))) => level,
        Some(Start::Lesson(place)) => return commands.insert_resource(SearchView::lesson(place)),
        _ => return commands.insert_resource(SearchView::contents()),
    };
    let mut search = SearchView::free(&level);
    if let Some(old) = old {
        for (side, trial) in old.study.trials().iter().enumerate() {
            search.study.set_method(side, Method { corners: level.corners, ..trial.method() });
        }
        search.study.shows_smoothed = old.study.shows_smoothed;
    }
    commands.insert_resource(search);
}

fn side_panel(
    mut gui: Gui,
    mut search: ResMut<SearchView>,
    (done, mut open_list): (Res<progress::DonePages>, OpenList),
    (host, mut notices): (Res<Host>, ResMut<Notices>),
    (mut keys, mut wishes): (ResMut<KeyList>, MessageWriter<Go>),
) {
    let holds_list = !open_list::has_room(&gui);
    gui.column((Panel::left("learn"), PANEL_WIDTH), (Panel::top("learn above"), 0.44), |ui| {
        ui.horizontal(|ui| {
            if ui.button("Menu").clicked() {
                wishes.write(Go(Start::Menu));
            }
            if !matches!(search.mode, Mode::Contents) && ui.button("All lessons").clicked() {
                wishes.write(Go(Start::Learn(None)));
            }
            keys.is_open |= ui.button("Keys (F1)").clicked();
        });
        ui.separator();
        if matches!(search.mode, Mode::Lesson(_)) {
            lesson_page::turners(ui, &mut search);
        }
        ScrollArea::vertical().id_salt(search.attempt().map(|it| it.place)).show(ui, |ui| {
            match search.mode {
                Mode::Contents => contents::show(ui, &mut search, &done),
                Mode::Lesson(_) => lesson_page::show(ui, &mut search),
                Mode::Free { .. } | Mode::LastSearch => {
                    free_view::show(ui, &mut search, &mut wishes);
                    free_view::share_button(ui, &search, &host, &mut notices);
                }
            }
            if holds_list && open_list::is_wanted(&search) {
                ui.separator();
                open_list.show(ui, &search, open_list::TUCKED_HEIGHT);
            }
        });
    });
}
