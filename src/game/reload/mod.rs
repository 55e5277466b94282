//! Hot reload: when the level's file is saved, the running game takes it.

mod watcher;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Order, RichText, Stroke, vec2};
pub(super) use watcher::Watcher;

use super::{
    Phase, Screen,
    gui::{Gui, GuiApp, Notices, widgets},
    palette,
    play::{Game, Issued},
    view::View,
};
use crate::{level::Level, replay::Command};

pub(super) fn plugin(app: &mut App) {
    let fault = |gui: Gui, view: Res<View>, watch: Res<Watch>| show_fault(&gui, &view, &watch.0);
    app.init_resource::<Watch>()
        .add_systems(OnExit(Screen::Play), |mut watch: ResMut<Watch>| *watch = default())
        .add_systems(Update, reload.in_set(Phase::Input).run_if(in_state(Screen::Play)))
        .add_gui(Screen::Play, fault);
}

/// Watches the level that is being played.
#[derive(Resource, Default)]
struct Watch(Watcher);

fn reload(
    (game, time): (Res<Game>, Res<Time<Real>>),
    mut watch: ResMut<Watch>,
    mut notices: ResMut<Notices>,
    mut issued: MessageWriter<Issued>,
) {
    let (playing, Watch(watcher)) = (&game.stage.level, &mut *watch);
    if watcher.file() != playing.files().first().map(AsRef::as_ref) {
        *watcher = Watcher::of(playing);
    }
    if let Some(level) = watcher.poll(time.delta()) {
        announce(&level, playing, &mut notices);
        issued.write(Issued(Command::Reload(level.into())));
    }
}

/// Says that `new` has replaced `old`, and whatever is different in how it was read.
pub(super) fn announce(new: &Level, old: &Level, notices: &mut Notices) {
    let name = new.files().first().and_then(|file| file.file_name()).unwrap_or_default();
    notices.say(format!("Reloaded {}", name.display()));
    new.notes()
        .iter()
        .filter(|note| !old.notes().contains(note))
        .for_each(|note| notices.say(note));
}

/// Unlike a notice, this stays for as long as the file is broken: its author is in another window.
pub(super) fn show_fault(gui: &Gui, view: &View, watcher: &Watcher) {
    let Some(fault) = watcher.fault() else { return };
    let area = Area::new("reload fault".into()).order(Order::Foreground).interactable(false);
    let place = view.free().center_bottom() - vec2(0.0, 12.0);
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(place).show(gui.context(), |ui| {
        ui.set_max_width((view.free().width() - 60.0).clamp(200.0, 700.0));
        widgets::card().stroke(Stroke::new(1.5, palette::BAD)).show(ui, |ui| {
            let heading = "The saved file cannot be read, so this is the last good level";
            ui.label(RichText::new(heading).color(palette::BAD));
            ui.label(fault.to_string());
        });
    });
}
