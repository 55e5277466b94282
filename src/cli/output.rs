//! What every command prints: results on stdout, progress on stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub(super) fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

/// Prints one JSON value on a line.
pub(super) fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(serde_json::to_string(value)?)
}

/// A bar that shows only on a terminal, and clears itself when dropped.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    ProgressBar::new(length).with_finish(ProgressFinish::AndClear)
}
