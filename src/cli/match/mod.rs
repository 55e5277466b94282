//! `footwork match`.

mod summary;

use std::{num::NonZero, path::PathBuf, thread};

use summary::Summary;

use super::{Outcome, Verdict, level_args, output, render};
use crate::{
    files::{self, FileError, Guard, Output},
    level::Level,
    moba::{
        self, Difficulty, Match, MatchLog, Rules, Setup,
        balance::{Fights, MatchResult},
    },
    replay::{Game, Recorder},
};

const EXAMPLES: &str = "\
Examples:
  footwork match --seed 7 --json
  footwork match --record match.json         then: footwork replay match.json --watch
  footwork match my-map.toml --runs 100      win rates, and fights.png
  footwork match --blue hard --red easy --runs 20
  footwork match --print-rules > rules.toml  then edit it, and pass --rules rules.toml

To play a match yourself: footwork play --match [LEVEL]
Exit code 1 means that a match ran out of time, or that a unit got stuck.";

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
    let played = match &record {
        Some(file) => {
            play_one(&level, &setup, Some(file)).map(|(result, fights)| (vec![result], fights))
        }
        None => play(&level, &setup, args.runs.unwrap_or(1)),
    };
    let (results, fights) = played?;
    let summary = Summary::of(&results);
    if let Some(out) = out {
        let caption =
            format!("{}. Heat is damage to heroes, dots are their deaths.", summary.wins_text());
        out.write(fights.picture(&level, &caption))?;
    }
    match (args.runs, args.json) {
        (None, true) => output::print_json(&results[0])?,
        (None, false) => output::print(describe(&results[0]))?,
        (Some(_), true) => output::print_json(&summary.json(&results, picture.as_deref()))?,
        (Some(_), false) => output::print(summary.text())?,
    }
    for (result, run) in results.iter().zip(0..) {
        for stuck in &result.stuck {
            let (seed, time) = (args.seed.wrapping_add(run), moba::clock(stuck.second));
            output::say(format!(
                "With seed {seed}, a unit was stuck at {} after {time}.",
                stuck.at
            ));
        }
    }
    if let Some(file) = picture {
        output::say(format!("The fights are drawn in {}.", file.display()));
    }
    Ok(Verdict::done_if(summary.is_clean()))
}

fn play_one(
    level: &Level,
    setup: &Setup,
    record: Option<&Output>,
) -> Result<(MatchResult, Fights), String> {
    let ((mut game, mut crowd), mut fights) = (Match::new(level, setup)?, Fights::on(&level.grid));
    let mut recorder = Recorder::new(level.clone(), Game::Match(MatchLog::new(setup.clone())));
    while !game.is_over() {
        game.tick(&mut crowd);
        fights.watch(&game);
        record.inspect(|_| recorder.add(game.snapshot()));
    }
    recorder.stand_on(game.fingerprint(&crowd));
    record.iter().try_for_each(|file| recorder.replay().save(file)).map_err(|it| it.to_string())?;
    Ok((game.result(), fights))
}

/// Plays a match on each core at a time, and adds them up in the order of their seeds.
fn play(level: &Level, setup: &Setup, runs: u32) -> Result<(Vec<MatchResult>, Fights), String> {
    let play_one = |seed| play_one(level, &Setup { seed, ..setup.clone() }, None);
    let seeds: Vec<_> = (0..runs).map(|run| setup.seed.wrapping_add(run.into())).collect();
    let progress = output::progress_bar(runs.into());
    let (mut results, mut all_fights) = (Vec::new(), Fights::on(&level.grid));
    for batch in seeds.chunks(thread::available_parallelism().map_or(1, NonZero::get)) {
        let played: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> =
                batch.iter().map(|&seed| scope.spawn(move || play_one(seed))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("a match does not panic"))
                .collect()
        });
        for played in played {
            let (result, fights) = played?;
            results.push(result);
            all_fights.add(fights);
            progress.inc(1);
        }
    }
    Ok((results, all_fights))
}

fn describe(result: &MatchResult) -> String {
    let MatchResult { winner, seconds, stuck_units, kills: [blue, red], .. } = result;
    let result = winner.map_or("a draw".into(), |side| format!("{side} wins"));
    format!(
        "After {}, {result}.\nKills: blue {blue}, red {red}.\nStuck units: {stuck_units}.",
        moba::clock(*seconds)
    )
}
