//! Writes levels, and says what a format cannot hold.

use std::path::{Path, PathBuf};

use super::{ImportOptions, Level, LevelError, format::Format, moving_ai, png, rows};
use crate::{files, grid::Corners};

impl Level {
    /// Writes the level whole or not at all, in the format that the extension names, and lists
    /// what that format could not hold. An existing native file keeps its comments.
    ///
    /// It refuses to replace any file that an imported level was read from.
    pub fn save(&self, file: impl AsRef<Path>) -> Result<Vec<String>, LevelError> {
        let file = file.as_ref();
        if self.source.is_imported && self.files().iter().any(|own| files::is_same(own, file)) {
            return Err(LevelError::new(
                file,
                "this is the imported original; choose another name",
            ));
        }
        let (bytes, losses) = self.encode(file)?;
        files::write(file, bytes).map(|()| losses)
    }

    /// What [`Level::save`] would list, without writing anything.
    #[cfg(feature = "game")]
    pub(crate) fn losses_in(&self, file: impl AsRef<Path>) -> Result<Vec<String>, LevelError> {
        self.encode(file.as_ref()).map(|(_, losses)| losses)
    }

    fn encode(&self, file: &Path) -> Result<(Vec<u8>, Vec<String>), LevelError> {
        let bytes = match Format::of(file)? {
            Format::Native => return Ok((self.native_text(file)?.into_bytes(), Vec::new())),
            Format::Text => rows::write(self).into_bytes(),
            Format::MovingAi => moving_ai::write(&self.grid).into_bytes(),
            Format::Png => png::write(self),
            Format::Tmx | Format::TiledJson | Format::Ldtk => {
                let cause = "this format is only read; write .toml, .txt, .map or .png";
                return Err(LevelError::new(file, cause));
            }
        };
        let options = ImportOptions { walls: Some("dark".into()), level: None };
        let losses = self.losses(&Self::from_bytes_with(file, &bytes, &options)?);
        Ok((bytes, losses))
    }

    /// The text for `file`, built on what that holds now, or else on the level's own native file.
    fn native_text(&self, file: &Path) -> Result<String, LevelError> {
        let own = self.files().first().filter(|own| Format::of(own) == Ok(Format::Native));
        let Some(base) = [Some(file), own.map(PathBuf::as_path)]
            .into_iter()
            .flatten()
            .find(|base| base.is_file())
        else {
            return Ok(self.to_toml());
        };
        let bytes = files::read_bytes(base)?;
        let text = files::decode(base, &bytes).and_then(|old| self.to_toml_over(base, &old));
        match text {
            Ok(text) if bytes.windows(2).any(|pair| pair == b"\r\n") => {
                Ok(text.replace('\n', "\r\n"))
            }
            Ok(text) => Ok(text),
            Err(_) if base != file => Ok(self.to_toml()),
            Err(error) => {
                let cause =
                    format!("not replaced, as it is no level that can be read: {}", error.cause);
                Err(LevelError { cause, ..error })
            }
        }
    }

    /// What is missing from `copy`, this level written and read again.
    fn losses(&self, copy: &Self) -> Vec<String> {
        let changed =
            self.grid.tiles().filter(|&tile| self.grid.terrain(tile) != copy.grid.terrain(tile));
        let ends: std::collections::HashSet<_> =
            copy.markers.iter().map(|marker| marker.at).collect();
        let is_kept = |marker: &&super::Marker| {
            let is_end = marker.is_goal() || self.start_marker() == Some(marker);
            is_end && marker.team.is_none() && ends.contains(&marker.at)
        };
        let counted = [
            (changed.count(), "the cost of", "tile"),
            (self.markers.len() - self.markers.iter().filter(is_kept).count(), "", "marker"),
            (self.grid.links().len(), "", "link"),
            (self.expectations.len(), "", "expectation"),
        ];
        let counted = counted.into_iter().filter(|entry| entry.0 > 0).map(|(count, lead, noun)| {
            let plural = if count == 1 { "" } else { "s" };
            format!("{lead} {count} {noun}{plural}").trim().to_owned()
        });
        let single = [
            (self.corners != Corners::default(), "the corner rule"),
            (!self.sizes.is_empty(), "the unit sizes"),
            (!self.description.is_empty(), "the description"),
            (self.source.art.is_some(), "the art"),
        ];
        counted
            .chain(single.into_iter().filter(|entry| entry.0).map(|entry| entry.1.into()))
            .collect()
    }
}
