//! The grid that is on show: as tiles when near, as one image when far.

mod cells;
mod chunks;

mod material;
mod overlay;
mod overview;
mod plants;
#[cfg(test)]
mod tests;
mod tilemaps;

use bevy::{platform::collections::HashSet, prelude::*};
pub(crate) use overlay::Overlay;
pub(crate) use overview::Thumbnail;

use crate::app::screen::Phase;
use crate::grid::{Corners, Grid, Terrain, Tile};

pub(crate) fn plugin(app: &mut App) {
    let present = (chunks::stream, overview::repaint, overlay::upload, forget_changes);
    app.init_resource::<Board>()
        .init_resource::<Thumbnail>()
        .init_resource::<chunks::Chunks>()
        .add_systems(Startup, overview::spawn)
        .add_systems(Update, present.chain().in_set(Phase::Present));
}

/// What the tilemap and the minimap show. It is a picture: changing it changes no crowd.
#[derive(Resource)]
pub(crate) struct Board {
    grid: Grid,
    corners: Corners,
    /// The open tiles that bear a tree all the same.
    groves: HashSet<Tile>,
    changes: Changes,
    revision: u64,
}

/// What must be drawn again.
enum Changes {
    Tiles(Vec<Tile>),
    Everything,
}

impl Default for Board {
    fn default() -> Self {
        let grid = Grid::new(1, 1, Terrain::Wall).expect("one tile is a grid");
        Self {
            grid,
            corners: Corners::default(),
            groves: default(),
            changes: Changes::Everything,
            revision: 0,
        }
    }
}

impl Board {
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn corners(&self) -> Corners {
        self.corners
    }

    /// A number that grows whenever the board changes.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Shows another grid, and leaves the view where it is. Only what differs is drawn again.
    pub(crate) fn show(&mut self, grid: &Grid, corners: Corners) {
        if (grid.width(), grid.height()) == (self.grid.width(), self.grid.height()) {
            grid.tiles().for_each(|tile| self.set(tile, grid.terrain(tile)));
        } else {
            self.changes = Changes::Everything;
        }
        self.grid.clone_from(grid);
        self.revision += 1;
        self.set_corners(corners);
        self.plant(HashSet::new());
    }

    /// Grows woods on these tiles, whatever their terrain, until another grid is shown.
    pub(crate) fn plant(&mut self, groves: HashSet<Tile>) {
        if self.groves != groves {
            (self.groves, self.changes) = (groves, Changes::Everything);
        }
    }

    pub(crate) fn set(&mut self, tile: Tile, terrain: Terrain) {
        let differs = self.grid.set(tile, terrain);
        self.revision += u64::from(differs);
        if differs && let Changes::Tiles(tiles) = &mut self.changes {
            tiles.push(tile);
            if tiles.len() > self.grid.area() / 8 {
                self.changes = Changes::Everything;
            }
        }
    }

    /// Under the permissive rules, corners are drawn chamfered.
    pub(crate) fn set_corners(&mut self, corners: Corners) {
        if self.corners != corners {
            (self.corners, self.changes) = (corners, Changes::Everything);
            self.revision += 1;
        }
    }
}

fn forget_changes(mut board: ResMut<Board>) {
    board.bypass_change_detection().changes = Changes::Tiles(Vec::new());
}
