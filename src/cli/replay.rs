//! `footwork replay`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Outcome, Verdict, output};
use crate::{
    crowd::TICK_SECONDS,
    files::{self, FileError, Guard},
    replay::Replay,
};

const EXAMPLES: &str = "\
Examples:
  footwork play maze --record game.json
  footwork replay game.json            check that its commands end as they did
  footwork replay game.json --watch

Exit code 1 means that they ended differently. What --watch shows never changes.";

/// Play a recorded game again
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A file that `play --record` or `match --record` saved
    file: PathBuf,
    /// Show it in a window
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let mut replay = Replay::load(&args.file)?;
    let fault = |cause| FileError::new(&args.file, cause);
    let filmed = replay.filmed_ending().map_err(fault)?;
    if filmed.is_none() {
        output::say(Replay::PLAYED_AFRESH);
    }
    let progress = output::progress_bar(replay.ticks);
    if args.watch {
        if filmed.is_none() {
            replay.footage = replay.recorded_afresh(|| progress.inc(1)).map_err(fault)?.footage;
        }
        drop(progress);
        return super::play::watch(replay);
    }
    let afresh = replay.rerun(|_| progress.inc(1)).map_err(fault)?;
    drop(progress);
    let Replay { version, ticks, fingerprint: recorded, level, .. } = &replay;
    let (ending, fingerprint) = (filmed.as_ref().unwrap_or(&afresh), &afresh.fingerprint);
    let (same, units, winner) = (replay.ends_on(fingerprint), ending.units, ending.winner);
    if args.json {
        output::print_json(&json!({
            "same": same, "ticks": ticks, "units": units, "winner": winner,
            "fingerprint": fingerprint, "recorded": recorded, "version": version,
        }))?;
    } else {
        let seconds = *ticks as f32 * TICK_SECONDS;
        let won = winner.map_or(String::new(), |side| format!(", won by {side}"));
        let story = format!("{}: {seconds:.1} s, {ticks} ticks, {units} units{won}", level.name);
        output::print(files::printable(&story))?;
        output::print(files::printable(&if same {
            format!("It ends as recorded, on {fingerprint}.")
        } else {
            format!(
                "Played afresh it ends on {fingerprint}, but it was recorded ending on {recorded}. \
                 The file was changed, or another version of Footwork saved it."
            )
        }))?;
    }
    Ok(Verdict::done_if(same))
}

/// Writes a replay in the newest format, but never with footage of what did not happen.
pub(super) fn convert(file: &Path, out: &Path, guard: Guard) -> Outcome {
    let mut replay = Replay::load(file)?;
    let (out, progress) = (guard.claim(out)?, output::progress_bar(replay.ticks));
    let fault = |cause| FileError::new(file, cause);
    if replay.filmed_ending().map_err(fault)?.is_none() {
        let afresh = replay.recorded_afresh(|| progress.inc(1)).map_err(fault)?;
        if !replay.ends_on(&afresh.fingerprint) {
            let cause = "its commands no longer end as they were recorded, so what happened is not \
                known; CHANGELOG.md names the version of Footwork that converts it exactly";
            return Err(fault(cause.into()).into());
        }
        replay = afresh;
    }
    replay.save(&out)?;
    Ok(Verdict::Done)
}
