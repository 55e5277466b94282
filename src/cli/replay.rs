//! `footwork replay`.

use std::path::PathBuf;

use serde_json::json;

use super::{Outcome, Verdict, output};
use crate::{
    crowd::TICK_SECONDS,
    moba::Match,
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
    let (name, ticks, recorded) =
        (replay.level.name.clone(), replay.ticks, replay.fingerprint.clone());
    let (fingerprint, units) = play_again(replay)?;
    let fingerprint = replay::fingerprint_text(fingerprint);
    let same = recorded.eq_ignore_ascii_case(&fingerprint);
    if args.json {
        output::print_json(&json!({
            "same": same, "ticks": ticks, "units": units, "fingerprint": fingerprint, "recorded": recorded,
        }))?;
    } else {
        let seconds = ticks as f32 * TICK_SECONDS;
        output::print(crate::files::printable(&format!(
            "{name}: {seconds:.1} s, {ticks} ticks, {units} units"
        )))?;
        output::print(if same {
            format!("It ends as recorded, on {fingerprint}.")
        } else {
            format!(
                "It ends on {fingerprint}, but was recorded ending on {recorded}. \
                 The file was changed, or another version of Footwork saved it."
            )
        })?;
    }
    Ok(Verdict::done_if(same))
}

/// The fingerprint that it ends on, and the number of units then.
fn play_again(replay: Replay) -> Result<(u64, usize), String> {
    let progress = output::progress_bar(replay.ticks);
    if let Some(recording) = replay.of_match() {
        let mut game = Match::new(&replay.level, &recording.setup)?;
        progress.wrap_iter(0..replay.ticks).for_each(|_| recording.play_tick(&mut game));
        return Ok((game.fingerprint(), game.crowd.units().count()));
    }
    let (mut playback, mut stage) = Playback::of(replay);
    playback.finish(&mut stage, || progress.inc(1));
    Ok((stage.crowd.fingerprint(), stage.crowd.units().count()))
}
