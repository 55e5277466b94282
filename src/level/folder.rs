//! The files that a level refers to.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::LevelError;
use crate::files;

/// Reads a level's other files, and remembers which it was asked for.
#[derive(Default)]
pub(super) struct Folder {
    is_on_disk: bool,
    wanted: Vec<PathBuf>,
    /// The levels of a project share their images.
    read: HashMap<PathBuf, Result<Arc<[u8]>, LevelError>>,
}

impl Folder {
    pub(super) fn around(level: &Path) -> Self {
        Self { is_on_disk: true, wanted: vec![level.to_owned()], read: HashMap::new() }
    }

    /// For a file that came alone, as one dropped on a web page does.
    pub(super) fn absent() -> Self {
        Self::default()
    }

    /// Only a plain file counts: a map may name anything, and a pipe would never end.
    pub(super) fn holds(&self, file: &Path) -> bool {
        self.is_on_disk && file.is_file()
    }

    /// Says that the level refers to `file`, though it will not be read.
    pub(super) fn mention(&self, file: &Path) {
        if self.is_on_disk {
            files::note_input(file);
        }
    }

    pub(super) fn read_shared(&mut self, file: &Path) -> Result<Arc<[u8]>, LevelError> {
        if !self.is_on_disk {
            return Err(LevelError::new(file, "it did not come with the map"));
        }
        let is_there = self.holds(file);
        let entry = self.read.entry(file.to_owned()).or_insert_with(|| {
            self.wanted.push(file.to_owned());
            if !is_there {
                return Err(LevelError::new(file, "no such file"));
            }
            files::read_bytes(file).map(Arc::from)
        });
        entry.clone()
    }

    pub(super) fn read_text(&mut self, file: &Path) -> Result<String, LevelError> {
        files::decode(file, &self.read_shared(file)?)
    }

    pub(super) fn wanted(&self) -> &[PathBuf] {
        &self.wanted
    }
}
