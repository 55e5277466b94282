//! Gives a level another size.

use crate::grid::{Grid, GridError, Link, Terrain, Tile};
use crate::level::{Level, Place};

/// Where the old map lies along one axis of the new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Middle,
    End,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Start, Self::Middle, Self::End];

    fn shift(self, old: i32, new: u16) -> i32 {
        (i32::from(new) - old) * self as i32 / 2
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Resize {
    pub width: u16,
    pub height: u16,
    /// Across, then down.
    pub anchor: [Side; 2],
    /// What covers the tiles that are added.
    pub terrain: Terrain,
}

impl Resize {
    /// One that changes nothing yet.
    pub fn of(grid: &Grid) -> Self {
        let (width, height) = (grid.width() as u16, grid.height() as u16);
        Self { width, height, anchor: [Side::Start; 2], terrain: Terrain::GROUND }
    }

    /// How many markers and how many links would fall off the map.
    pub fn losses(&self, level: &Level) -> (usize, usize) {
        let is_lost = |tile| {
            let Tile { x, y } = self.moved(&level.grid, tile);
            !(0..self.width.into()).contains(&x) || !(0..self.height.into()).contains(&y)
        };
        let markers = level.markers.iter().filter(|marker| is_lost(marker.at));
        let links = level.grid.links().iter().filter(|link| is_lost(link.from) || is_lost(link.to));
        (markers.count(), links.count())
    }

    /// Every expectation stays, so that `check` can say which of them the new size broke.
    pub fn apply(&self, level: &Level) -> Result<Level, GridError> {
        let (old, moved) = (&*level.bare_grid(), |tile| self.moved(&level.grid, tile));
        let mut grid = Grid::new(self.width.into(), self.height.into(), self.terrain)?;
        for tile in old.tiles() {
            grid.set(moved(tile), old.terrain(tile));
        }
        for link in old.links() {
            let link = Link { from: moved(link.from), to: moved(link.to), ..*link };
            if grid.contains(link.from) && grid.contains(link.to) {
                grid.add_link(link)?;
            }
        }
        let mut resized = level.clone();
        resized.markers.retain_mut(|marker| {
            marker.at = moved(marker.at);
            grid.contains(marker.at)
        });
        for expectation in &mut resized.expectations {
            let compared = expectation.same_as.iter_mut().flatten();
            for place in [&mut expectation.from, &mut expectation.to].into_iter().chain(compared) {
                if let Place::Tile(tile) = place {
                    *tile = moved(*tile);
                }
            }
        }
        if (grid.width(), grid.height()) != (old.width(), old.height()) {
            resized.source.art = None;
        }
        resized.rebase(grid, moved(Tile::new(0, 0)));
        Ok(resized)
    }

    fn moved(&self, old: &Grid, tile: Tile) -> Tile {
        let [across, down] = self.anchor;
        let (dx, dy) =
            (across.shift(old.width(), self.width), down.shift(old.height(), self.height));
        Tile::new(tile.x.saturating_add(dx), tile.y.saturating_add(dy))
    }
}
