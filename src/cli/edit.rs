//! `footwork edit`.

use std::path::{Path, PathBuf};

use super::{
    Outcome, level_args,
    play::{Start, open_window},
};
use crate::level::format::Format;

const EXAMPLES: &str = "\
Examples:
  footwork edit                        an empty room
  footwork edit cellar.toml            that level, or a new one if there is no such file
  footwork edit dungeon.tmx            an imported map, to be saved under another name
  footwork edit caves:7:64x48          a level grown from a seed

In the editor, F1 lists the keys.";

/// Draw a level, check it while you draw, and playtest it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A level file, a built-in level's name, or a seed like caves:7
    level: Option<PathBuf>,
    #[command(flatten)]
    import: level_args::ImportArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let start = match args.level {
        Some(name) if !can_be_created(&name) => Start::Edit(level_args::open(name, &args.import)?),
        file => Start::Create(file),
    };
    open_window(start, None)
}

/// Whether there is no such file, and the editor could save one.
fn can_be_created(file: &Path) -> bool {
    let has_folder = file.parent().is_some_and(|folder| Path::new(".").join(folder).is_dir());
    has_folder && !file.exists() && Format::is_own(file)
}
