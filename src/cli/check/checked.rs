//! What the command reports, in every form of output.

use std::{cell::Cell, path::Path};

use serde::Serialize;

use super::{Args, Game, game::Version, jobs};
use crate::{
    analysis::{
        self, Case, Changes, Congestion, CrowdRun, Examination, Part, Report, Severity, words,
    },
    files::FileError,
    grid::{Grid, Tile},
    level::Level,
};

#[derive(Serialize)]
pub(super) struct Results<'a> {
    pub levels: Vec<Checked<'a>>,
    pub removed_levels: Vec<&'a str>,
    /// The files in folders that have the extension of a level, and are none.
    pub passed_over: Vec<String>,
}

/// One level with all that was found, or a file of a world that could not be read.
#[derive(Default, Serialize)]
pub(super) struct Checked<'a> {
    pub file: String,
    pub name: String,
    pub width: i32,
    pub height: i32,
    pub blocked: usize,
    /// How the file was read.
    pub notes: Vec<String>,
    #[serde(flatten)]
    pub report: Report,
    /// How many findings the project ignores, and how many the baseline knows.
    pub ignored: usize,
    pub known: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowd: Option<CrowdRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Changes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seals: Option<Vec<Tile>>,
    #[serde(skip)]
    pub level: Option<&'a Level>,
    #[serde(skip)]
    pub part: Option<&'a Part>,
    /// Where the first level of its world is among the results.
    #[serde(skip)]
    pub first: usize,
}

impl<'a> Results<'a> {
    pub(super) fn of(games: &'a [Game], args: &Args) -> Result<Self, FileError> {
        let mut jobs = Vec::new();
        for game in games {
            let (first, world) = (jobs.len(), &game.now.world);
            jobs.extend(
                (0..world.levels.len() + world.unread.len()).map(|index| (game, first, index)),
            );
        }
        // No more tiles are worked on at once than the largest level has.
        let areas = games.iter().flat_map(|game| &game.now.world.levels).map(|it| it.grid.area());
        let threads = Grid::MAX_SIDE.pow(2) / areas.max().unwrap_or(1);
        let levels = jobs::map(&jobs, threads, |&(game, first, index)| {
            Ok(Checked { first, ..Checked::new(game, index, args)? })
        });
        let passed_over = games.iter().flat_map(|game| &game.now.world.passed_over);
        Ok(Self {
            levels: levels.into_iter().collect::<Result<_, FileError>>()?,
            removed_levels: games.iter().flat_map(Game::removed).collect(),
            passed_over: passed_over.map(|file| file.display().to_string()).collect(),
        })
    }

    pub(super) fn count(&self, severity: Severity) -> usize {
        self.levels.iter().map(|checked| checked.report.count(severity)).sum()
    }

    /// `2 errors, 1 warning, 0 notes in 3 levels; 4 ignored`.
    pub(super) fn total(&self) -> String {
        let counts = Severity::ALL.map(|it| words::count(self.count(it), &it.to_string()));
        let mut total = counts.join(", ");
        if self.levels.len() > 1 {
            total += &format!(" in {} levels", self.levels.len());
        }
        let sum = |count: fn(&Checked) -> usize| self.levels.iter().map(count).sum::<usize>();
        for (count, why) in
            [(sum(|it| it.ignored), "ignored"), (sum(|it| it.known), "in the baseline")]
        {
            total.extend((count > 0).then(|| format!("; {count} {why}")));
        }
        total
    }
}

