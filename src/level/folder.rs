//! The files that a level refers to.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use super::{LevelError, sidecar};
use crate::files;

/// Files that a caller holds in memory, by their tidy names.
pub(crate) type Supplied = Arc<BTreeMap<PathBuf, Arc<[u8]>>>;

/// Reads a level's other files, and remembers which it was asked for.
#[derive(Default)]
pub(super) struct Folder {
    pub supplied: Supplied,
    /// If a project may open without some of its levels: their files, and what is wrong.
    pub broken: Option<Vec<(PathBuf, LevelError)>>,
    /// The tilesets, templates and level files that it was asked for, and does not hold.
    pub absent: Vec<PathBuf>,
    is_on_disk: bool,
    wanted: Vec<PathBuf>,
    /// The levels of a project share their images.
    read: HashMap<PathBuf, Result<Arc<[u8]>, LevelError>>,
}

impl Folder {
    pub(super) fn around(level: &Path) -> Self {
        Self { is_on_disk: true, wanted: vec![level.to_owned()], ..Self::default() }
    }

    /// For a file that came alone, as one dropped on a web page does.
    pub(super) fn absent() -> Self {
        Self::default()
    }

    /// Only a plain file counts: a map may name anything, and a pipe would never end.
    pub(super) fn holds(&self, file: &Path) -> bool {
        self.in_memory(file).is_some() || self.is_on_disk && file.is_file()
    }

    /// The files with this extension in the folder of `file`, or in the nearest above it with any.
    pub(super) fn nearest_with_extension(&self, file: &Path, extension: &str) -> Vec<PathBuf> {
        let is_wanted = |file: &PathBuf| file.extension().is_some_and(|own| own == extension);
        let supplied: Vec<_> = self.supplied.keys().filter(|it| is_wanted(it)).cloned().collect();
        let file = fs::canonicalize(file).ok().filter(|_| self.is_on_disk && supplied.is_empty());
        let mut found = file.iter().flat_map(|file| file.ancestors().skip(1)).map(|folder| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut files: Vec<_> =
                (entries.map(|entry| entry.file_name().into()).filter(is_wanted))
                    .map(|name| folder.join(name))
                    .collect();
            files.sort();
            files
        });
        found.find(|files| !files.is_empty()).unwrap_or(supplied)
    }

    /// Says that the level refers to `file`, though it will not be read.
    pub(super) fn mention(&self, file: &Path) {
        if self.is_on_disk {
            files::note_input(file);
        }
    }

    pub(super) fn read_shared(&mut self, file: &Path) -> Result<Arc<[u8]>, LevelError> {
        if let Some(bytes) = self.in_memory(file) {
            return Ok(bytes.clone());
        }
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
        if !self.holds(file) && !sidecar::is_one(file) && !self.absent.iter().any(|it| it == file) {
            self.absent.push(file.to_owned());
        }
        files::decode(file, &self.read_shared(file)?)
    }

    /// Where there is no disk, a file that came without its folder stands for any of its name.
    fn in_memory(&self, file: &Path) -> Option<&Arc<[u8]>> {
        let name = file.file_name().filter(|_| !self.is_on_disk);
        self.supplied.get(&tidy(file)).or_else(|| self.supplied.get(Path::new(name?)))
    }

    pub(super) fn wanted(&self) -> &[PathBuf] {
        &self.wanted
    }
}

/// `file` without its `.`, and without each `..` that follows a folder.
pub(crate) fn tidy(file: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in file.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            _ => tidy.push(part),
        }
    }
    tidy
}
