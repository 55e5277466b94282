//! Hands a finished file to the player: a download in a page, and a question where on a desktop.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Chooser, Host};
use crate::app::ui::{Gui, GuiApp, Notices, widgets};
use crate::files::Guard;
use crate::replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SaveFile>().add_systems(PostUpdate, offer).add_gui_everywhere(ask_where);
}

#[derive(Message)]
pub(crate) struct SaveFile {
    /// The name to suggest.
    pub file: PathBuf,
    pub bytes: Vec<u8>,
}

impl SaveFile {
    /// Under a name that only this very game can have.
    pub(crate) fn replay(replay: &Replay) -> Self {
        // A replay that was opened may hold any text there.
        let name: String = replay.fingerprint.chars().filter(char::is_ascii_hexdigit).collect();
        let bytes = serde_json::to_vec(replay).expect("every key of a replay is a name");
        Self { file: format!("match-{name}.json").into(), bytes }
    }
}

#[derive(Resource)]
struct Saving {
    bytes: Vec<u8>,
    chooser: Chooser,
}

fn offer(
    mut commands: Commands,
    mut wishes: ResMut<Messages<SaveFile>>,
    (host, mut notices): (Res<Host>, ResMut<Notices>),
) {
    for SaveFile { file, bytes } in wishes.drain() {
        let Some(page) = host.page() else {
            commands
                .insert_resource(Saving { bytes, chooser: Chooser::saving(&host, &file, None) });
            continue;
        };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        page.download(&name, &bytes);
        notices.say(format!("Saved {name}"));
    }
}

fn ask_where(
    mut commands: Commands,
    (gui, mut saving): (Gui, If<ResMut<Saving>>),
    (host, mut notices): (Res<Host>, ResMut<Notices>),
) {
    let shown =
        widgets::dialog(gui.context(), "Save", Chooser::WIDTH, |ui| saving.chooser.show(ui));
    let Some(chosen) = shown.unwrap_or(Some(Vec::new())) else { return };
    if let Some(file) = chosen.first() {
        // The chooser has asked before replacing anything.
        match (Guard { force: true }).claim(file).and_then(|output| output.write(&saving.bytes)) {
            Ok(()) => notices.say(format!("Saved {}", file.display())),
            Err(error) => {
                saving.chooser = Chooser::saving(&host, file, Some(error.to_string()));
                return;
            }
        }
    }
    commands.remove_resource::<Saving>();
}
