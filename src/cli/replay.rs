//! `footwork replay`.

use std::path::PathBuf;

use serde_json::json;

use super::{Outcome, Verdict, output};
use crate::{
    crowd::TICK_SECONDS,
    replay::{self, Playback, Replay},
};

const EXAMPLES: &str = "\
Examples:
  footwork play maze --record game.json
  footwork replay game.json            check that it ends as it did
  footwork replay game.json --watch

Exit code 1 means that it ended differently.";

/// Play a recorded game again
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A file that `play --record` saved
    file: PathBuf,
    /// Show it in a window
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let replay = Replay::load(&args.file)?;
    if args.watch {
        return super::play::watch(replay);
    }
    let (mut playback, mut stage) = Playback::of(replay);
    let progress = output::progress_bar(playback.length);
    playback.finish(&mut stage, || progress.inc(1));
    drop(progress);

    let (same, ticks, units) =
        (playback.agrees_with(&stage), playback.length, stage.crowd.units().count());
    let fingerprint = replay::fingerprint_text(stage.crowd.fingerprint());
    if args.json {
        let recorded = &playback.fingerprint;
        output::print_json(&json!({
            "same": same, "ticks": ticks, "units": units, "fingerprint": fingerprint, "recorded": recorded,
        }))?;
    } else {
        let seconds = ticks as f32 * TICK_SECONDS;
        output::print(format!(
            "{}: {seconds:.1} s, {ticks} ticks, {units} units",
            stage.level.name
        ))?;
        output::print(if same {
            format!("It ends as recorded, on {fingerprint}.")
        } else {
            format!(
                "It ends on {fingerprint}, but was recorded ending on {}. \
                 The file was changed, or another version of Footwork saved it.",
                playback.fingerprint
            )
        })?;
    }
    Ok(Verdict::done_if(same))
}
