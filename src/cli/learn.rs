//! `footwork learn`.

use std::path::PathBuf;

use super::{
    Outcome, level_args,
    play::{Start, open_window},
};

/// Take the lessons on A*, or watch it search any level
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork learn                      the lessons
  footwork learn my-level.tmx         the search view
  footwork learn caves:7:1024x1024")]
pub(super) struct Args {
    /// A level file, a built-in level's name, or a seed like caves:7
    level: Option<PathBuf>,
    #[command(flatten)]
    import: level_args::ImportArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let level = args.level.map(|name| level_args::open(name, &args.import)).transpose()?;
    open_window(Start::Learn(level), None)
}
