//! `footwork check`.

mod checked;
mod overlay;
mod page;
mod text;

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
};

use checked::Checked;

use super::{Outcome, Verdict, output};
use crate::{
    analysis::{self, Changes, Congestion, Severity},
    crowd::Crowd,
    files::{Guard, printable},
    grid::{Corners, Size},
    level::{Level, LevelError, sidecar},
};

/// Test levels: what can be reached and by whom, where crowds jam, and whether it is fair
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork check dungeon.tmx --html report.html
  footwork check levels/*.toml --no-crowd --strict
  footwork check map.tmx --walls Obstacles --size 2 --json
  footwork check map.tmx --against old.tmx

Exits with 1 if it finds an error.")]
pub(super) struct Args {
    /// Level files, built-in levels' names, or seeds like caves:7
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    import: super::level_args::ImportArgs,
    /// The corner rule [default: the level's own]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    corners: Option<Corners>,
    /// A unit size that must get around, besides the level's own `sizes`; may be repeated
    #[arg(long = "size", value_name = "N")]
    sizes: Vec<Size>,
    /// How many units to simulate [default: 120, fewer on a small level]
    #[arg(long, value_name = "UNITS")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=Crowd::MAX_UNITS as i64))]
    crowd: Option<u32>,
    /// Skip the simulated crowd, which is the slowest check
    #[arg(long, conflicts_with = "crowd")]
    no_crowd: bool,
    /// Say what has changed since this older version of the level
    #[arg(long, value_name = "OLD")]
    against: Option<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// List all warnings and notes, and not only the first of each kind
    #[arg(long)]
    all: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a page with the maps
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    guard: Guard,
}

pub(super) fn run(args: Args) -> Outcome {
    if args.against.is_some() && args.levels.len() > 1 {
        return Err("--against compares one level file with its older version".into());
    }
    let older = args
        .against
        .as_ref()
        .map(|old| args.open(old, Some(&args.levels[0])))
        .transpose()?
        .unwrap_or_default();
    let mut unread = Vec::new();
    let open = |file| Some((file, args.open(file, None).map_err(|error| unread.push(error)).ok()?));
    let files: Vec<_> = args.levels.iter().map(PathBuf::as_path).filter_map(open).collect();
    let on_disk = args.levels.iter().filter(|file| file.is_file());
    let folders: BTreeSet<_> = on_disk.filter_map(|file| file.parent()).collect();
    unread.extend(folders.into_iter().flat_map(sidecar::strays));
    let levels = || files.iter().flat_map(|file| &file.1);
    let page = args.html.as_ref().map(|file| args.guard.claim(file)).transpose()?;

    let bar = output::progress_bar(levels().count() as u64);
    let (mut all, mut removed) = (Vec::new(), Vec::new());
    for (file, levels) in files {
        let is_lone_pair = levels.len() == 1 && older.len() == 1;
        let is_gone = |old: &&Level| !is_lone_pair && levels.iter().all(|it| it.name != old.name);
        removed.extend(older.iter().filter(is_gone).map(|old| old.name.as_str()));
        for level in levels {
            let old = older.iter().find(|old| is_lone_pair || old.name == level.name);
            all.push(args.check(file, level, old));
            bar.inc(1);
        }
    }
    drop(bar);

    if let Some(page) = page.filter(|_| !all.is_empty()) {
        page.write(page::of(&all, &removed))?;
    }
    let printed = if all.is_empty() { Ok(()) } else { args.print(&all, &removed) };
    if let Some(last) = unread.pop() {
        unread.iter().for_each(|error| output::say(format!("error: {error}")));
        return Err(last.into());
    }
    let failing = if args.strict { Severity::Warning } else { Severity::Error };
    let mut findings = all.iter().flat_map(|checked| &checked.report.findings);
    // A reader that leaves early, as `head` does, must not turn a failure into a pass.
    if findings.any(|finding| finding.severity <= failing) {
        return Ok(Verdict::Failed);
    }
    Ok(printed.map(|()| Verdict::Done)?)
}

impl Args {
    fn print(&self, levels: &[Checked], removed: &[&str]) -> io::Result<()> {
        if !self.json {
            let mut texts: Vec<_> = levels.iter().map(|it| text::of(it, self.all)).collect();
            texts.extend(
                removed.iter().map(|name| printable(&format!("The level `{name}` is gone"))),
            );
            return output::print(texts.join("\n\n"));
        }
        for Checked { file, notes, .. } in levels {
            notes.iter().for_each(|note| output::say(format!("{file}: {note}")));
        }
        #[derive(serde::Serialize)]
        struct Answer<'a> {
            levels: &'a [Checked],
            removed_levels: &'a [&'a str],
        }
        output::print_json(&Answer { levels, removed_levels: removed })
    }

    fn open(&self, file: &Path, newer: Option<&Path>) -> Result<Vec<Level>, LevelError> {
        let mut levels = Level::open_older(file, newer, &self.import.options())?;
        for level in &mut levels {
            level.corners = self.corners.unwrap_or(level.corners);
            level.sizes.extend(&self.sizes);
        }
        Ok(levels)
    }

    fn check(&self, file: &Path, level: Level, old: Option<&Level>) -> Checked {
        let mut report = analysis::check(&level);
        let changes = old.map(|old| Changes::between(old, &level));
        let crowd = (!self.no_crowd && self.crowd != Some(0)).then(|| {
            let mut congestion = Congestion::new(&level, self.crowd.map(|units| units as usize));
            while congestion.step() {}
            report.add(congestion.findings());
            congestion.run()
        });
        let mut notes = level.notes().to_vec();
        if self.against.is_some() && old.is_none() {
            notes.push("the older file has no level of this name to compare with".into());
        }
        let grid = &level.grid;
        Checked {
            file: file.display().to_string(),
            name: level.name.clone(),
            width: grid.width(),
            height: grid.height(),
            blocked: level.blocked_tiles(),
            notes,
            report,
            crowd: crowd.filter(|run| run.units > 0),
            changes,
            level,
        }
    }
}
