//! Finds a level by name, and hands its file to the right reader.

use std::{path::Path, sync::Arc};

use super::{
    Level, LevelError, Marker, Recipe,
    conventions::Conventions,
    folder::{Folder, Supplied, tidy},
    format::Format,
    import, moving_ai, native, png, rows, sidecar,
};
use crate::{files, grid::Grid};

/// Choices about a file that does not speak for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// What marks walls in an imported map, as `--walls` takes it.
    pub walls: Option<String>,
    /// Which level of an LDtk project to open, by name or by number from 1.
    pub level: Option<String>,
    pub(crate) files: Supplied,
    /// Whether a project opens without its levels that cannot be read. Its first then names them.
    pub(crate) skips_broken: bool,
    pub(crate) conventions: Arc<Conventions>,
}

impl ImportOptions {
    /// Supplies a file that the map refers to, such as a tileset, a template or an image. `name`
    /// starts from the same folder as the name of the map. For a map in memory, a name without a
    /// folder serves wherever the map expects a file of that name.
    ///
    /// ```
    /// use footwork::{grid::Tile, level::{ImportOptions, Level}};
    ///
    /// let map = br#"<map width="2" height="1" tilewidth="8" tileheight="8">
    ///     <tileset firstgid="1" source="../tiles.tsx"/>
    ///     <layer><data encoding="csv">0,1</data></layer></map>"#;
    /// let tiles = br#"<tileset><tile id="0" type="wall"/></tileset>"#;
    ///
    /// let options = ImportOptions::default().with_file("tiles.tsx", tiles);
    /// let level = Level::from_bytes_with("maps/hall.tmx", map, &options)?;
    /// assert!(!level.grid.terrain(Tile::new(1, 0)).is_open());
    /// # Ok::<(), footwork::level::LevelError>(())
    /// ```
    #[must_use]
    pub fn with_file(mut self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        Arc::make_mut(&mut self.files).insert(tidy(name.as_ref()), bytes.as_ref().into());
        self
    }
}

impl Level {
    /// The most markers that a file may place.
    pub(super) const MAX_MARKERS: usize = 100_000;

    /// Opens a file in the format that its extension names, a built-in level such as `maze`, or a
    /// [`Recipe`] such as `caves:7`.
    pub fn open(name: impl AsRef<Path>) -> Result<Self, LevelError> {
        Self::open_with(name, &ImportOptions::default())
    }

    /// Like [`Level::open`]. Of several levels in one file it gives the chosen one, or the first.
    pub fn open_with(name: impl AsRef<Path>, options: &ImportOptions) -> Result<Self, LevelError> {
        Self::open_all(name, options).map(first)
    }

    /// Like [`Level::open_with`], but gives every level in the file unless one is chosen.
    pub fn open_all(
        name: impl AsRef<Path>,
        options: &ImportOptions,
    ) -> Result<Vec<Self>, LevelError> {
        Self::open_older(name.as_ref(), None, options)
    }

    /// Like [`Level::open_all`]. Without a sidecar of its own, it takes that of its `newer` version.
    pub(crate) fn open_older(
        path: &Path,
        newer: Option<&Path>,
        options: &ImportOptions,
    ) -> Result<Vec<Self>, LevelError> {
        let name = path.to_string_lossy();
        if path.is_file() || path.extension().is_some() {
            return read(
                path,
                &files::read_bytes(path)?,
                newer,
                options,
                &mut Folder::around(path),
            );
        }
        let level = if name.contains(':') {
            name.parse::<Recipe>().map_err(|cause| LevelError::new(path, cause))?.generate()
        } else {
            Self::built_in(&name).ok_or_else(|| {
                let names = Self::built_in_names().collect::<Vec<_>>().join(", ");
                let cause = if path.is_dir() {
                    "this is a folder, which only `check` takes; give one of its levels".into()
                } else {
                    format!("no such level; give a file, a seed like caves:7, or one of: {names}")
                };
                LevelError::new(path, cause)
            })?
        };
        Ok(vec![level])
    }

    /// Reads a file's contents without touching the file system. Its name gives the format.
    pub fn from_bytes(file_name: impl AsRef<Path>, bytes: &[u8]) -> Result<Self, LevelError> {
        Self::from_bytes_with(file_name, bytes, &ImportOptions::default())
    }

