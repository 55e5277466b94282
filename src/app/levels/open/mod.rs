//! Opens a level that is dropped on the window.

#[cfg(target_arch = "wasm32")]
mod page;
mod question;

use std::path::PathBuf;

use bevy::prelude::*;
use question::Question;

use crate::app::Start;
use crate::app::screen::{Go, Phase};
use crate::app::ui::GuiApp;
use crate::level::{ImportOptions, Level, LevelError};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<OpenFile>()
        .init_resource::<Hovering>()
        .add_systems(Update, (catch, open).chain().in_set(Phase::Input))
        .add_gui_everywhere((question::ask, question::invite));
    #[cfg(target_arch = "wasm32")]
    app.add_systems(First, page::collect);
}

/// The one way in for a level file, however it was chosen.
#[derive(Message, Clone)]
pub(crate) struct OpenFile {
    file: PathBuf,
    /// What it holds, where there is no file system to read it from.
    bytes: Option<Vec<u8>>,
    options: ImportOptions,
}

impl OpenFile {
    pub(crate) fn at(file: PathBuf) -> Self {
        Self { file, bytes: None, options: default() }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn holding(name: &str, bytes: Vec<u8>) -> Self {
        Self { bytes: Some(bytes), ..Self::at(name.into()) }
    }

    fn read(&self) -> Result<Vec<Level>, LevelError> {
        match &self.bytes {
            Some(bytes) => Level::all_from_bytes(&self.file, bytes, &self.options),
            None => Level::open_all(&self.file, &self.options),
        }
    }
}

/// Whether a file is being held over the window.
#[derive(Resource, Default)]
struct Hovering(bool);

fn catch(
    mut drags: MessageReader<FileDragAndDrop>,
    mut hovering: ResMut<Hovering>,
    mut requests: MessageWriter<OpenFile>,
) {
    for drag in drags.read() {
        hovering.0 = matches!(drag, FileDragAndDrop::HoveredFile { .. });
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drag {
            requests.write(OpenFile::at(path_buf.clone()));
        }
    }
}

fn open(mut commands: Commands, mut requests: MessageReader<OpenFile>) {
    let mut requests: Vec<_> = requests.read().collect();
    // A map may be dropped together with its tilesets, their images and the file beside it.
    requests.sort_by_key(|request| {
        let name = request.file.to_string_lossy().to_lowercase();
        [".tsx", ".tsj", ".ldtkl", ".png", Level::SIDECAR_EXTENSION]
            .iter()
            .any(|companion| name.ends_with(companion))
    });
    let Some(&request) = requests.first() else { return };
    commands.remove_resource::<Question>();
    match request.read() {
        Ok(mut levels) if levels.len() == 1 => {
            _ = commands.write_message(Go(Start::Dropped(levels.remove(0))))
        }
        Ok(levels) => commands.insert_resource(Question::which_level(request, levels)),
        Err(error) => commands.insert_resource(Question::what_now(request, error)),
    }
}
