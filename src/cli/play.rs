//! `footwork play`, and the other ways into the game's window.

use std::path::PathBuf;

use super::{Outcome, level_args};
pub(super) use crate::app::Start;
use crate::{
    files::{Guard, Output},
    level::Level,
    moba::{self, Match, Setup},
    replay::Replay,
};

const EXAMPLES: &str = "\
Examples:
  footwork play                        the first built-in level
  footwork play my-level.tmx
  footwork play caves:7:512x512        a level grown from a seed
  footwork play maze --record game.json
  footwork play --match my-arena.toml

In the game, F1 lists the keys.";

/// Walk a hero and a squad around a level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A level file, a built-in level's name, or a seed like caves:7
    #[arg(default_value = Level::built_in_names().next(), default_value_if("as_match", "true", moba::USUAL_LEVEL))]
    level: PathBuf,
    /// Play a match against bots, on a level with the markers for one
    #[arg(long = "match")]
    as_match: bool,
    /// Save the game for `footwork replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
    #[command(flatten)]
    import: level_args::ImportArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    let level = level_args::open(&args.level, &args.import)?;
    if !level.grid.tiles().any(|tile| level.grid.terrain(tile).is_open()) {
        return Err(format!("{}: there is no open tile to stand on", args.level.display()).into());
    }
    let record = args.record.map(|file| args.guard.claim(&file)).transpose()?;
    if args.as_match {
        Match::new(&level, &Setup::default())
            .map_err(|cause| format!("{}: {cause}", args.level.display()))?;
        return open_window(Start::Match(Some(level)), record);
    }
    open_window(Start::Play(level), record)
}

pub(super) fn menu() -> Outcome {
    open_window(Start::Menu, None)
}

pub(super) fn watch(replay: Replay) -> Outcome {
    open_window(Start::Watch(replay), None)
}

#[cfg(feature = "game")]
pub(super) fn open_window(start: Start, record: Option<Output>) -> Outcome {
    let reporter = crate::app::Reporter(super::check::page_of);
    crate::app::run(start, record, reporter).map(|()| super::Verdict::Done)
}

#[cfg(not(feature = "game"))]
pub(super) fn open_window(_: Start, _: Option<Output>) -> Outcome {
    Err("cannot open a window: this build was made without the `game` feature. \
         These commands need none: path, scen, sim, match, check, convert, render, replay"
        .into())
}
