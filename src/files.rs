//! Reading and writing users' files, with errors that say where.

use std::{
    fmt::{self, Display},
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// The largest file that is read, in bytes.
const MAX_BYTES: u64 = 128 << 20;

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
            cause: cause.to_string(),
            wall_choices: Vec::new(),
        }
    }

    pub(crate) fn at(file: &Path, line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }

    /// The error of the TOML parser on `text`, with its line.
    pub(crate) fn from_toml(file: &Path, text: &str, error: &toml::de::Error) -> Self {
        let line = error.span().map(|span| line_at(text, span.start));
        Self { line, ..Self::new(file, in_plain_words(error.message().trim())) }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.file.display(), self.cause),
            None => write!(f, "{}: {}", self.file.display(), self.cause),
        }
    }
}

/// A parser's message without the name of a Rust type at its end.
pub(crate) fn in_plain_words(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once("expected ") else { return message.into() };
    let expected = match expected {
        "f32" | "f64" => "a number",
        "i32" | "i64" => "a whole number",
        "u8" => "a whole number up to 255",
        "u32" | "u64" | "usize" => "a whole number from 0 up",
        other => other,
    };
    format!("{found}expected {expected}")
}

/// The bytes of a file. One past the size limit is refused unread.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe states no length, so the limit also holds while reading.
        if file.metadata()?.len() > MAX_BYTES
            || file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES
        {
            let limit = MAX_BYTES >> 20;
            return Err(io::Error::other(format!("the file is past the limit of {limit} MiB")));
        }
        Ok(bytes)
    };
    read().map_err(|error| FileError::new(path, error))
}

/// The text of a file, as [`decode`] gives it.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    decode(path, &read_bytes(path)?)
}

/// UTF-8, or UTF-16 with a byte order mark, as text whose lines end in `\n`.
pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let fault = if malformed { char::REPLACEMENT_CHARACTER } else { '\0' };
    match text.find(fault) {
        Some(offset) => {
            let cause = "this is not UTF-8 text; if it is a text file, save it again as UTF-8";
            Err(FileError::at(path, line_at(&text, offset), cause))
        }
        None => Ok(text),
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Writes a file whole or not at all: a reader, or a crash, never meets half of it.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    // Through a symbolic link, it is the link's target that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // A pipe or a device cannot be swapped for a file.
        Ok(old) if !old.is_file() => fs::write(&target, contents),
        old => replace(&target, contents.as_ref(), old.ok().map(|old| old.permissions())),
    };
    written.map_err(|error| FileError::new(path, format!("cannot be written: {error}")))
}

fn replace(target: &Path, contents: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(contents)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Whether two paths lead to one existing file.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}