    /// Like [`Level::from_bytes`], with choices.
    pub fn from_bytes_with(
        file_name: impl AsRef<Path>,
        bytes: &[u8],
        options: &ImportOptions,
    ) -> Result<Self, LevelError> {
        read(file_name.as_ref(), bytes, None, options, &mut Folder::absent()).map(first)
    }

    /// Every level in a file that is supplied or on disk, and the files that it refers to in vain.
    #[cfg(feature = "game")]
    pub(crate) fn open_listing_absent(
        file: &Path,
        options: &ImportOptions,
    ) -> (Result<Vec<Self>, LevelError>, Vec<std::path::PathBuf>) {
        let (bytes, mut folder) = match options.files.get(file) {
            Some(bytes) => (Ok(bytes.clone()), Folder::absent()),
            None => (files::read_bytes(file).map(Arc::from), Folder::around(file)),
        };
        (bytes.and_then(|bytes| read(file, &bytes, None, options, &mut folder)), folder.absent)
    }

    pub(super) fn named_after(file: &Path, grid: Grid) -> Self {
        Self::new(file.file_stem().unwrap_or_default().to_string_lossy(), grid)
    }
}

fn first(mut levels: Vec<Level>) -> Level {
    let count = levels.len();
    let mut level = levels.swap_remove(0);
    if count > 1 {
        let note = format!("opened `{}`, the first of {count} levels; --level picks", level.name);
        level.source.notes.push(note);
    }
    level
}

/// Gives at least one level.
pub(super) fn read(
    file: &Path,
    bytes: &[u8],
    newer: Option<&Path>,
    options: &ImportOptions,
    folder: &mut Folder,
) -> Result<Vec<Level>, LevelError> {
    let format = Format::of(file)?;
    folder.supplied = options.files.clone();
    folder.broken = (options.skips_broken && options.level.is_none()).then(Vec::new);
    let sidecar = sidecar::read(file, newer, folder)?;
    let walls = options.walls.as_deref().or(sidecar.as_ref().and_then(native::Document::walls));
    let text = || files::decode(file, bytes);
    let mut levels = match format {
        Format::Text => vec![rows::read(file, rows::of(&text()?, 1), &rows::Legend::new())?],
        Format::MovingAi => vec![moving_ai::read(file, &text()?)?],
        Format::Native => vec![native::read(file, &text()?)?],
        Format::Png => vec![png::read(file, bytes, walls)?],
        Format::Tmx | Format::TiledJson | Format::Ldtk | Format::Csv => {
            let walls = walls.or(options.conventions.walls.as_deref());
            import::read(format, file, &text()?, walls, folder)?
        }
    };
    if format != Format::Native {
        options.conventions.add_defaults(&mut levels)?;
    }
    if let Some(sidecar) = sidecar {
        sidecar.add_to(&mut levels)?;
    }
    options.conventions.apply(&mut levels);
    levels[0].source.broken = folder.broken.take().unwrap_or_default();
    let has_several = levels.len() + levels[0].source.broken.len() > 1;
    let files = Arc::<[_]>::from(folder.wanted());
    for level in &mut levels {
        level.source.files = files.clone();
        let own_name = has_several.then(|| level.name.clone());
        level.source.options = ImportOptions { level: own_name, ..options.clone() };
        if level.source.site.is_some() {
            level.source.notes.insert(1, import::on_ends(level, file));
        }
        note_rival_starts(level);
    }
    match &options.level {
        Some(wanted) => Ok(vec![choose(levels, wanted).map_err(|why| LevelError::new(file, why))?]),
        None => Ok(levels),
    }
}

fn note_rival_starts(level: &mut Level) {
    let is_start = |marker: &&Marker| marker.name == Marker::START && marker.team.is_none();
    let count = level.markers.iter().filter(is_start).count();
    if let Some(start) = level.start().filter(|_| count > 1) {
        level.source.notes.push(format!("there are {count} starts; the one at {start} is used"));
    }
}

fn choose(mut levels: Vec<Level>, wanted: &str) -> Result<Level, String> {
    let by_name = levels.iter().position(|level| level.name.eq_ignore_ascii_case(wanted));
    let by_number = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match by_name.or(by_number).filter(|&index| index < levels.len()) {
        Some(index) => Ok(levels.swap_remove(index)),
        None => {
            let names: Vec<_> = levels.iter().map(|level| level.name.as_str()).collect();
            Err(format!("there is no level `{wanted}` in it, only: {}", names.join(", ")))
        }
    }
}
