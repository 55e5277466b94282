//! What a tile looks like, which depends on its neighbours as well as on its terrain.

use bevy_egui::egui::Color32;

use crate::app::render::palette;
use crate::editing::shapes::tiles_between;
use crate::grid::{Grid, Terrain, Tile};

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Material {
    Sand,
    Grass,
    Mud,
    Water,
    /// Water with no shore beside it.
    Deeps,
    Wall,
    /// Wall with nothing but wall around it.
    Woods,
}

impl Material {
    pub(super) const ALL: [Self; 7] =
        [Self::Sand, Self::Grass, Self::Mud, Self::Water, Self::Deeps, Self::Wall, Self::Woods];

    pub(super) fn of(grid: &Grid, tile: Tile) -> Self {
        match grid.terrain(tile) {
            Terrain::Wall if around(grid, tile).all(|near| near == Terrain::Wall) => Self::Woods,
            Terrain::Wall => Self::Wall,
            Terrain::Water if around(grid, tile).any(Terrain::is_open) => Self::Water,
            Terrain::Water => Self::Deeps,
            Terrain::Open(cost) => match cost.get() {
                1 => Self::Sand,
                2 | 3 => Self::Grass,
                _ => Self::Mud,
            },
        }
    }

    /// Whether it is `base`, or always lies on that.
    pub(super) fn has(self, base: Self) -> bool {
        matches!(
            (self, base),
            (_, Self::Sand) | (Self::Deeps, Self::Water) | (Self::Woods, Self::Wall)
        ) || self == base
    }
}

/// One colour for the whole of a tile.
pub(super) fn colour(grid: &Grid, tile: Tile) -> Color32 {
    match Material::of(grid, tile) {
        Material::Deeps => palette::DEEPS,
        Material::Woods => palette::WOODS,
        _ => palette::terrain(grid.terrain(tile)),
    }
}

/// The terrain of a tile and of its eight neighbours.
pub(super) fn around(grid: &Grid, tile: Tile) -> impl Iterator<Item = Terrain> {
    tiles_between(tile.offset(-1, -1), tile.offset(1, 1)).map(|near| grid.terrain(near))
}
