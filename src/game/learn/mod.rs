//! The lessons and the search view, and a unit's last search while playing.
//!
//! All that is known about a search comes from [`crate::explain`]. This is the window around it.

mod bar;
mod contents;
mod controls;
mod desk;
mod editing;
mod free_view;
mod heat;
mod last_search;
mod lesson_page;
mod open_list;
mod painting;
mod pen;
mod playback;
mod spread;
#[cfg(test)]
mod tests;
mod units;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Panel, ScrollArea, Ui};
use desk::{Desk, Mode};
use web_time::Instant;

use super::{
    Phase, Screen,
    gui::{Gui, GuiApp, KeyList, widgets},
    input::{Actions, BACK},
};
use crate::level::Level;

const PANEL_WIDTH: f32 = 330.0;
/// How long searches may run in a frame that is not slow anyway.
const SEARCH_TIME: Duration = Duration::from_millis(6);
/// The nodes that are searched between two looks at the clock.
const SLICE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    let panels =
        (side_panel, bar::show, open_list::show, painting::paint, painting::hover.map(drop));
    let each_frame = (search, playback::play).chain().in_set(Phase::Mirror);
    app.init_resource::<contents::DonePages>()
        .add_systems(OnEnter(Screen::Learn), enter.run_if(not(resource_exists::<Desk>)))
        .add_systems(OnExit(Screen::Learn), clear_desk)
        .add_systems(OnExit(Screen::Play), clear_desk)
        .add_systems(Update, go_back.in_set(Phase::Input).run_if(in_state(Screen::Learn)))
        .add_systems(Update, each_frame.run_if(resource_exists::<Desk>))
        .add_systems(Update, heat::paint.in_set(Phase::Draw))
        .add_gui(Screen::Learn, panels.chain())
        .add_plugins((playback::plugin, editing::plugin, spread::plugin, lesson_page::plugin))
        .add_plugins((units::plugin, last_search::plugin));
}

/// Opens the search view on a level or, without one, the list of lessons.
pub(super) fn start(commands: &mut Commands, level: Option<Level>) {
    commands.insert_resource(level.as_ref().map_or_else(Desk::contents, Desk::free));
    commands.set_state(Screen::Learn);
}

fn enter(mut commands: Commands) {
    commands.insert_resource(Desk::contents());
}

fn clear_desk(mut commands: Commands) {
    commands.remove_resource::<Desk>();
}

fn go_back(actions: Actions, mut desk: ResMut<Desk>, mut screen: ResMut<NextState<Screen>>) {
    if actions.just_pressed(BACK) {
        match desk.mode {
            Mode::Contents => screen.set(Screen::Menu),
            _ => *desk = Desk::contents(),
        }
    }
}

/// A search that is too large for one frame spreads over the next ones.
fn search(time: Res<Time<Real>>, mut desk: ResMut<Desk>) {
    let allowed = (time.delta() / 3).clamp(SEARCH_TIME, SEARCH_TIME * 16);
    let began = Instant::now();
    while !desk.study.advance(SLICE) && began.elapsed() < allowed {}
}

fn side_panel(
    mut gui: Gui,
    mut desk: ResMut<Desk>,
    done: Res<contents::DonePages>,
    (mut keys, mut screen): (ResMut<KeyList>, ResMut<NextState<Screen>>),
) {
    gui.panel(widgets::fixed(Panel::left("learn"), PANEL_WIDTH), |ui| {
        ui.horizontal(|ui| ways_out(ui, &mut desk, &mut keys, &mut screen));
        ui.separator();
        if matches!(desk.mode, Mode::Lesson(_)) {
            lesson_page::turners(ui, &mut desk);
        }
        ScrollArea::vertical().id_salt(desk.attempt().map(|it| it.place)).show(ui, |ui| match desk
            .mode
        {
            Mode::Contents => contents::show(ui, &mut desk, &done),
            Mode::Lesson(_) => lesson_page::show(ui, &mut desk),
            Mode::Free { .. } | Mode::LastSearch => free_view::show(ui, &mut desk),
        });
    });
}

fn ways_out(ui: &mut Ui, desk: &mut Desk, keys: &mut KeyList, screen: &mut NextState<Screen>) {
    if ui.button("Menu").clicked() {
        screen.set(Screen::Menu);
    }
    if !matches!(desk.mode, Mode::Contents) && ui.button("All lessons").clicked() {
        *desk = Desk::contents();
    }
    keys.is_open |= ui.button("Keys (F1)").clicked();
}