impl<'a> Checked<'a> {
    /// The levels of a world come first, and then its files that could not be read.
    pub(super) fn new(game: &'a Game, index: usize, args: &Args) -> Result<Self, FileError> {
        let world = &game.now.world;
        let (level, unread) = (world.levels.get(index), index.checked_sub(world.levels.len()));
        let unread = unread.map(|index| &world.unread[index]);
        let file = level.and_then(|level| level.files().first()).or(unread.map(|it| &it.0));
        let file = file.map_or(game.name, AsRef::as_ref);

        let (graded, is_known) = (game.project.sieve(file, level), game.baseline.of(file, level));
        let (ignored, known) = (Cell::new(0), Cell::new(0));
        let sieve = |case: &Case| {
            let severity = graded(case);
            let is_known =
                severity.is_some_and(|severity| is_known(&Case { severity, ..case.clone() }));
            ignored.update(|count| count + usize::from(severity.is_none()));
            known.update(|count| count + usize::from(is_known));
            severity.filter(|_| !is_known)
        };
        let mut checked = Self { file: file.display().to_string(), ..Self::default() };
        if let Some((file, error)) = unread {
            checked.name = file.file_name().unwrap_or_default().display().to_string();
            checked.report = Report::of_unread(file, error, &sieve);
        } else {
            let examine = |version: &'a Version, index: usize, sieve| Examination {
                level: &version.world.levels[index],
                part: &version.parts[index],
                units: if args.kind.is_some() { &[] } else { &game.project.units },
                sieve,
            };
            checked.examine(examine(&game.now, index, &sieve), args);
            (checked.level, checked.part) = (level, game.now.parts.get(index));
            checked.seals = level.filter(|_| args.seals).map(|it| seals(it, file)).transpose()?;
            match game.before.as_ref().zip(level).map(|(before, it)| (before, game.older(it))) {
                Some((before, Some(old))) => {
                    let (old, new) =
                        (examine(before, old, &graded), examine(&game.now, index, &graded));
                    checked.changes = Some(Changes::between(old, new));
                }
                Some(_) => checked.notes.push("the older version has no level of this name".into()),
                None => {}
            }
        }
        Ok(Self { ignored: ignored.get(), known: known.get(), ..checked })
    }

    fn examine(&mut self, examination: Examination, args: &Args) {
        let level = examination.level;
        (self.name, self.notes) = (level.name.clone(), level.notes().to_vec());
        (self.width, self.height) = (level.grid.width(), level.grid.height());
        (self.blocked, self.report) = (level.blocked_tiles(), examination.report());
        if !args.no_crowd && args.crowd != Some(0) {
            let mut congestion = Congestion::new(level, args.crowd.map(|units| units as usize));
            while congestion.step() {}
            self.report.add_through(examination.sieve, congestion.findings());
            self.crowd = Some(congestion.run()).filter(|run| run.units > 0);
        }
    }
}

fn seals(level: &Level, file: &Path) -> Result<Vec<Tile>, FileError> {
    analysis::seals(level).map_err(|cause| FileError::new(file, cause))
}

/// The sentences that the text and the page share.
impl Checked<'_> {
    /// Its file, and its name where that holds several.
    pub(super) fn label(&self) -> String {
        let own = self.level.and_then(|level| level.source.options.level.as_ref());
        let file = Path::new(&self.file).file_name().unwrap_or_default().display();
        own.map_or(self.file.clone(), |_| format!("{file}, {}", self.name))
    }

    pub(super) fn facts(&self) -> String {
        let Self { width, height, blocked, level: Some(level), .. } = self else {
            return "not read".into();
        };
        format!("{width} × {height} tiles, {blocked} blocked, corners {}", level.corners)
    }

    pub(super) fn fairness(&self) -> Option<String> {
        let all = &self.report.fairness;
        let alike = all.iter().filter(|comparison| comparison.is_fair).count();
        let (verdict, total) = (if alike == all.len() { "Fair" } else { "Not fair" }, all.len());
        (total > 0).then(|| format!("{verdict}: {alike} of {total} measures agree between teams"))
    }

    pub(super) fn seals_in_words(&self) -> Option<String> {
        Some(match &self.seals.as_ref()?[..] {
            [] => "No one building can seal the way".into(),
            tiles => format!(
                "A building would seal the way on {}: {}",
                words::count(tiles.len(), "tile"),
                words::list(tiles)
            ),
        })
    }
}
