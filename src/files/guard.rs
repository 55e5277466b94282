//! The one rule for what a command may write over.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    FileError, read,
    write::{self, unwritable},
};

/// The text chunk, as key and value, that comes first in every picture that Footwork draws.
pub(crate) const PICTURE_STAMP: (&str, &str) = ("Software", "Footwork");

/// How every SARIF report begins.
pub(crate) const SARIF_OPENING: &str = concat!(
    r#"{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","#,
    r#""runs":[{"tool":{"driver":{"name":"Footwork""#
);

/// Lets a command replace an empty file, or Footwork's own output. Anything else takes `--force`,
/// and a file that this process has read is never replaced.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Guard {
    /// Replace a file that is not Footwork's own picture, report, trace or replay
    #[arg(long)]
    pub force: bool,
}

/// A file that may be written.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    path: PathBuf,
    guard: Guard,
}

impl Guard {
    /// Finds out now whether `path` can be written, rather than after the work has been done.
    pub(crate) fn claim(self, path: &Path) -> Result<Output, FileError> {
        self.admit(path)?;
        if !path.exists() {
            tempfile::tempfile_in(write::folder_of(path)).map_err(|it| unwritable(path, &it))?;
        }
        Ok(Output { path: path.to_owned(), guard: self })
    }

    fn admit(self, path: &Path) -> Result<(), FileError> {
        let cause = if path.is_dir() {
            "this is a folder; name a file"
        } else if !path.is_file() {
            return Ok(());
        } else if read::is_input(path) {
            "this file is an input, and is never replaced; choose another name"
        } else if self.force || opening(path).is_ok_and(|it| it.is_empty() || is_own(&it)) {
            return Ok(());
        } else {
            "not replaced, as it is no picture, report, trace or replay of Footwork's; \
             choose another name, or give --force"
        };
        Err(FileError::new(path, cause))
    }
}

impl Output {
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Writes it whole or not at all. The rule is asked again, as a file may have appeared since.
    pub(crate) fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
        self.guard.admit(&self.path)?;
        write::write(&self.path, contents)
    }

    /// Opens it empty, for what is written bit by bit.
    pub(crate) fn stream(&self) -> Result<File, FileError> {
        self.guard.admit(&self.path)?;
        File::create(&self.path).map_err(|error| unwritable(&self.path, &error))
    }
}

/// Whether it is a picture, report, trace or replay that Footwork wrote.
pub(crate) fn is_own_output(path: &Path) -> bool {
    opening(path).is_ok_and(|opening| is_own(&opening))
}

fn opening(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut bytes).map(|_| bytes)
}

/// Whether a file that begins like this is output that Footwork wrote.
fn is_own(opening: &[u8]) -> bool {
    let text = String::from_utf8_lossy(opening);
    let stamp = format!("tEXt{}\0{}", PICTURE_STAMP.0, PICTURE_STAMP.1);
    let is_picture = opening.starts_with(b"\x89PNG") && text.contains(&stamp);
    let is_page =
        text.starts_with("<!doctype html>") && text.contains("<title>Footwork level check");
    let is_trace = text.starts_with(r#"{"tick_seconds":"#);
    let is_baseline =
        text.trim_start_matches(['{', '\r', '\n', ' ']).starts_with(r#""footwork_baseline""#);
    let is_report = is_page || is_baseline || text.starts_with(SARIF_OPENING);
    is_picture || is_report || is_trace || is_replay(opening)
}

/// Whether a file that begins like this is a replay.
pub(crate) fn is_replay(opening: &[u8]) -> bool {
    opening.strip_prefix(br#"{"version":"#).is_some_and(|rest| {
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        rest[digits..].starts_with(br#","ticks":"#)
    })
}
