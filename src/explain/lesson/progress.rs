//! Which pages a learner has done, and the names that pages go by outside the program.

use std::{collections::BTreeSet, path::Path};

use serde::{Deserialize, Serialize};

use super::{FILES, Lesson};
use crate::files::{self, FileError};

const VERSION: u32 = 1;

/// A lesson and one of its pages, each counted from 0.
pub(crate) type Place = (usize, usize);

/// Such as `terrain/2`. Unlike its number, it stays when lessons are added.
pub(crate) fn name_of((lesson, page): Place) -> String {
    format!("{}/{}", FILES[lesson].0, page + 1)
}

/// Takes what [`name_of`] gives, with or without the page, and a lesson's number for its name.
pub(crate) fn place_named(name: &str) -> Option<Place> {
    let (lesson, page) = name.split_once('/').unwrap_or((name, "1"));
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let lesson = FILES.iter().position(|file| file.0 == lesson).or(index(lesson))?;
    let pages = Lesson::all().get(lesson)?.pages.len();
    Some((lesson, index(page).filter(|&page| page < pages)?))
}

/// The pages whose tasks have been done. Names that no lesson has are kept for the release that has.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    version: u32,
    done: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, done: BTreeSet::new() }
    }
}

impl Progress {
    pub(crate) fn parse(file: &Path, text: &str) -> Result<Self, FileError> {
        let progress: Self =
            toml::from_str(text).map_err(|error| FileError::from_toml(file, text, &error))?;
        let line = files::line_at(text, text.find("version").unwrap_or(0));
        match progress.version {
            VERSION => Ok(progress),
            other => {
                Err(FileError::at(file, line, format!("this is version {other}, not {VERSION}")))
            }
        }
    }

    pub(crate) fn to_toml(&self) -> String {
        toml::to_string(self).expect("a number and a list of names are TOML")
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.done.is_empty()
    }

    /// Tells whether that is news.
    pub(crate) fn add(&mut self, place: Place) -> bool {
        self.done.insert(name_of(place))
    }

    pub(crate) fn add_all(&mut self, other: Self) {
        self.done.extend(other.done);
    }

    pub(crate) fn first_undone(&self, lesson: usize) -> Option<Place> {
        let mut places = (0..Lesson::all()[lesson].pages.len()).map(|page| (lesson, page));
        places.find(|&place| !self.done.contains(&name_of(place)))
    }
}
