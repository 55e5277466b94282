//! The arguments that name a level.

use std::path::{Path, PathBuf};

use super::output;
use crate::level::{ImportOptions, Level, LevelError};

/// A level as the first argument. A command that takes it another way flattens [`ImportOptions`]
/// and calls [`open`].
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct LevelArgs {
    /// A level file, a built-in level's name, or a seed like caves:7
    pub level: PathBuf,
    #[command(flatten)]
    pub import: ImportOptions,
}

impl LevelArgs {
    pub(super) fn open(&self) -> Result<Level, LevelError> {
        open(&self.level, &self.import)
    }
}

/// Opens a level, and says on stderr how it was read.
pub(super) fn open(name: impl AsRef<Path>, import: &ImportOptions) -> Result<Level, LevelError> {
    let level = Level::open_with(&name, import)?;
    for note in level.notes() {
        output::say(format!("{}: {note}", name.as_ref().display()));
    }
    Ok(level)
}
