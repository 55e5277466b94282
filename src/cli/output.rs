//! What every command prints: results on stdout, progress on stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::files;

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub(super) fn print(line: impl Display) -> io::Result<()> {
    unless_reader_left(writeln!(io::stdout().lock(), "{line}"))
}

/// A reader that leaves early, as `head` does, must not change the exit code.
pub(super) fn unless_reader_left(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(|it| if it.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(it) })
}

/// Says something on stderr. Unlike `eprintln!`, it survives a full disk and a name's controls.
pub(super) fn say(message: impl Display) {
    _ = writeln!(io::stderr().lock(), "{}", files::printable(&message.to_string()));
}

/// Prints one JSON value on a line.
pub(super) fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(serde_json::to_string(value)?)
}

/// A bar that shows only on a terminal, and clears itself when dropped.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    ProgressBar::new(length).with_finish(ProgressFinish::AndClear)
}
