//! Levels and their files.
//!
//! A [`Level`] is a [`Grid`] with named places on it. It comes from a file, from the binary's own
//! collection, or from a seed.
//!
//! ```
//! use footwork::{grid::Tile, level::Level};
//!
//! let level = Level::from_bytes("hall.txt", b"S.#.\n...G")?;
//! assert_eq!(level.start(), Some(Tile::new(0, 0)));
//!
//! let error = Level::from_bytes("hall.txt", b"S.#.\n..G").unwrap_err();
//! assert_eq!(error.to_string(), "hall.txt, line 2: this row has 3 tiles, but the first has 4");
//! # Ok::<(), footwork::level::LevelError>(())
//! ```

pub(crate) mod art;
mod budget;
mod built_in;
pub(crate) mod conventions;
pub(crate) mod details;
mod expectation;
pub(crate) mod extent;
pub(crate) mod fixtures;
pub(crate) mod folder;
mod footing;
pub(crate) mod format;
mod generate;
mod import;
mod losses;
mod marker;
mod moving_ai;
mod native;
mod open;
pub(crate) mod outline;
mod player;
mod png;
mod rows;
mod save;
pub(crate) mod sidecar;
pub(crate) mod sides;
mod unit_kind;
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the window watches"))]
pub(crate) mod watcher;

use std::{path::PathBuf, sync::Arc};

pub(crate) use conventions::Warp;
pub(crate) use expectation::{Expectation, Place};
pub(crate) use footing::{CrowdMap, Footing};
pub use generate::Recipe;
#[cfg(feature = "game")]
pub(crate) use generate::Style;
pub use marker::Marker;
pub(crate) use marker::{Role, one_or_more};
pub use open::ImportOptions;
pub use unit_kind::{UnitKind, UnknownKind};

pub use crate::files::FileError as LevelError;
use crate::grid::{Corners, Grid, Size, Tile};

/// A map, with all that a designer has said about it.
///
/// Two levels are equal when their contents are, wherever they were read from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The title.
    pub name: String,
    /// One line for a menu, or nothing.
    pub description: String,
    /// The terrain and the links. A wall that does not keep to the grid blocks the tiles whose
    /// centres it covers, and a fence those that it runs through.
    pub grid: Grid,
    /// The corner rule that it was made for.
    pub corners: Corners,
    /// The unit sizes that must be able to get around, besides size one.
    pub sizes: Vec<Size>,
    /// The kinds of unit that it names. [`Level::all_kinds`] adds the built-in ones.
    pub kinds: Vec<UnitKind>,
    /// The named places.
    pub markers: Vec<Marker>,
    /// What `footwork check` must find true.
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) player: player::Player,
    pub(crate) fixtures: fixtures::Fixtures,
    pub(crate) source: Source,
}

/// How a level was read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// The levels of one project share them.
    pub files: Arc<[PathBuf]>,
    pub notes: Vec<String>,
    /// What could not be read, and may have mattered.
    pub unread: Vec<String>,
    /// The files of its project's other levels that could not be read.
    pub broken: Vec<(PathBuf, LevelError)>,
    /// Where the player comes in from other maps, when it is checked as part of a world.
    pub entrances: Vec<Tile>,
    pub site: Option<details::Site>,
    /// Whether it is another editor's file, which is never written to.
    pub is_imported: bool,
    pub art: Option<Arc<art::Art>>,
    /// What reads this very level from its file again.
    pub options: ImportOptions,
}

impl PartialEq for Source {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Level {
    /// A level with no markers, under the default corner rule.
    pub fn new(name: impl Into<String>, grid: Grid) -> Self {
        Self {
            name: name.into(),
            description: String::new(),
            grid,
            corners: Corners::default(),
            sizes: Vec::new(),
            kinds: Vec::new(),
            markers: Vec::new(),
            expectations: Vec::new(),
            player: player::Player::default(),
            fixtures: fixtures::Fixtures::default(),
            source: Source::default(),
        }
    }

    /// Where the player begins: the marker named `start`, or else one named like `player` or
    /// `spawn`.
    pub fn start(&self) -> Option<Tile> {
        self.start_marker().map(|marker| marker.at)
    }

    pub(crate) fn start_marker(&self) -> Option<&Marker> {
        let ranked = self.markers.iter().filter_map(|marker| Some((marker.start_rank()?, marker)));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, marker)| marker)
    }

    /// The tiles of the markers named `goal`, `exit` or `finish`.
    pub fn goals(&self) -> Vec<Tile> {
        self.markers.iter().filter(|marker| marker.is_goal()).map(|marker| marker.at).collect()
    }

    /// Gives `role` to the markers of this name alone, and tells whether there are any.
    fn cast(&mut self, name: &str, role: Role) -> bool {
        let is_known = self.markers.iter().any(|marker| marker.answers_to(name));
        for marker in self.markers.iter_mut().filter(|_| is_known) {
            let has_it =
                if role == Role::Goal { marker.is_goal() } else { marker.start_rank().is_some() };
            if has_it != marker.answers_to(name) {
                marker.role = Some(if has_it { Role::Plain } else { role });
            }
        }
        is_known
    }

    /// The teams that markers belong to, in the order they first appear.
    pub(crate) fn teams(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        let teams = self.markers.iter().filter_map(|marker| marker.team.as_deref());
        teams.filter(|&team| seen.insert(team)).collect()
    }

    /// The files to watch for hot reload: the level's own first, then all that reading it looked
    /// for, present or not. Empty for a level that came from no file.
    pub fn files(&self) -> &[PathBuf] {
        &self.source.files
    }

    /// What a user should be told about how the file was read, such as which rule found the walls.
    pub fn notes(&self) -> &[String] {
        &self.source.notes
    }
}
