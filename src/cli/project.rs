//! `footwork.toml`: what holds for every level of a game.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::Deserialize;

use super::level_args::ImportArgs;
use crate::{
    analysis::{Case, Kind, Severity, UnitRoutes},
    files::{self, FileError},
    grid::Tile,
    level::{
        ImportOptions, Level,
        conventions::{Conventions, PropertyNames, Roles},
    },
};

const FILE_NAME: &str = "footwork.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Project {
    /// Its own, if it has one.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    walls: Option<String>,
    /// The maps where play begins, or where a script puts the player.
    #[serde(with = "crate::level::one_or_more")]
    pub start: Vec<String>,
    /// Files and folders that are no part of the game.
    skip: Vec<String>,
    baseline: Option<PathBuf>,
    /// Keys of a sidecar, for every map that has no other value.
    defaults: toml::Table,
    markers: Roles,
    properties: PropertyNames,
    pub units: Vec<UnitRoutes>,
    severity: BTreeMap<Kind, Grade>,
    ignore: Vec<Ignore>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Grade {
    Error,
    Warning,
    Note,
    Off,
}

/// Findings that match all of what is given.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ignore {
    kind: Option<Kind>,
    level: Option<String>,
    marker: Option<String>,
    at: Option<Tile>,
}

impl Project {
    /// The nearest one at or above a file or folder, within its repository. Else an empty one.
    pub(super) fn around(path: &Path) -> Result<Self, FileError> {
        let Ok(path) = path.canonicalize() else { return Ok(Self::default()) };
        for folder in path.ancestors() {
            let file = folder.join(FILE_NAME);
            if file.is_file()
                && let Some(project) = Self::read(file)?
            {
                return Ok(project);
            }
            if folder.join(".git").exists() {
                break;
            }
        }
        Ok(Self::default())
    }

    /// Nothing for a native level that happens to have the name.
    fn read(file: PathBuf) -> Result<Option<Self>, FileError> {
        let text = files::read_text(&file)?;
        let fault = |error| FileError::from_toml(&file, &text, &error);
        if toml::from_str::<toml::Table>(&text).map_err(fault)?.contains_key("map") {
            return Ok(None);
        }
        let project: Self = toml::from_str(&text).map_err(fault)?;
        let is_blank =
            |it: &Ignore| (it.kind, &it.level, &it.marker, it.at) == (None, &None, &None, None);
        if project.ignore.iter().any(is_blank) {
            return Err(FileError::new(
                &file,
                "an `ignore` needs a `kind`, `level`, `marker` or `at`",
            ));
        }
        Ok(Some(Self { file: Some(file), ..project }))
    }

    pub(super) fn options(&self, import: &ImportArgs) -> ImportOptions {
        let defaults = self.file.clone().filter(|_| !self.defaults.is_empty());
        let conventions = Conventions {
            walls: self.walls.clone(),
            defaults: defaults.map(|file| (file, self.defaults.to_string())),
            markers: self.markers.clone(),
            properties: self.properties.clone(),
        };
        ImportOptions { conventions: Arc::new(conventions), ..import.options() }
    }

    pub(super) fn baseline(&self) -> Option<PathBuf> {
        Some(self.file.as_ref()?.with_file_name(self.baseline.as_ref()?))
    }

    pub(super) fn skips(&self, path: &Path) -> bool {
        self.skip.iter().any(|pattern| self.is_meant(pattern, path))
    }

    /// Whether `pattern` fits the name of `path`, or its path from the project or a folder of that.
    fn is_meant(&self, pattern: &str, path: &Path) -> bool {
        let whole = self.file.as_ref().map(|file| files::relative(path, file)).unwrap_or_default();
        let mut names = Path::new(&whole).ancestors().chain(path.file_name().map(Path::new));
        names.any(|name| fits(pattern.trim_end_matches('/'), &name.to_string_lossy()))
    }

    /// How grave each case is on a level of `file`, or that it is ignored.
    pub(super) fn sieve(
        &self,
        file: &Path,
        level: Option<&Level>,
    ) -> impl Fn(&Case) -> Option<Severity> {
        let is_here = |name: &String| {
            level.is_some_and(|it| fits(name, &it.name)) || self.is_meant(name, file)
        };
        let own: Vec<_> =
            self.ignore.iter().filter(|it| it.level.as_ref().is_none_or(is_here)).collect();
        move |case| {
            let is_ignored = own.iter().any(|ignore| {
                ignore.kind.is_none_or(|kind| kind == case.kind)
                    && ignore.at.is_none_or(|at| Some(at) == case.anchor)
                    && ignore.marker.as_ref().is_none_or(|name| fits(name, &case.subject))
            });
            match self.severity.get(&case.kind) {
                _ if is_ignored => None,
                None => Some(case.severity),
                Some(Grade::Error) => Some(Severity::Error),
                Some(Grade::Warning) => Some(Severity::Warning),
                Some(Grade::Note) => Some(Severity::Note),
                Some(Grade::Off) => None,
            }
        }
    }
}

/// Whether `name` is `pattern` in any letter case, with anything for each `*`.
fn fits(pattern: &str, name: &str) -> bool {
    let (pattern, name) = (pattern.to_lowercase(), name.to_lowercase());
    let parts: Vec<_> = pattern.split('*').collect();
    let [first, middle @ .., last] = &parts[..] else { return pattern == name };
    let inner = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    inner
        .and_then(|inner| {
            middle.iter().try_fold(inner, |rest, part| Some(rest.split_once(part)?.1))
        })
        .is_some()
}
