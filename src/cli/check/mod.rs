//! `footwork check`.

mod atlas;
mod baseline;
mod checked;
mod digest;
mod game;
mod jobs;
mod layout;
mod overlay;
mod overview;
mod page;
mod sarif;
mod text;

use std::{io, path::PathBuf};

use baseline::Baseline;
use checked::{Checked, Results};
use game::Game;

use super::{Outcome, Verdict, level_args::ImportArgs, output};
use crate::{
    analysis::Severity,
    crowd::Crowd,
    files::{Guard, Output},
    grid::{Corners, Size},
};

/// Test levels or a whole game: what can be reached, soft-locks, broken warps, jams and fairness
#[derive(Default, clap::Args)]
#[command(after_help = "\
Examples:
  footwork check dungeon.tmx --html report.html
  footwork check maps --no-crowd --sarif maps.sarif
  footwork check maps --save-baseline known.json
  footwork check map.tmx --walls Obstacles --size 2 --json
  footwork check map.tmx --kind swimmer
  footwork check map.tmx --against old.tmx

A footwork.toml at or above the levels holds their settings. Exits with 1 if it finds an error.")]
pub(super) struct Args {
    /// Level files, folders, Tiled worlds, built-in levels' names, or seeds like caves:7
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    import: ImportArgs,
    /// The corner rule [default: the level's own]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    corners: Option<Corners>,
    /// A unit size that must get around, besides the level's own `sizes`; may be repeated
    #[arg(long = "size", value_name = "N")]
    sizes: Vec<Size>,
    /// Check for another kind of unit: flyer, swimmer, boat, cart, or one that the level names
    #[arg(long, value_name = "NAME")]
    kind: Option<String>,
    /// How many units to simulate [default: 120, fewer on a small level]
    #[arg(long, value_name = "UNITS")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=Crowd::MAX_UNITS as i64))]
    crowd: Option<u32>,
    /// Skip the simulated crowd, which is the slowest check
    #[arg(long, conflicts_with = "crowd")]
    no_crowd: bool,
    /// Say what has changed since this older version of the level or folder
    #[arg(long, value_name = "OLD")]
    against: Option<PathBuf>,
    /// Show the tiles on which a tower would shut a start off from every goal
    #[arg(long)]
    seals: bool,
    /// Leave out the findings that this file knows of [default: the project's]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept today's errors and warnings, and write them down as a baseline
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    save_baseline: Option<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Show notes too, and each of several levels by itself
    #[arg(short, long)]
    verbose: bool,
    /// Like --verbose, and list all findings, not only the first of each kind
    #[arg(long)]
    all: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a page with the maps
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write the findings as SARIF, for code scanning
    #[arg(long, value_name = "FILE")]
    sarif: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
}

pub(super) fn run(args: Args) -> Outcome {
    if args.against.is_some() && args.levels.len() > 1 {
        return Err("--against compares one level file or folder with its older version".into());
    }
    let (games, mut unread) = Game::open_all(&args);
    let claim = |file: &Option<PathBuf>| file.as_ref().map(|it| args.guard.claim(it)).transpose();
    let [page, sarif, baseline] = [&args.html, &args.sarif, &args.save_baseline].map(claim);
    let (page, sarif, baseline) = (page?, sarif?, baseline?);
    let results = Results::of(&games, &args)?;

    if !results.levels.is_empty() {
        let write = |out: Option<Output>, text: &dyn Fn(&Output) -> String| {
            out.map_or(Ok(()), |out| out.write(text(&out)))
        };
        write(page, &|_| page::of(&results, &games, args.verbose || args.all))?;
        write(sarif, &|_| sarif::of(&results.levels, &unread))?;
        // Without a level that could not be read, it would forget that level's findings.
        let baseline = baseline.filter(|_| unread.is_empty());
        write(baseline, &|out| Baseline::text(&results.levels, out.path()))?;
        args.print(&results)?;
    }
    if let Some(last) = unread.pop() {
        unread.iter().for_each(|error| output::say(format!("error: {error}")));
        return Err(last.into());
    }
    if let Some(file) = &args.save_baseline {
        output::say(format!("{} now holds these errors and warnings as known", file.display()));
        return Ok(Verdict::Done);
    }
    let warnings = if args.strict { results.count(Severity::Warning) } else { 0 };
    Ok(Verdict::done_if(results.count(Severity::Error) + warnings == 0))
}

/// The page that `--html` writes, for a level that need not be in any file.
#[cfg(feature = "game")]
pub(super) fn page_of(level: crate::level::Level) -> Result<String, crate::files::FileError> {
    let name = PathBuf::from(&level.name);
    let games = [Game::of(&name, level)];
    let levels = vec![Checked::new(&games[0], 0, &Args::default())?];
    let results = Results { levels, removed_levels: Vec::new(), passed_over: Vec::new() };
    Ok(page::of(&results, &games, true))
}

impl Args {
    fn print(&self, results: &Results) -> io::Result<()> {
        if !self.json {
            return output::print(text::of(results, self.verbose || self.all, self.all));
        }
        if let [Checked { file, notes, .. }] = &results.levels[..] {
            notes.iter().for_each(|note| output::say(format!("{file}: {note}")));
        }
        output::print_json(results)
    }
}
