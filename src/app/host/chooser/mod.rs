//! Asks for files: with the system's dialog where there is one, and else with a list of its own.

mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod system;

use std::{
    path::{self, Path, PathBuf},
    time::Duration,
};

use bevy::tasks::{Task, futures::check_ready};
use bevy_egui::egui::{RichText, Ui};
use browser::Browser;
use web_time::Instant;

use super::Host;
use crate::app::render::palette;
use crate::app::ui::widgets;

/// A system without dialogs answers as if one were cancelled, but sooner than anybody could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Files,
    Folder,
    Saving,
}

/// Shows a dialog that begins at a file, and gives what is chosen in it.
pub(crate) type SystemDialog = fn(Purpose, &Path) -> Task<Vec<PathBuf>>;

pub(crate) struct Chooser {
    remark: Option<String>,
    /// The system's dialog while it is open, and since when.
    system: Option<(Task<Vec<PathBuf>>, Instant)>,
    browser: Browser,
}

impl Chooser {
    pub(crate) const WIDTH: f32 = 560.0;

    /// It begins in the folder of `file`.
    pub(crate) fn new(host: &Host, purpose: Purpose, file: &Path) -> Self {
        let file = path::absolute(file).unwrap_or_else(|_| file.to_owned());
        let system = host.system_dialog.map(|ask| (ask(purpose, &file), Instant::now()));
        Self { remark: None, system, browser: Browser::new(purpose, &file, host.page().is_none()) }
    }

    /// Suggests `file`. A `remark` says why a name is needed.
    pub(crate) fn saving(host: &Host, file: &Path, remark: Option<String>) -> Self {
        Self { remark, ..Self::new(host, Purpose::Saving, file) }
    }

    /// Once the player has answered, gives the files: none, if they cancelled.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Vec<PathBuf>> {
        if let Some(remark) = &self.remark {
            ui.label(RichText::new(remark).color(palette::GOLD));
        }
        let Some((task, opened)) = &mut self.system else { return self.browser.show(ui) };
        if let Some(files) = check_ready(task) {
            let was_shown = opened.elapsed() > QUICKEST_CANCEL;
            self.system = None;
            return if files.is_empty() {
                was_shown.then_some(files)
            } else {
                self.browser.vet(files)
            };
        }
        ui.label("Your system is asking in a window of its own.");
        let chosen = widgets::choices(ui, &["Choose here instead", "Cancel"])?;
        self.system = None;
        (chosen == "Cancel").then(Vec::new)
    }
}
