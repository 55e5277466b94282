//! Reading and writing users' files, with errors that say where.
//!
//! Whatever a user names as an output goes through the [`Guard`], which decides what may be replaced.

mod error;
mod guard;
mod read;
mod write;

use std::path::Path;

pub use error::FileError;
pub(crate) use error::printable;
#[cfg(feature = "game")]
pub(crate) use guard::is_replay;
pub(crate) use guard::{Guard, Output, PICTURE_STAMP, SARIF_OPENING, is_own_output};
pub(crate) use read::{
    MAX_BYTES, decode, line_at, note_input, peek, read_bytes, read_text, require_size,
};
pub(crate) use write::write;

/// Whether two paths lead to one existing file, by whatever links.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    // Comparing opens both, which would wait for ever on a pipe.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The way to `file` from the folder of `other`, with `/` between its parts. Neither need exist.
pub(crate) fn relative(file: &Path, other: &Path) -> String {
    let whole = |path: &Path| {
        write::folder_of(path).canonicalize().unwrap_or_else(|_| path.with_file_name(""))
    };
    let (to, from) = (whole(file).join(file.file_name().unwrap_or_default()), whole(other));
    let shared = to.iter().zip(&from).take_while(|(one, other)| one == other).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    up.chain(to.iter().skip(shared).map(|part| part.to_string_lossy()))
        .collect::<Vec<_>>()
        .join("/")
}
