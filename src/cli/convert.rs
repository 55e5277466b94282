//! `footwork convert`.

use std::path::PathBuf;

use super::{Outcome, Verdict, level_args::LevelArgs, output};
use crate::{files::Guard, level::format::Format};

/// Write a level in another format, and say what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork convert dungeon.tmx dungeon.toml
  footwork convert world.ldtk cellar.txt --level Cellar
  footwork convert caves:7:512x512 caves.map
  footwork convert old-replay.json replay.json")]
pub(super) struct Args {
    #[command(flatten)]
    level: LevelArgs,
    /// The file to write: .toml, .txt, .map, or .png with a pixel per tile; .json for a replay
    out: PathBuf,
    #[command(flatten)]
    guard: Guard,
}

pub(super) fn run(args: Args) -> Outcome {
    if args.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        return super::replay::convert(&args.level.level, &args.out, args.guard);
    }
    let level = args.level.open()?;
    let out = args.guard.claim(&args.out)?;
    let (bytes, mut losses) = level.encode(&args.out, None)?;
    out.write(bytes)?;
    if level.source.art.is_some() && Format::of(&args.out) == Ok(Format::Native) {
        losses.push("the art".into());
    }
    if !losses.is_empty() {
        let out = args.out.display();
        output::say(format!("{out}: this format cannot hold {}", losses.join(", ")));
    }
    Ok(Verdict::Done)
}
