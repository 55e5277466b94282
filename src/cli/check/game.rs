//! What one argument names: a world, with its project and its older version.

use std::{collections::BTreeSet, path::Path};

use super::{Args, Baseline, jobs};
use crate::{
    analysis::{self, Part, UnitRoutes},
    cli::project::Project,
    files::FileError,
    level::{ImportOptions, Level, sidecar},
    world::{
        Plan, World,
        warps::{Destination, Directory},
    },
};

/// A file may be large, so few are read at once.
const READERS: usize = 4;

pub(super) struct Game<'a> {
    pub name: &'a Path,
    pub project: Project,
    pub baseline: Baseline,
    pub now: Version,
    pub before: Option<Version>,
}

/// A world, and what it says about each of its levels.
pub(super) struct Version {
    pub world: World,
    pub parts: Vec<Part>,
}

impl<'a> Game<'a> {
    /// Those that can be opened, and why the others cannot.
    pub(super) fn open_all(args: &'a Args) -> (Vec<Self>, Vec<FileError>) {
        let mut unread = Vec::new();
        let opened = args.levels.iter().map(|name| Self::open(name, args));
        let games =
            opened.filter_map(|game| game.map_err(|error| unread.push(error)).ok()).collect();
        let on_disk = args.levels.iter().filter(|file| file.is_file());
        let folders: BTreeSet<_> = on_disk.filter_map(|file| file.parent()).collect();
        unread.extend(folders.into_iter().flat_map(sidecar::strays));
        // Levels share their project, and so its faults.
        unread.dedup();
        (games, unread)
    }

    /// A level by itself, without a project.
    #[cfg(feature = "game")]
    pub(super) fn of(name: &'a Path, level: Level) -> Self {
        let mut world = World::of(vec![level]);
        let now = Version { parts: analysis::tour(&mut world), world };
        Self { name, project: Project::default(), baseline: Baseline::default(), now, before: None }
    }

    fn open(name: &'a Path, args: &Args) -> Result<Self, FileError> {
        let project = Project::around(name)?;
        let known =
            args.baseline.clone().or(project.baseline()).filter(|_| args.save_baseline.is_none());
        let baseline = known.map(Baseline::read).transpose()?.unwrap_or_default();
        let now = Version::open(name, None, &project, args)?;
        require_names(&now.world, &project)?;
        let before =
            args.against.as_ref().map(|old| Version::open(old, Some(name), &project, args));
        Ok(Self { name, baseline, now, before: before.transpose()?, project })
    }

    /// The place of a level's older version.
    pub(super) fn older(&self, level: &Level) -> Option<usize> {
        let before = &self.before.as_ref()?.world.levels;
        before.iter().position(|old| self.is_lone_pair() || old.name == level.name)
    }

    /// The names of the levels that only the older version has.
    pub(super) fn removed(&self) -> impl Iterator<Item = &str> {
        let before =
            self.before.iter().flat_map(|it| &it.world.levels).map(|old| old.name.as_str());
        before.filter(|&name| {
            !self.is_lone_pair() && self.now.world.levels.iter().all(|it| it.name != name)
        })
    }

    fn is_lone_pair(&self) -> bool {
        self.before.iter().chain([&self.now]).all(|it| !it.world.is_whole)
    }
}

impl Version {
    fn open(
        name: &Path,
        newer: Option<&Path>,
        project: &Project,
        args: &Args,
    ) -> Result<Self, FileError> {
        let options = ImportOptions { skips_broken: true, ..project.options(&args.import) };
        let mut world = match Plan::of(name, &|path| project.skips(path))? {
            None => World::of(Level::open_older(name, newer, &options)?),
            Some(_) if options.level.is_some() => {
                return Err(FileError::new(
                    name,
                    "--level picks from one file, and these are several",
                ));
            }
            Some(plan) => {
                let opened = jobs::map(&plan.files, READERS, |file| {
                    let own =
                        newer.and_then(|newer| Some(newer.join(file.strip_prefix(name).ok()?)));
                    Level::open_older(file, own.as_deref(), &options)
                });
                plan.into_world(opened)
            }
        };
        for level in &mut world.levels {
            if let Some(kind) = &args.kind {
                let file = level.files().first().map_or(name, AsRef::as_ref);
                let kind = level.kind(kind).map_err(|cause| FileError::new(file, cause))?;
                *level = level.as_found_by(&kind);
                let note = "with land that blocks it as wall, and only its own promises";
                level.source.notes.push(format!("checked for `{}`, {note}", kind.name));
            }
            level.corners = args.corners.unwrap_or(level.corners);
            level.sizes.extend(&args.sizes);
        }
        world.starts = starts(&world, project);
        Ok(Self { parts: analysis::tour(&mut world), world })
    }
}

/// The levels that the project names. Some may lie in another of its folders.
fn starts(world: &World, project: &Project) -> Vec<usize> {
    let directory = Directory::of(world);
    let found = project.start.iter().map(|name| directory.find(name, None));
    found
        .filter_map(|it| if let Destination::Level(index) = it { Some(index) } else { None })
        .collect()
}

/// A misspelt name would switch a check off. Only a world with all the project's maps can tell.
fn require_names(world: &World, project: &Project) -> Result<(), FileError> {
    let Some(file) = &project.file else { return Ok(()) };
    let directory = Directory::of(world);
    let is_map = |name: &&String| directory.find(name, None) != Destination::Absent;
    let markers = || world.levels.iter().flat_map(|level| &level.markers);
    let is_marker = |name: &&String| markers().any(|marker| marker.answers_to(name));
    let unknown =
        (project.start.iter().find(|it| !is_map(it)).map(|name| ("map", name))).or_else(|| {
            Some((
                "marker",
                project.units.iter().flat_map(UnitRoutes::names).find(|it| !is_marker(it))?,
            ))
        });
    let Some((what, name)) = unknown.filter(|_| world.is_whole && world.unread.is_empty()) else {
        return Ok(());
    };
    let own: BTreeSet<_> = world.levels.iter().filter_map(|level| level.files().first()).collect();
    match Plan::of(&file.with_file_name("."), &|path| project.skips(path))? {
        Some(all) if all.files.len() > own.len() => Ok(()),
        _ => Err(FileError::new(file, format!("the game has no {what} named `{name}`"))),
    }
}
