//! Who has the right to which tile.

use glam::Vec2;

use super::UnitId;
use crate::grid::{Grid, Size, Tile};

/// The square of tiles that a unit covers when it stands on `tile`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub tile: Tile,
    pub size: Size,
}

impl Spot {
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.size.footprint(self.tile)
    }

    pub fn centre(self) -> Vec2 {
        self.size.centre_on(self.tile)
    }

    /// The fewest straight steps that would take one spot clear of the other.
    pub fn depth_in(self, other: Self) -> i32 {
        let along = |own: i32, others: i32| {
            (own + self.size.side() - others).min(others + other.size.side() - own)
        };
        along(self.tile.x, other.tile.x).min(along(self.tile.y, other.tile.y)).max(0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.depth_in(other) > 0
    }
}

/// The owner of each tile.
pub(super) struct Claims {
    width: i32,
    height: i32,
    owners: Vec<Option<UnitId>>,
}

impl Claims {
    pub fn new(grid: &Grid) -> Self {
        Self { width: grid.width(), height: grid.height(), owners: vec![None; grid.area()] }
    }

    pub fn owner(&self, tile: Tile) -> Option<UnitId> {
        let inside = (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y);
        if inside { self.owners[self.index(tile)] } else { None }
    }

    /// The owner of each claimed tile of `spot`, other than `asker`.
    pub fn others_on(&self, spot: Spot, asker: UnitId) -> impl Iterator<Item = UnitId> {
        spot.tiles().filter_map(|tile| self.owner(tile)).filter(move |&owner| owner != asker)
    }

    pub fn is_free_for(&self, spot: Spot, asker: UnitId) -> bool {
        self.others_on(spot, asker).next().is_none()
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        spot.tiles().all(|tile| self.owner(tile).is_none())
    }

    pub fn set(&mut self, spot: Spot, owner: Option<UnitId>) {
        for tile in spot.tiles() {
            let index = self.index(tile);
            self.owners[index] = owner;
        }
    }

    fn index(&self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x) as usize
    }
}
