//! `footwork convert`.

use std::path::PathBuf;

use super::{Outcome, Verdict, level_args::LevelArgs};
use crate::{files, level::LevelError};

/// Write a level in another format, and say what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork convert dungeon.tmx dungeon.toml
  footwork convert world.ldtk cellar.txt --level Cellar
  footwork convert caves:7:512x512 caves.map")]
pub(super) struct Args {
    #[command(flatten)]
    level: LevelArgs,
    /// The file to write: .toml, .txt, .map, or .png with a pixel per tile
    out: PathBuf,
}

pub(super) fn run(args: Args) -> Outcome {
    let level = args.level.open()?;
    if files::is_same(&args.level.level, &args.out) {
        return Err(LevelError::new(&args.out, "this is the input; choose another name").into());
    }
    let losses = level.save(&args.out)?;
    if !losses.is_empty() {
        let out = args.out.display();
        eprintln!("{out}: this format cannot hold {}", losses.join(", "));
    }
    Ok(Verdict::Done)
}
