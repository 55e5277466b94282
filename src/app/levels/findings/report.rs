//! Saves the page that `footwork check --html` writes, for the level on the screen.

use std::path::PathBuf;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::egui::{Button, Ui};

use crate::app::host::SaveFile;
use crate::app::levels::Shown;
use crate::app::ui::Notices;
use crate::files::FileError;
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hand_over);
}

/// Writes the page. The command line owns it, and lends it to the window.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Reporter(pub fn(Level) -> Result<String, FileError>);

#[derive(Resource)]
struct Writing(PathBuf, Task<Result<String, FileError>>);

#[derive(SystemParam)]
pub(crate) struct ReportButton<'w, 's> {
    commands: Commands<'w, 's>,
    reporter: Option<Res<'w, Reporter>>,
    writing: Option<Res<'w, Writing>>,
}

impl ReportButton<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut Ui, shown: &Shown) {
        let Some(&Reporter(write)) = self.reporter.as_deref() else { return };
        let label = if self.writing.is_some() { "Writing…" } else { "Save report" };
        let button = ui.add_enabled(self.writing.is_none(), Button::new(label).small());
        if button.on_hover_text("A web page with the map and all findings").clicked()
            && let Some(level) = shown.snapshot()
        {
            let name = format!("{}-report.html", level.file_stem());
            let file =
                level.files().first().map_or(name.clone().into(), |it| it.with_file_name(name));
            let task = AsyncComputeTaskPool::get().spawn(async move { write(level) });
            self.commands.insert_resource(Writing(file, task));
        }
    }
}

fn hand_over(
    mut commands: Commands,
    mut writing: If<ResMut<Writing>>,
    mut notices: ResMut<Notices>,
) {
    let Writing(file, task) = &mut **writing;
    match check_ready(task) {
        Some(Ok(page)) => {
            _ = commands.write_message(SaveFile { file: file.clone(), bytes: page.into() })
        }
        Some(Err(error)) => notices.warn(error),
        None => return,
    }
    commands.remove_resource::<Writing>();
}
