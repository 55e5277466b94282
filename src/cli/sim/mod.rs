//! `footwork sim`: the game's crowd, without a window.

mod orders;
mod scenario;
mod trace;

use std::{collections::BTreeMap, path::PathBuf};

use serde::Serialize;
use web_time::Instant;

use super::{Outcome, Verdict, level_args::LevelArgs, output};
use crate::{
    crowd::{Crowd, TICK_SECONDS, TICKS_PER_SECOND, UnitState},
    files::Guard,
    grid::Corners,
};
use scenario::Scenario;
use trace::Trace;

const MAX_SECONDS: f64 = 86_400.0;

const EXAMPLES: &str = r##"Examples:
  footwork sim maze --orders squad.json --seconds 60
  footwork sim level.txt --orders squad.json --seconds 60 --trace walk.jsonl --json

An orders file:
  {"units": [{"at": [1, 1], "to": [9, 4]}, {"at": [5, 4], "hold": true}],
   "orders": [{"at_seconds": 1, "unit": 1, "follow": 0, "within": 2.5}],
   "edits": [{"at_seconds": 1.5, "tile": [7, 4], "set": "#"}]}"##;

/// Walk a crowd through a level, without a window
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    level: LevelArgs,
    /// The units, their goals, and changes to the level (JSON)
    #[arg(long, value_name = "FILE")]
    orders: PathBuf,
    /// Stop after this much game time, unless all are at rest sooner
    #[arg(long, value_name = "T", value_parser = parse_seconds)]
    seconds: f64,
    /// Write every unit's centre on every tick (JSON Lines)
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
    /// Seeds the lots that units draw for right of way
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// When a diagonal step may pass a wall [default: the level's rule]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    corners: Option<Corners>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    units: usize,
    /// How many units had a goal.
    ordered: usize,
    arrived: usize,
    ticks: u64,
    tick_seconds: f32,
    tick_ms: Timings,
    /// How many units ended in each state.
    states: BTreeMap<UnitState, usize>,
}

#[derive(Serialize)]
struct Timings {
    mean: f64,
    p99: f64,
    max: f64,
}

pub(super) fn run(args: Args) -> Outcome {
    let level = args.level.open()?;
    let crowd = Crowd::new(level.grid, args.corners.unwrap_or(level.corners)).with_seed(args.seed);
    let mut scenario = orders::read(&args.orders, crowd)?;
    let out = args.trace.as_ref().map(|file| args.guard.claim(file)).transpose()?;
    let mut trace = out.as_ref().map(Trace::create).transpose()?;

    let last_tick = (args.seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
    let progress = output::progress_bar(last_tick);
    let mut milliseconds = Vec::new();
    loop {
        trace.iter_mut().try_for_each(|trace| trace.record(&scenario.positions()))?;
        if scenario.is_over() || scenario.crowd().ticks() == last_tick {
            break;
        }
        let began = Instant::now();
        scenario.tick();
        milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
        progress.inc(1);
    }
    drop(progress);
    trace.map(Trace::finish).transpose()?;

    let report = Report::new(&scenario, milliseconds);
    if args.json { output::print_json(&report) } else { output::print(report.in_words()) }?;
    Ok(Verdict::done_if(report.arrived == report.ordered))
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MAX_SECONDS}"))
}

impl Report {
    fn new(scenario: &Scenario, milliseconds: Vec<f64>) -> Self {
        let crowd = scenario.crowd();
        let mut states = BTreeMap::new();
        crowd.units().for_each(|unit| *states.entry(unit.state()).or_default() += 1);
        Self {
            units: crowd.units().count(),
            ordered: scenario.arrivals().count(),
            arrived: scenario.arrivals().filter(|&is_there| is_there).count(),
            ticks: crowd.ticks(),
            tick_seconds: TICK_SECONDS,
            tick_ms: Timings::of(milliseconds),
            states,
        }
    }

    fn in_words(&self) -> String {
        let Self { arrived, ordered, tick_ms: Timings { mean, p99, max }, .. } = self;
        let seconds = self.ticks as f32 * TICK_SECONDS;
        let states = self.states.iter().map(|(state, count)| format!("{count} {state:?}"));
        let states = states.collect::<Vec<_>>().join(", ").to_lowercase();
        format!(
            "{arrived} of {ordered} units with a goal arrived, after {seconds:.1} s of game time\n\
             units: {states}\n\
             tick:  mean {mean:.3} ms, p99 {p99:.3} ms, max {max:.3} ms"
        )
    }
}

impl Timings {
    fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let below = |share: f64| {
            let rank = (samples.len() as f64 * share).ceil() as usize;
            samples[..rank].last().copied().unwrap_or(0.0)
        };
        let total = samples.iter().fold(0.0, |total, sample| total + sample);
        Self { mean: total / samples.len().max(1) as f64, p99: below(0.99), max: below(1.0) }
    }
}
