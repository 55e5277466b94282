//! Writes levels.

use std::path::Path;

use super::{
    ImportOptions, Level, LevelError, folder::Folder, format::Format, moving_ai, open, png, rows,
    sidecar,
};
use crate::files;

impl Level {
    /// Writes the level whole or not at all, in the format that the extension names, and lists
    /// what that format could not hold. An existing native file keeps its comments.
    ///
    /// It refuses to write a file that could not be opened again, and to replace any file that an
    /// imported level was read from.
    pub fn save(&self, file: impl AsRef<Path>) -> Result<Vec<String>, LevelError> {
        let file = file.as_ref();
        if self.source.is_imported && self.files().iter().any(|own| files::is_same(own, file)) {
            let cause = "this is the imported original; choose another name";
            return Err(LevelError::new(file, cause));
        }
        let (bytes, losses) = self.encode(file, file.is_file().then_some(file))?;
        files::write(file, bytes).map(|()| losses)
    }

    /// Its name, as a file's would be spelt.
    pub(crate) fn file_stem(&self) -> String {
        let words = self.name.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect();
        if words.is_empty() { "level".into() } else { words.join("-") }
    }

    /// What [`Level::save`] would list, without writing anything.
    pub(crate) fn losses_in(&self, file: impl AsRef<Path>) -> Result<Vec<String>, LevelError> {
        let file = file.as_ref();
        self.encode(file, file.is_file().then_some(file)).map(|(_, losses)| losses)
    }

    /// The bytes for `file`, and what they do not hold. A native file keeps the comments of `old`,
    /// or else those of the level's own file.
    pub(crate) fn encode(
        &self,
        file: &Path,
        old: Option<&Path>,
    ) -> Result<(Vec<u8>, Vec<String>), LevelError> {
        let format = Format::of(file)?;
        let bytes = match format {
            Format::Native if sidecar::is_one(file) => {
                let cause = "this name is for the file beside a map; choose another name";
                return Err(LevelError::new(file, cause));
            }
            Format::Native => self.native_text(old)?.into_bytes(),
            Format::Text => rows::write(self).into_bytes(),
            Format::MovingAi => moving_ai::write(&self.grid).into_bytes(),
            Format::Png => png::write(self),
            _ => {
                let cause = "this format is only read; write .toml, .txt, .map or .png";
                return Err(LevelError::new(file, cause));
            }
        };
        let copy = reopen(file, &bytes).map_err(|error| {
            LevelError::new(
                file,
                format!("not written, as it would not open again: {}", error.cause),
            )
        })?;
        Ok((bytes, if format == Format::Native { Vec::new() } else { self.losses(&copy) }))
    }

    fn native_text(&self, old: Option<&Path>) -> Result<String, LevelError> {
        if let Some(old) = old {
            return self.text_over(old).map_err(|error| {
                let cause =
                    format!("not replaced, as it is no level that can be read: {}", error.cause);
                LevelError { cause, ..error }
            });
        }
        let own = self.files().first();
        let own = own.filter(|own| own.is_file() && Format::of(own) == Ok(Format::Native));
        Ok(own.and_then(|own| self.text_over(own).ok()).unwrap_or_else(|| self.to_toml()))
    }

    fn text_over(&self, old: &Path) -> Result<String, LevelError> {
        let bytes = files::read_bytes(old)?;
        let text = self.to_toml_over(old, &files::decode(old, &bytes)?)?;
        let has_returns = bytes.windows(2).any(|pair| pair == b"\r\n");
        Ok(if has_returns { text.replace('\n', "\r\n") } else { text })
    }
}

/// The level that opening `file` would give if it held `bytes`, with the sidecar that it has now.
fn reopen(file: &Path, bytes: &[u8]) -> Result<Level, LevelError> {
    files::require_size(file, bytes.len() as u64)?;
    let levels =
        open::read(file, bytes, None, &ImportOptions::default(), &mut Folder::around(file));
    levels.map(|mut levels| levels.swap_remove(0))
}
