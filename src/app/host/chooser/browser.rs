//! A list of files and a field for a name, for where the system has no dialog.

use std::{
    ffi::OsString,
    fs, mem,
    path::{Path, PathBuf},
};

use bevy_egui::egui::{self, Button, Key, Label, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::Purpose;
use crate::app::render::palette;
use crate::app::ui::widgets;
use crate::level::{Level, format::Format};

const ROW_HEIGHT: f32 = 26.0;

pub(super) struct Browser {
    is_for_saving: bool,
    /// A page has no folders, and asks for a name alone.
    has_folders: bool,
    folder: PathBuf,
    /// The folders in it, then its level files.
    entries: Vec<Entry>,
    /// A name in the folder, or a path.
    name: String,
    /// For a name that has none.
    extension: OsString,
    takes_focus: bool,
}

struct Entry {
    is_file: bool,
    name: String,
}

impl Browser {
    /// In the folder of `file`, which for saving is the suggestion.
    pub(super) fn new(purpose: Purpose, file: &Path, has_folders: bool) -> Self {
        let is_for_saving = purpose == Purpose::Saving;
        let folder = file.parent().unwrap_or(file).to_owned();
        let name = file.file_name().filter(|_| is_for_saving).unwrap_or_default();
        Self {
            is_for_saving,
            has_folders,
            entries: list(&folder),
            folder,
            name: name.display().to_string(),
            extension: file.extension().unwrap_or_default().into(),
            takes_focus: true,
        }
    }

    /// Passes on what the system's dialog chose, unless the name with its extension added is that of
    /// a file which nobody has agreed to replace.
    pub(super) fn vet(&mut self, files: Vec<PathBuf>) -> Option<Vec<PathBuf>> {
        if !self.is_for_saving || files[0].extension().is_some() {
            return Some(files);
        }
        let file = files[0].with_extension(&self.extension);
        *self = Self::new(Purpose::Saving, &file, true);
        (!file.exists()).then(|| vec![file])
    }

    fn file(&self) -> PathBuf {
        let file = self.typed();
        if file.extension().is_none() { file.with_extension(&self.extension) } else { file }
    }

    fn typed(&self) -> PathBuf {
        let name = Path::new(self.name.trim());
        match (name.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(name),
        }
    }

    /// As [`super::Chooser::show`].
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Vec<PathBuf>> {
        let double_clicked = self.has_folders && self.show_folder(ui);
        let field = TextEdit::singleline(&mut self.name).hint_text("A name, or a path");
        let field = ui.add(field.desired_width(f32::INFINITY).margin(vec2(6.0, 5.0)));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !ui.is_sizing_pass() && mem::take(&mut self.takes_focus) {
            field.request_focus();
        }
        let replaces = self.is_for_saving && self.file().is_file();
        let verb = match self.is_for_saving {
            true if replaces => "Replace it",
            true if self.has_folders => "Save here",
            true => "Download",
            false => "Open it",
        };
        let warning = if replaces { "A file of this name is there already." } else { "" };
        ui.label(RichText::new(warning).small().color(palette::BAD));
        // Replacing a file takes a click on the button that says so.
        let is_hasty = (entered || double_clicked) && !replaces;
        match widgets::choices(ui, &[verb, "Cancel"]).or(is_hasty.then_some(verb))? {
            "Cancel" => Some(Vec::new()),
            _ if self.name.trim().is_empty() => None,
            _ if self.typed().is_dir() => {
                self.enter(&self.typed());
                self.name.clear();
                None
            }
            _ => Some(vec![self.file()]),
        }
    }

    /// Tells whether a file was double-clicked.
    fn show_folder(&mut self, ui: &mut Ui) -> bool {
        ui.horizontal(|ui| {
            if ui.add_enabled(self.folder.parent().is_some(), Button::new("Up")).clicked() {
                self.enter(&self.folder.join(".."));
            }
            ui.add(Label::new(RichText::new(self.folder.display().to_string()).weak()).truncate());
        });
        let height = (ui.ctx().viewport_rect().height() - 340.0).clamp(100.0, 280.0);
        let mut clicked = None;
        egui::Frame::new().fill(palette::NIGHT).corner_radius(6).inner_margin(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
            let list = list.min_scrolled_height(height).max_height(height);
            list.show_rows(ui, ROW_HEIGHT, self.entries.len(), |ui, rows| {
                for index in rows {
                    let row = self.entries[index].show(ui, &self.name);
                    clicked = row.clicked().then(|| (index, row.double_clicked())).or(clicked);
                }
            });
        });
        let Some((index, twice)) = clicked else { return false };
        let Entry { is_file, name } = &self.entries[index];
        if !is_file {
            self.enter(&self.folder.join(name));
            return false;
        }
        // The first of two quick clicks may have been on a folder.
        mem::replace(&mut self.name, name.clone()) == *name && twice
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        (self.entries, self.takes_focus) = (list(&self.folder), true);
    }
}

impl Entry {
    fn show(&self, ui: &mut Ui, chosen: &str) -> egui::Response {
        let text = match self.is_file {
            true => RichText::new(&self.name),
            false => RichText::new(format!("{}/", self.name)).color(palette::GOLD),
        };
        let row = Button::selectable(self.name == chosen, (text, egui::Atom::grow())).truncate();
        ui.add(row.min_size(vec2(ui.available_width(), ROW_HEIGHT)))
    }
}

/// A folder that cannot be read shows as empty.
fn list(folder: &Path) -> Vec<Entry> {
    let entry = |entry: fs::DirEntry| {
        let (path, name) = (entry.path(), entry.file_name().into_string().ok()?);
        let is_level = Format::of(&path).is_ok() && !name.ends_with(Level::SIDECAR_EXTENSION);
        let is_file = !path.is_dir();
        (!name.starts_with('.') && (is_level || !is_file)).then_some(Entry { is_file, name })
    };
    let mut entries: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(entry).collect();
    entries.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    entries
}
