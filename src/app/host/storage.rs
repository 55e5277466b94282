//! Small files that last from one run to the next: in a folder, or in the browser's storage.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::Host;
use crate::app::ui::Notices;
use crate::files::{self, FileError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trouble {
    /// Saving over it would lose what the player typed, or what a later release wrote.
    Unreadable,
    /// The player has been told, and need not be at each change.
    Unwritable,
}

impl Host {
    /// What is kept under `name`. If `parse` refuses it, that is said, and it is never replaced.
    pub(crate) fn load<T>(
        &mut self,
        name: &'static str,
        notices: &mut Notices,
        parse: impl FnOnce(&Path, &str) -> Result<T, FileError>,
    ) -> Option<T> {
        let (file, remedy, text) = match self.page() {
            Some(page) => (name.into(), "this site's data is cleared", Ok(page.load(name)?)),
            None => {
                let file = self.file(name).filter(|file| file.exists())?;
                (file.clone(), "that is mended", files::read_text(&file))
            }
        };
        let warn = |error: &FileError| {
            self.troubles.insert(name, Trouble::Unreadable);
            notices.warn(format!("{error}. Until {remedy}, nothing is saved over it."));
        };
        text.and_then(|text| parse(&file, &text)).inspect_err(warn).ok()
    }

    /// Keeps `text` under `name`, or with `None` nothing.
    pub(crate) fn keep(&mut self, name: &'static str, text: Option<&str>, notices: &mut Notices) {
        if self.troubles.get(name) == Some(&Trouble::Unreadable) {
            return;
        }
        let kept = match (self.page(), self.file(name)) {
            (Some(page), _) => page.keep(name, text),
            (None, Some(file)) => put(&file, text).map_err(|error| error.to_string()),
            (None, None) => Ok(()),
        };
        match kept {
            Ok(()) => _ = self.troubles.remove(name),
            Err(_) if self.troubles.insert(name, Trouble::Unwritable).is_some() => {}
            Err(cause) => notices.warn(cause),
        }
    }

    fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }
}

fn put(file: &Path, text: Option<&str>) -> Result<(), FileError> {
    let Some(text) = text else {
        let error = fs::remove_file(file).err().filter(|it| it.kind() != io::ErrorKind::NotFound);
        return error.map_or(Ok(()), |error| Err(FileError::new(file, error)));
    };
    // If the folder cannot be made, writing says so.
    _ = file.parent().map(fs::create_dir_all);
    files::write(file, text)
}
