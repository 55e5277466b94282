//! Writes a file whole or not at all: a reader, or a crash, never meets half of it.

use std::{
    fs::{self, File, Metadata},
    io::{self, Write},
    path::Path,
};

use super::FileError;

/// Replaces whatever is at `path`. A name that a user gave goes through the guard first.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    // Through a symbolic link, it is the link's target that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // A pipe or a device cannot be swapped for a file.
        Ok(old) if !old.is_file() => fs::write(&target, contents),
        old => without_interruption(|| replace(&target, contents.as_ref(), old.ok())),
    };
    written.map_err(|error| unwritable(path, &error))
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> FileError {
    // The error's own text may name the draft.
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder".into(),
        io::ErrorKind::Other => error.to_string(),
        kind => kind.to_string(),
    };
    FileError::new(path, format!("cannot be written: {cause}"))
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn replace(target: &Path, contents: &[u8], old: Option<Metadata>) -> io::Result<()> {
    let (drafts, folder) = (tempfile::Builder::new(), folder_of(target));
    let mut draft = match old {
        // It is private from its first moment, and then as readable as the old file.
        Some(old) => {
            let draft = drafts.tempfile_in(folder)?;
            inherit(draft.as_file(), &old).map(|()| draft)?
        }
        None => drafts.make_in(folder, |path| File::create_new(path))?,
    };
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

#[cfg(unix)]
fn inherit(draft: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    // What one group was allowed is not handed to another.
    let withheld = if fchown(draft, None, Some(old.gid())).is_ok() { 0 } else { 0o070 };
    draft.set_permissions(fs::Permissions::from_mode(old.mode() & !withheld))
}

#[cfg(not(unix))]
fn inherit(draft: &File, old: &Metadata) -> io::Result<()> {
    draft.set_permissions(old.permissions())
}

/// Makes Ctrl-C and its like wait until `work` has put its draft in place, or removed it.
#[cfg(unix)]
fn without_interruption(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow, Signal::*};
    let held = SigSet::from_iter([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ]);
    let before = held.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = work();
    before.thread_set_mask()?;
    result
}

#[cfg(not(unix))]
fn without_interruption(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    work()
}
