//! The file formats, told apart by extension.

use std::path::Path;

use super::LevelError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    MovingAi,
    Native,
    Png,
    Tmx,
    TiledJson,
    Ldtk,
    Csv,
}

const EXTENSIONS: [(&str, Format); 9] = [
    ("toml", Format::Native),
    ("txt", Format::Text),
    ("map", Format::MovingAi),
    ("png", Format::Png),
    ("tmx", Format::Tmx),
    ("tmj", Format::TiledJson),
    ("json", Format::TiledJson),
    ("ldtk", Format::Ldtk),
    ("csv", Format::Csv),
];

impl Format {
    /// Whether `file` has one of Footwork's own formats, rather than another program's.
    pub(crate) fn is_own(file: &Path) -> bool {
        matches!(Self::of(file), Ok(Self::Native | Self::Text))
    }

    pub(crate) fn of(file: &Path) -> Result<Self, LevelError> {
        let extension = file.extension().unwrap_or_default();
        let known = EXTENSIONS.iter().find(|entry| extension.eq_ignore_ascii_case(entry.0));
        known.map(|entry| entry.1).ok_or_else(|| {
            let all = EXTENSIONS.map(|entry| entry.0).join(" .");
            LevelError::new(file, format!("the name of a level file ends in one of .{all}"))
        })
    }
}
