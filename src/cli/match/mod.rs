//! `footwork match`.

mod rate;
mod series;
mod summary;

use std::path::PathBuf;

use series::{Played, Series};
use summary::Summary;

use super::{Outcome, Verdict, level_args, output, render};
use crate::{
    files::{self, FileError, Guard},
    moba::{
        self, Difficulty, Match, Rules, Setup,
        balance::{Draw, MatchResult},
    },
};

const EXAMPLES: &str = "\
Examples:
  footwork match --seed 7 --json
  footwork match --record match.json         then: footwork replay match.json --watch
  footwork match my-map.toml --runs 100      win rates, and fights.png
  footwork match --blue hard --red easy --runs 20 --swap-sides
  footwork match --draft --runs 300          win rates of the heroes
  footwork match --print-rules > rules.toml  then edit it, and pass --rules rules.toml

To play a match yourself: footwork play --match [LEVEL]
Exit code 1 means that a match was drawn, or that a unit got stuck.";

/// Play bots against bots without a window, to test a map's balance
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A level with the markers of a match
    #[arg(default_value = moba::USUAL_LEVEL)]
    level: PathBuf,
    /// The same seed gives the same match
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Play this many matches, with seeds counting up
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: Option<u32>,
    /// How well blue's bots play
    #[arg(long, value_enum, value_name = "SKILL", ignore_case = true, default_value_t)]
    blue: Difficulty,
    /// How well red's bots play
    #[arg(long, value_enum, value_name = "SKILL", ignore_case = true, default_value_t)]
    red: Difficulty,
    /// With an odd seed, start each side at the other's base
    #[arg(long)]
    swap_sides: bool,
    /// Draw each side's three heroes by lot, in place of one of each
    #[arg(long)]
    draft: bool,
    /// Draw where heroes fought [default with --runs: fights.png]
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
    /// Save the match for `footwork replay`
    #[arg(long, value_name = "FILE", conflicts_with = "runs")]
    record: Option<PathBuf>,
    /// Take the numbers from this file
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Print the standard numbers, and play nothing
    #[arg(long, exclusive = true)]
    print_rules: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    import: level_args::ImportArgs,
}

pub(super) fn run(args: Args) -> Outcome {
    if args.print_rules {
        output::print(Rules::STANDARD.trim_end())?;
        return Ok(Verdict::Done);
    }
    let level = level_args::open(&args.level, &args.import)?;
    let mut setup = Setup { seed: args.seed, bots: [args.blue, args.red], ..Setup::default() };
    if let Some(file) = &args.rules {
        setup.rules = files::read_text(file)?.into();
        Rules::parse(file, &setup.rules)?;
    }
    let picture = args.picture.clone().or(args.runs.map(|_| "fights.png".into()));
    let out = picture.as_ref().map(|file| render::claim_picture(file, args.guard)).transpose()?;

    let record = args.record.map(|file| args.guard.claim(&file)).transpose()?;

    Match::new(&level, &setup).map_err(|cause| FileError::new(&args.level, cause))?;
    let series = Series { level, setup, swaps_sides: args.swap_sides, drafts: args.draft };
    let (played, fights) = series.play(args.runs.unwrap_or(1), record.as_ref())?;
    let summary = Summary(&played);
    if let Some(out) = out {
        let caption =
            format!("{}. Heat is damage to heroes, dots are their deaths.", summary.wins_text());
        out.write(fights.picture(&series.level, &caption))?;
    }
    match (args.runs, args.json) {
        (None, true) => output::print_json(&played[0])?,
        (None, false) => output::print(describe(&played[0].result))?,
        (Some(_), true) => output::print_json(&summary.json(picture.as_deref()))?,
        (Some(_), false) => output::print(summary.text())?,
    }
    played.iter().for_each(say_what_went_wrong);
    if let Some(file) = picture {
        output::say(format!("The fights are drawn in {}.", file.display()));
    }
    Ok(Verdict::done_if(summary.is_clean()))
}

fn describe(result: &MatchResult) -> String {
    let MatchResult { winner, seconds, stuck_units, kills: [blue, red], .. } = result;
    let result = winner.map_or("a draw".into(), |side| format!("{side} wins"));
    format!(
        "After {}, {result}.\nKills: blue {blue}, red {red}.\nStuck units: {stuck_units}.",
        moba::clock(*seconds)
    )
}

fn say_what_went_wrong(Played { seed, result, .. }: &Played) {
    let time = moba::clock(result.seconds);
    let ([blue, red], [blue_core, red_core]) = (result.towers, result.core_health);
    match result.draw {
        Some(Draw::OutOfTime) => output::say(format!(
            "With seed {seed}, time ran out at {time}. Towers standing: blue {blue}, red {red}. \
             Health of the cores: blue {blue_core}%, red {red_core}%."
        )),
        Some(Draw::BothCoresFell) => {
            output::say(format!("With seed {seed}, both cores fell at once, at {time}."));
        }
        None => {}
    }
    for stuck in &result.stuck {
        let (at, time) = (stuck.at, moba::clock(stuck.second));
        output::say(format!("With seed {seed}, a unit was stuck at {at} after {time}."));
    }
}
