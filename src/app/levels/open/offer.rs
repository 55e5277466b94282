//! From a handful of files to the level or the replay that they are.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::Question;
use crate::app::Start;
use crate::files::{self, FileError};
use crate::level::{ImportOptions, Level, folder::tidy};
use crate::replay::Replay;
use crate::world::{self, Plan};

/// Files that came together, such as a map with its tilesets, or a game's folder.
#[derive(Message)]
pub(super) struct Offer {
    files: Vec<PathBuf>,
    /// It holds their contents, where there is no file system to read them from.
    options: ImportOptions,
}

/// One file to open, with all that has been chosen about it.
#[derive(Message, Clone)]
pub(super) struct Request {
    pub file: PathBuf,
    pub options: ImportOptions,
    /// Whether to do without the files that it refers to and that are absent.
    pub makes_do: bool,
}

impl Offer {
    pub(super) fn on_disk(files: Vec<PathBuf>) -> Self {
        Self { files, options: default() }
    }

    pub(super) fn in_memory(contents: Vec<(PathBuf, Vec<u8>)>) -> Self {
        let files = contents.iter().map(|(file, _)| tidy(file)).collect();
        let supply = |options: ImportOptions, (file, bytes)| options.with_file(file, bytes);
        Self { files, options: contents.into_iter().fold(default(), supply) }
    }

    pub(super) fn holds_any(&self, wanted: &[PathBuf]) -> bool {
        let is_wanted = |file: &PathBuf| wanted.iter().any(|it| it.file_name() == file.file_name());
        self.options.files.keys().any(is_wanted)
    }

    /// One for each file that could be meant, and at least one.
    pub(super) fn requests(self) -> Result<Vec<Request>, FileError> {
        let mut files = match &self.files[..] {
            [only] => Plan::of(only, &|_| false)?.map_or(self.files, |plan| plan.files),
            all => world::levels_among(all, |file| {
                contents(file, &self.options).ok().map(Cow::into_owned)
            }),
        };
        files.sort();
        let request = |file| Request { file, options: self.options.clone(), makes_do: false };
        match files.is_empty() {
            true => Err(FileError::new(Path::new("These files"), "there is no level among them")),
            false => Ok(files.into_iter().map(request).collect()),
        }
    }
}

impl Request {
    /// With each of some more files, wherever the map expects one of its name.
    pub(super) fn helped_by(&self, offer: &Offer) -> Self {
        let mut options = self.options.clone();
        for (file, bytes) in offer.options.files.iter() {
            options = options.with_file(file.file_name().unwrap_or_default(), bytes);
        }
        Self { options, ..self.clone() }
    }

    /// What to show, or else what to ask first.
    pub(super) fn open(self) -> Result<Start, Box<Question>> {
        if let Some(replay) = self.replay() {
            return replay.map(Start::Watch).map_err(|error| Question::bad_file(error).into());
        }
        let (levels, absent) = Level::open_listing_absent(&self.file, &self.options);
        Err(Box::new(match levels {
            _ if !absent.is_empty() && !self.makes_do => Question::Absent(self, absent),
            Ok(mut levels) if levels.len() == 1 => return Ok(Start::Dropped(levels.remove(0))),
            Ok(levels) => Question::Level(self, levels),
            Err(error) if error.wall_choices.is_empty() => Question::bad_file(error),
            Err(error) => Question::Walls(self, error.wall_choices),
        }))
    }

    /// Nothing, if it is not meant as one.
    fn replay(&self) -> Option<Result<Replay, FileError>> {
        let file = &self.file;
        file.extension().filter(|extension| extension.eq_ignore_ascii_case("json"))?;
        let bytes = contents(file, &self.options).ok().filter(|bytes| files::is_replay(bytes))?;
        let replay = files::decode(file, &bytes).and_then(|text| Replay::parse(file, &text));
        Some(replay.and_then(|mut replay| match replay.filmed_ending() {
            Ok(Some(_)) => Ok(replay),
            Ok(None) => {
                Err(FileError::new(file, "it has no footage; use `footwork replay --watch`"))
            }
            Err(cause) => Err(FileError::new(file, cause)),
        }))
    }
}

fn contents<'a>(file: &Path, options: &'a ImportOptions) -> Result<Cow<'a, [u8]>, FileError> {
    let supplied = options.files.get(file).map(|bytes| Ok(Cow::from(&**bytes)));
    supplied.unwrap_or_else(|| files::peek(file).map(Cow::from))
}
