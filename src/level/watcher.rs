//! Notices when a level's files change, and reads them again.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::{ImportOptions, Level, LevelError};

/// A change is read at the second look that finds it, so within twice this time.
const LOOK_EVERY: Duration = Duration::from_millis(150);

/// Tells one save of a file from another.
pub(crate) type Stamp = (SystemTime, u64);

/// Looks at files rather than waiting for events, which works alike for programs that write in
/// place, for those that rename a new file over the old, and on network drives.
#[derive(Default)]
pub(crate) struct Watcher {
    /// The level's own file first. With none, nothing ever changes.
    files: Vec<PathBuf>,
    options: ImportOptions,
    stamps: Vec<Option<Stamp>>,
    /// Whether the last look found a change, which may not have been the end of the save.
    is_settling: bool,
    since_look: Duration,
    fault: Option<LevelError>,
}

impl Watcher {
    /// Watches all that `level` was read from.
    pub(crate) fn of(level: &Level) -> Self {
        Self::new(level.files().to_vec(), level.source.options.clone())
    }

    pub(crate) fn on(file: &Path) -> Self {
        Self::new(vec![file.to_owned()], ImportOptions::default())
    }

    fn new(files: Vec<PathBuf>, options: ImportOptions) -> Self {
        Self { stamps: stamps(&files), files, options, ..Self::default() }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.files.first().map(PathBuf::as_path)
    }

    /// The level's own file, as it was last seen.
    pub(crate) fn stamp(&self) -> Option<Stamp> {
        *self.stamps.first()?
    }

    /// Why the last save could not be read, until one can.
    pub(crate) fn fault(&self) -> Option<&LevelError> {
        self.fault.as_ref()
    }

    /// Makes [`Watcher::of`] give a watcher like this one for `level`.
    pub(crate) fn tie(&self, level: &mut Level) {
        (level.source.files, level.source.options) =
            (self.files.as_slice().into(), self.options.clone());
    }

    /// Lets time pass, and gives the level if it was saved anew and can be read.
    pub(crate) fn poll(&mut self, passed: Duration) -> Option<Level> {
        self.since_look += passed;
        if self.since_look < LOOK_EVERY {
            return None;
        }
        self.since_look = Duration::ZERO;
        let now = stamps(&self.files);
        let was_settling = std::mem::replace(&mut self.is_settling, now != self.stamps);
        self.stamps = now;
        (was_settling && !self.is_settling).then(|| self.read())?
    }

    fn read(&mut self) -> Option<Level> {
        let read = Level::open_with(self.file()?, &self.options);
        self.fault = read.as_ref().err().cloned();
        let files = match &read {
            Ok(level) => level.files().to_vec(),
            // The fault may lie in a tileset that the last good level did not use.
            Err(error) if !self.files.contains(&error.file) => {
                [&self.files[..], std::slice::from_ref(&error.file)].concat()
            }
            Err(_) => return None,
        };
        // Old stamps are kept, so that a save made while reading is not missed.
        let old = |file| Some(self.stamps[self.files.iter().position(|old| old == file)?]);
        self.stamps = files.iter().map(|file| old(file).unwrap_or_else(|| stamp(file))).collect();
        self.files = files;
        read.ok()
    }
}

fn stamps(files: &[PathBuf]) -> Vec<Option<Stamp>> {
    files.iter().map(|file| stamp(file)).collect()
}

/// `None` if there is no such file.
pub(crate) fn stamp(file: &Path) -> Option<Stamp> {
    let facts = fs::metadata(file).ok()?;
    Some((facts.modified().ok()?, facts.len()))
}
