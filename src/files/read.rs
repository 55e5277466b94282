//! Reads files, and remembers which, so that none of them is written over.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::{FileError, is_same};

/// The largest file that is read, in bytes.
pub(crate) const MAX_BYTES: u64 = 128 << 20;

/// Every input of this process so far.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Counts a file as an input without reading it, such as an image that a map names.
pub(crate) fn note_input(path: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
}

pub(super) fn is_input(path: &Path) -> bool {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|input| is_same(path, input))
}

/// The bytes of a file. One past the size limit is refused unread.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    note_input(path);
    peek(path)
}

/// Like [`read_bytes`], for a look at a file that may be no input at all.
pub(crate) fn peek(path: &Path) -> Result<Vec<u8>, FileError> {
    let fault = |error: io::Error| FileError::new(path, error);
    let (file, mut bytes) = (File::open(path).map_err(fault)?, Vec::new());
    require_size(path, file.metadata().map_err(fault)?.len())?;
    // A pipe states no length, so the limit also holds while reading.
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(fault)?;
    require_size(path, bytes.len() as u64).map(|()| bytes)
}

/// Refuses a file of more bytes than are read.
pub(crate) fn require_size(path: &Path, bytes: u64) -> Result<(), FileError> {
    let cause = || format!("the file is past the limit of {} MiB", MAX_BYTES >> 20);
    if bytes > MAX_BYTES { Err(FileError::new(path, cause())) } else { Ok(()) }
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
