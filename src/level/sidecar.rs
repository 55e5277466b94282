//! The file beside a map, which holds what the map's own format cannot.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{Level, LevelError, folder::Folder, format::Format, native::Document};

impl Level {
    /// How the name of the file beside an imported map ends.
    pub(crate) const SIDECAR_EXTENSION: &str = "footwork.toml";
}

/// Where the sidecar of `map` would be. A native level has none.
pub(super) fn of(map: &Path) -> Option<PathBuf> {
    let takes_one = Format::of(map).is_ok_and(|format| format != Format::Native);
    takes_one.then(|| map.with_extension(Level::SIDECAR_EXTENSION))
}

/// Whether `file` is named like a sidecar, in any letter case.
pub(crate) fn is_one(file: &Path) -> bool {
    file.to_string_lossy().to_lowercase().ends_with(&format!(".{}", Level::SIDECAR_EXTENSION))
}

/// The sidecar of `map`, or failing that the one of its `newer` version.
pub(super) fn read(
    map: &Path,
    newer: Option<&Path>,
    folder: &mut Folder,
) -> Result<Option<Document>, LevelError> {
    let Some(own) = of(map) else { return Ok(None) };
    let borrowed = newer.and_then(of).filter(|_| !folder.holds(&own));
    let file = borrowed.as_ref().unwrap_or(&own);
    let mut document = match folder.read_text(file) {
        Ok(text) => Document::parse(file, &text)?,
        Err(error) if folder.holds(file) => return Err(error),
        Err(_) => return Ok(None),
    };
    document.is_borrowed = borrowed.is_some();
    Ok(Some(document))
}

/// The sidecars in `folder` that no map reads. Their promises would go unchecked.
pub(crate) fn strays(folder: &Path) -> Vec<LevelError> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| folder.join(entry.file_name())).collect();
    files.sort();
    // The file system decides whether letter case matters.
    let on_disk = |file: &Path| fs::canonicalize(file).ok();
    let read: HashSet<_> = files.iter().filter_map(|map| on_disk(&of(map)?)).collect();
    let is_stray =
        |file: &&PathBuf| is_one(file) && on_disk(file).is_none_or(|it| !read.contains(&it));
    let stray = |file: &PathBuf| {
        let stem = |file: &Path| file.file_prefix().map(|stem| stem.to_ascii_lowercase());
        let mut maps = files.iter().filter(|map| Format::of(map).is_ok() && !is_one(map));
        let advice = match maps.find(|map| stem(map) == stem(file)).map(|map| (map, of(map))) {
            Some((_, Some(name))) => format!("rename it to {}", name.display()),
            Some((map, None)) => format!("move its keys into {}", map.display()),
            None => "name it after its map, or remove it".into(),
        };
        LevelError::new(file, format!("no map reads this file; {advice}"))
    };
    files.iter().filter(is_stray).map(stray).collect()
}
