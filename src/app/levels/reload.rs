//! Hot reload: when the level's file is saved, the game or the editor takes it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::app::render::{View, palette};
use crate::app::ui::{Gui, Notices, widgets};
use crate::level::{Level, watcher::Watcher};

/// Says that `new` has replaced `old`, and whatever is different in how it was read.
pub(crate) fn announce(new: &Level, old: &Level, notices: &mut Notices) {
    let name = new.files().first().and_then(|file| file.file_name()).unwrap_or_default();
    notices.say(format!("Reloaded {}", name.display()));
    new.notes()
        .iter()
        .filter(|note| !old.notes().contains(note))
        .for_each(|note| notices.say(note));
}

/// Unlike a notice, this stays for as long as the file is broken: its author is in another window.
pub(crate) fn show_fault(gui: &Gui, view: &View, watcher: &Watcher) {
    let Some(fault) = watcher.fault() else { return };
    let place = (Align2::CENTER_BOTTOM, view.free().center_bottom() - vec2(0.0, 12.0));
    widgets::popup(gui.context(), "reload fault", place, palette::BAD, |ui| {
        ui.colored_label(
            palette::BAD,
            "The saved file cannot be read, so this is the last good level",
        );
        ui.label(fault.to_string());
    });
}
