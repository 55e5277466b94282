//! The arguments that name a level.

use std::path::{Path, PathBuf};

use super::{output, project::Project};
use crate::level::{ImportOptions, Level, LevelError};

/// A level as the first argument. A command that takes it another way flattens [`ImportArgs`]
/// and calls [`open`].
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct LevelArgs {
    /// A level file, a built-in level's name, or a seed like caves:7
    pub level: PathBuf,
    #[command(flatten)]
    pub import: ImportArgs,
}

/// How to read another editor's file.
#[derive(Default, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct ImportArgs {
    /// What marks walls in an imported map: a layer, property, object or IntGrid value, tile ids
    /// like 1,3, PROPERTY=VALUE, or none
    #[arg(long, value_name = "NAME")]
    pub walls: Option<String>,
    /// Which level of an LDtk project to open, by name or by number from 1
    #[arg(id = "chosen_level", long = "level", value_name = "NAME")]
    pub level: Option<String>,
}

impl ImportArgs {
    pub(super) fn options(&self) -> ImportOptions {
        ImportOptions { walls: self.walls.clone(), level: self.level.clone(), ..Default::default() }
    }
}

impl LevelArgs {
    pub(super) fn open(&self) -> Result<Level, LevelError> {
        open(&self.level, &self.import)
    }
}

/// Opens a level with the settings of its project, and says on stderr how it was read.
pub(super) fn open(name: impl AsRef<Path>, import: &ImportArgs) -> Result<Level, LevelError> {
    let level = Level::open_with(&name, &Project::around(name.as_ref())?.options(import))?;
    for note in level.notes() {
        output::say(format!("{}: {note}", name.as_ref().display()));
    }
    Ok(level)
}
