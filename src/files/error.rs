//! What went wrong with a file, in words that are safe to show.

use std::{
    fmt::{self, Display},
    path::{Path, PathBuf},
};

use super::line_at;

/// Why a file could not be read or written. It prints as `level.txt, line 3: the cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct FileError {
    /// The file at fault.
    pub file: PathBuf,
    /// The line at fault, counted from 1, where there is one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
    /// The values of `--walls` that would get past it, each with a description.
    pub(crate) wall_choices: Vec<(String, String)>,
}

impl FileError {
    pub(crate) fn new(file: &Path, cause: impl Display) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            cause: in_plain_words(&cause.to_string()),
            wall_choices: Vec::new(),
        }
    }

    pub(crate) fn at(file: &Path, line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }

    /// The error of the TOML parser on `text`, with its line.
    pub(crate) fn from_toml(file: &Path, text: &str, error: &toml::de::Error) -> Self {
        let line = error.span().map(|span| line_at(text, span.start));
        Self { line, ..Self::new(file, error.message().trim()) }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{line}: {}", self.file.display(), self.cause)))
    }
}

/// `text` with each character spelled out that could steer a terminal, turn writing round, or begin
/// a line, so that no name can pass for a message.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let turns = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || turns {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// A parser's message, with what it expected in a designer's words rather than Rust's.
fn in_plain_words(message: &str) -> String {
    let Some((found, rest)) = message.rsplit_once(", expected ") else { return message.into() };
    let (expected, place) = rest.split_at(rest.find(" at line ").unwrap_or(rest.len()));
    let expected = match *expected.split(' ').collect::<Vec<_>>() {
        ["f32" | "f64"] => "a number".into(),
        ["i8" | "i16" | "i32" | "i64"] => "a whole number".into(),
        ["u8"] => "a whole number up to 255".into(),
        ["u16"] => "a whole number up to 65535".into(),
        ["u32" | "u64" | "usize"] => "a whole number from 0 up".into(),
        ["a", "sequence"] | ["tuple", ..] => "a list".into(),
        ["a" | "an", "tuple" | "array", "of", _, length] => format!("a list of {length}"),
        ["a", "sequence", "of", length, ..] => format!("a list of {length}"),
        ["a", "map"] | ["struct", ..] | [_, "tagged", "enum", ..] => "keys with values".into(),
        ["enum", ..] | ["variant" | "field", "identifier"] => "a name".into(),
        _ => expected.to_owned(),
    };
    let found = found.replace("type: sequence", "type: list").replace("type: map", "type: table");
    format!("{}, expected {expected}{place}", found.replace("unknown variant", "unknown value"))
}
