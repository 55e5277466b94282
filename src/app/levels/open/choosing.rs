//! What an Open button does.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Offer;
use crate::app::host::{Chooser, Host, Purpose};
use crate::app::ui::{Gui, widgets};

/// A wish to choose something to open.
#[derive(Message)]
pub(crate) struct Browse {
    pub purpose: Purpose,
    /// A file in the folder to begin in. It need not exist.
    pub near: PathBuf,
}

impl Browse {
    /// From the working folder.
    pub(crate) fn here(purpose: Purpose) -> Self {
        Self { purpose, near: "level.toml".into() }
    }
}

#[derive(Resource)]
pub(super) struct Choosing(Chooser);

pub(super) fn begin(mut commands: Commands, mut wishes: MessageReader<Browse>, host: Res<Host>) {
    let Some(Browse { purpose, near }) = wishes.read().last() else { return };
    match host.page() {
        Some(page) => page.pick(*purpose),
        None => commands.insert_resource(Choosing(Chooser::new(&host, *purpose, near))),
    }
}

pub(super) fn ask(mut commands: Commands, gui: Gui, choosing: Option<ResMut<Choosing>>) {
    let Some(mut choosing) = choosing else { return };
    let shown =
        widgets::dialog(gui.context(), "Open a level", Chooser::WIDTH, |ui| choosing.0.show(ui));
    let Some(files) = shown.unwrap_or(Some(Vec::new())) else { return };
    commands.remove_resource::<Choosing>();
    if !files.is_empty() {
        commands.write_message(Offer::on_disk(files));
    }
}
