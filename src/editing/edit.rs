//! One change to a level. Making it gives the change that takes it back.

use std::mem;

use crate::grid::{Link, Terrain, Tile};
use crate::level::{Level, Marker};

/// What a part of the level is to become.
pub enum Edit {
    Tiles(Vec<(Tile, Terrain)>),
    Markers(Vec<Marker>),
    Links(Vec<Link>),
    Everything(Box<Level>),
}

/// The part of a grid that must be drawn again.
#[derive(Debug, PartialEq)]
pub enum Touched {
    Tiles(Vec<Tile>),
    Everything,
}

impl Edit {
    pub fn paint(tiles: impl IntoIterator<Item = Tile>, terrain: Terrain) -> Self {
        Self::Tiles(tiles.into_iter().map(|tile| (tile, terrain)).collect())
    }

    /// Changes `level` and gives the opposite edit, or `None` if there was nothing to change.
    pub(super) fn make(self, level: &mut Level) -> Option<Self> {
        match self {
            Self::Tiles(mut tiles) => {
                tiles.retain_mut(|(tile, terrain)| {
                    let new = mem::replace(terrain, level.bare_terrain(*tile));
                    level.paint(*tile, new)
                });
                tiles.shrink_to_fit();
                (!tiles.is_empty()).then_some(Self::Tiles(tiles))
            }
            Self::Markers(markers) => (markers != level.markers)
                .then(|| Self::Markers(mem::replace(&mut level.markers, markers))),
            Self::Links(links) => {
                let old = level.grid.links().to_vec();
                level.grid.retain_links(|_| false);
                // The grid refuses a link that leads to its own tile, as one does when it is begun.
                links.into_iter().for_each(|link| _ = level.grid.add_link(link));
                (old != level.grid.links()).then_some(Self::Links(old))
            }
            Self::Everything(mut other) => {
                mem::swap(level, &mut other);
                (*level != *other).then_some(Self::Everything(other))
            }
        }
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Tiles(tiles) => size_of_val(tiles.as_slice()),
            Self::Markers(markers) => size_of_val(markers.as_slice()),
            Self::Links(links) => size_of_val(links.as_slice()),
            Self::Everything(level) => level.grid.area() * size_of::<Terrain>(),
        }
    }
}

impl Touched {
    pub(super) fn add(&mut self, edit: &Edit) {
        match (&mut *self, edit) {
            (Self::Tiles(touched), Edit::Tiles(tiles)) => {
                touched.extend(tiles.iter().map(|entry| entry.0));
            }
            (_, Edit::Links(_) | Edit::Everything(_)) => *self = Self::Everything,
            _ => {}
        }
    }
}
