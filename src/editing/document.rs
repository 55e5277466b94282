//! A draft and its file.

use std::{
    iter,
    path::{Path, PathBuf},
};

use super::{Draft, draft::Version, shapes};
use crate::files;
use crate::grid::{Grid, Terrain, Tile};
use crate::level::{
    Level, LevelError, Marker,
    format::Format,
    watcher::{self, Stamp, Watcher},
};

/// What the editor has open.
pub struct Document {
    pub draft: Draft,
    /// Watches the file that it was read from, or last saved in.
    pub watcher: Watcher,
    /// The file that saving replaces without asking.
    home: Option<PathBuf>,
    /// The save of that file which the draft comes from, or which its author has chosen to replace.
    known: Option<Stamp>,
    /// The version that nothing would be lost with.
    saved: Option<Version>,
}

/// How an attempt to save in place ended, short of an error.
#[derive(Debug, PartialEq)]
pub enum Saving {
    Done,
    /// It needs another file than the one it came from, for this reason if there is one.
    NeedsName(Option<String>),
}

impl Document {
    pub fn of(level: Level) -> Self {
        let home = level.files().first().filter(|file| Format::is_own(file)).cloned();
        let (watcher, draft) = (Watcher::of(&level), Draft::new(level));
        Self { saved: draft.version(), known: watcher.stamp(), draft, watcher, home }
    }

    /// Work that no file holds yet.
    pub fn unsaved(level: Level) -> Self {
        Self { saved: None, ..Self::of(level) }
    }

    /// An empty room with a start and a goal, to be saved in `home` if that is given.
    pub fn blank(home: Option<PathBuf>) -> Self {
        let mut grid = Grid::new(32, 24, Terrain::GROUND).expect("it is within the limits");
        for tile in shapes::rectangle(Tile::new(0, 0), Tile::new(31, 23), Some(1)) {
            grid.set(tile, Terrain::Wall);
        }
        let name = home.as_deref().and_then(Path::file_stem);
        let mut level =
            Level::new(name.map_or("New level".into(), |name| name.to_string_lossy()), grid);
        level.markers.push(Marker::new(Marker::START, Tile::new(4, 12)));
        level.markers.push(Marker::new(Marker::GOAL, Tile::new(27, 12)));
        Self {
            watcher: home.as_deref().map(Watcher::on).unwrap_or_default(),
            home,
            ..Self::of(level)
        }
    }

    pub fn level(&self) -> &Level {
        self.draft.level()
    }

    /// The name of its file, or else its own.
    pub fn title(&self) -> String {
        let name = self.home.as_deref().or(self.watcher.file()).and_then(Path::file_name);
        name.map_or_else(|| self.level().name.clone(), |name| name.display().to_string())
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.is_none() || self.draft.version() != self.saved
    }

    /// The file to offer for saving in: for a level without a home, one that does not exist yet,
    /// beside the original or in the working folder.
    pub fn suggested_file(&self) -> PathBuf {
        if let Some(home) = &self.home {
            return home.with_extension("toml");
        }
        let stem = self.level().file_stem();
        let folder = self.watcher.file().and_then(Path::parent).unwrap_or(Path::new(""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.toml"));
        let mut files =
            iter::once(format!("{stem}.toml")).chain(numbered).map(|it| folder.join(it));
        files.find(|file| !file.exists()).expect("the numbers do not end")
    }

    /// Saves in place, unless that would lose something or replace another program's file.
    pub fn save(&mut self) -> Result<Saving, LevelError> {
        let Some(home) = self.home.clone() else {
            let reason = |_| format!("{} is imported, and stays as it is.", self.title());
            return Ok(Saving::NeedsName(self.watcher.file().map(reason)));
        };
        if watcher::stamp(&home).is_some_and(|now| Some(now) != self.known) {
            return Ok(Saving::NeedsName(Some(format!(
                "Another program has saved {} meanwhile.",
                self.title()
            ))));
        }
        let losses = self.level().losses_in(&home)?;
        if !losses.is_empty() {
            let reason = format!("{} cannot hold {}.", self.title(), losses.join(", "));
            return Ok(Saving::NeedsName(Some(reason)));
        }
        self.save_as(&home).map(|_| Saving::Done)
    }

    /// Lists what the file's format could not hold. The work is saved only if that is nothing, and
    /// the editor can go on in that file.
    pub fn save_as(&mut self, file: &Path) -> Result<Vec<String>, LevelError> {
        let is_original = self.level().files().first().is_some_and(|own| files::is_same(own, file));
        if is_original && !Format::is_own(file) {
            return Err(LevelError::new(
                file,
                "this is the imported original; choose another name",
            ));
        }
        let losses = self.level().save(file)?;
        let is_whole = losses.is_empty() && Format::is_own(file);
        if is_whole || self.home.as_ref().is_some_and(|home| files::is_same(home, file)) {
            (self.home, self.watcher) = (Some(file.to_owned()), Watcher::on(file));
            (self.saved, self.known) =
                (self.draft.version().filter(|_| is_whole), self.watcher.stamp());
        }
        Ok(losses)
    }

    /// Like [`Document::save_as`], where there are no files: gives the bytes too, for a download.
    pub fn export(&mut self, file: &Path) -> Result<(Vec<u8>, Vec<String>), LevelError> {
        let (bytes, losses) = self.level().encode(file, None)?;
        if losses.is_empty() && Format::is_own(file) {
            self.saved = self.draft.version();
        }
        Ok((bytes, losses))
    }

    /// Takes what another program saved in the file, as a step that can be undone.
    pub fn accept(&mut self, level: Level) {
        self.draft.replace(level);
        (self.saved, self.known) = (self.draft.version(), self.watcher.stamp());
    }

    /// Keeps the draft, though the file now holds something else, which saving may or may not replace.
    pub fn decline(&mut self, may_replace: bool) {
        self.saved = None;
        if may_replace {
            self.known = self.watcher.stamp();
        }
    }

    /// The level as it stands, tied to the file that is watched so that a game reloads that.
    pub fn for_playtest(&self) -> Level {
        let mut level = self.level().clone();
        level.source.notes.clear();
        self.watcher.tie(&mut level);
        level
    }
}
