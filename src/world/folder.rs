//! Tells the levels in a game's folder from all else that is kept there.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Plan, tiled};
use crate::{
    files,
    level::{Level, LevelError, folder::tidy, format::Format, sidecar},
};

/// Folders of copies and of other people's files.
const FOREIGN: [&str; 3] = ["backups", "node_modules", "target"];

/// Adds the levels in `root` and below to `plan`.
pub(super) fn gather(root: &Path, skips: &dyn Fn(&Path) -> bool, plan: &mut Plan) {
    let (mut pending, mut doubtful) = (vec![root.to_owned()], Vec::new());
    while let Some(folder) = pending.pop() {
        let entries = list(&folder).unwrap_or_else(|error| {
            plan.world.unread.push((folder.clone(), error));
            Vec::new()
        });
        for path in entries.into_iter().filter(|path| !skips(path)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with('.') || sidecar::is_one(&path) || name == "footwork.toml" {
                continue;
            }
            match Format::of(&path) {
                // A link to a folder could lead in a circle.
                _ if path.is_dir() => pending.extend(
                    (!path.is_symlink() && !FOREIGN.contains(&&*name)).then(|| path.clone()),
                ),
                // A pipe would never end. A link to nothing is an absent map.
                _ if path.exists() && !path.is_file() => {}
                _ if tiled::is_world(&path) => match tiled::read(&path) {
                    Ok(layout) => plan.add_layout(layout),
                    Err(error) => plan.world.unread.push((path, error)),
                },
                Ok(format) if is_level(&path, format) => plan.files.push(path),
                Ok(_) if files::is_own_output(&path) => {}
                Ok(Format::Png | Format::Csv) => doubtful.push(path),
                Ok(_) => plan.world.passed_over.push(path),
                Err(_) => {}
            }
        }
        let strays = sidecar::strays(&folder).into_iter().filter(|stray| !skips(&stray.file));
        plan.world.unread.extend(strays.map(|stray| (tidy(&stray.file), stray)));
    }
    // Beside other levels, pictures and tables are the game's art and data.
    if plan.files.is_empty() { &mut plan.files } else { &mut plan.world.passed_over }
        .extend(doubtful);
}

pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, LevelError> {
    let entries =
        fs::read_dir(Path::new(".").join(folder)).map_err(|it| LevelError::new(folder, it))?;
    let mut paths: Vec<_> =
        entries.flatten().map(|it| tidy(&folder.join(it.file_name()))).collect();
    paths.sort();
    Ok(paths)
}

/// Whether a file is meant as a level, though it may be a broken one.
fn is_level(file: &Path, format: Format) -> bool {
    format != Format::Native && file.with_extension(Level::SIDECAR_EXTENSION).is_file()
        || looks_like_a_level(file, format, || files::peek(file).ok())
}

/// The levels among files that were handed over together, of which `peek` gives the contents.
#[cfg(feature = "game")]
pub(crate) fn levels_among(
    files: &[PathBuf],
    peek: impl Fn(&Path) -> Option<Vec<u8>>,
) -> Vec<PathBuf> {
    let formats = files.iter().filter_map(|file| Some((file, Format::of(file).ok()?)));
    let (sure, mut doubtful): (Vec<_>, Vec<_>) = (formats.filter(|it| !sidecar::is_one(it.0)))
        .partition(|&(file, format)| looks_like_a_level(file, format, || peek(file)));
    doubtful.retain(|it| matches!(it.1, Format::Png | Format::Csv));
    if sure.is_empty() { doubtful } else { sure }.into_iter().map(|it| it.0.clone()).collect()
}

fn looks_like_a_level(file: &Path, format: Format, peek: impl Fn() -> Option<Vec<u8>>) -> bool {
    let is_json = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let looks = |right: fn(&str) -> bool| {
        let text = |bytes: Vec<u8>| encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        peek().map(text).is_none_or(|text| right(&text))
    };
    match format {
        Format::Png | Format::Csv => false,
        Format::Text => looks(|text| {
            let tiles = text.chars().filter(|&symbol| ".,%#~SG".contains(symbol)).count();
            2 * tiles > text.chars().filter(|symbol| !symbol.is_whitespace()).count()
        }),
        Format::MovingAi => looks(|text| text.to_lowercase().contains("octile")),
        Format::Native => looks(|text| {
            text.lines().any(|line| line.split('=').next().is_some_and(|key| key.trim() == "map"))
        }),
        Format::TiledJson if is_json => looks(|text| {
            let has = |key: &str| text.contains(&format!("\"{key}\""));
            has("layers") && (has("tilewidth") || has("orientation") || has("defs") || has("data"))
        }),
        _ => true,
    }
}
