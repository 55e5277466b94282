//! The grid that is on show: as tiles when near, as one image when far.

mod cells;
mod chunks;
mod links;
mod material;
mod overlay;
mod overview;
mod plants;
mod tilemaps;

use bevy::prelude::*;
pub(super) use overlay::Overlay;
pub(super) use overview::Thumbnail;

use super::Phase;
use crate::{
    crowd::Crowd,
    grid::{Corners, Grid, Terrain, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let present = (chunks::stream, overview::repaint, overlay::upload, forget_changes);
    app.init_resource::<Board>()
        .init_resource::<Thumbnail>()
        .init_resource::<chunks::Chunks>()
        .add_systems(Startup, overview::spawn)
        .add_systems(Update, links::draw.in_set(Phase::Draw))
        .add_systems(Update, present.chain().in_set(Phase::Present));
}

/// What the tilemap and the minimap show. It is a picture: changing it changes no crowd.
#[derive(Resource)]
pub(super) struct Board {
    grid: Grid,
    corners: Corners,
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
        Self { grid, corners: Corners::default(), changes: Changes::Everything, revision: 0 }
    }
}

impl Board {
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn corners(&self) -> Corners {
        self.corners
    }

    /// A number that grows whenever the board changes.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// Shows another grid, and leaves the view where it is. Only what differs is drawn again.
    pub(super) fn show(&mut self, grid: &Grid, corners: Corners) {
        if (grid.width(), grid.height()) == (self.grid.width(), self.grid.height()) {
            grid.tiles().for_each(|tile| self.set(tile, grid.terrain(tile)));
        } else {
            self.changes = Changes::Everything;
        }
        self.grid.clone_from(grid);
        self.revision += 1;
        self.set_corners(corners);
    }

    pub(super) fn set(&mut self, tile: Tile, terrain: Terrain) {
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
    pub(super) fn set_corners(&mut self, corners: Corners) {
        if self.corners != corners {
            (self.corners, self.changes) = (corners, Changes::Everything);
            self.revision += 1;
        }
    }

    /// Catches up with what a crowd changed. Call it after every tick.
    pub(super) fn follow(&mut self, crowd: &Crowd) {
        for &tile in crowd.changed_tiles() {
            self.set(tile, crowd.grid().terrain(tile));
        }
        self.set_corners(crowd.corners());
    }
}

fn forget_changes(mut board: ResMut<Board>) {
    board.bypass_change_detection().changes = Changes::Tiles(Vec::new());
}
