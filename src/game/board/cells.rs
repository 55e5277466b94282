//! Chooses pictures from `assets/tiles.png`.
//!
//! A picture, or cell, is centred on the point where four tiles meet, so sixteen of them give a
//! material every edge and corner that it can have. Materials lie on top of each other.

use crate::grid::{Corners, Grid, Terrain, Tile};

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Material {
    Sand,
    Grass,
    Mud,
    Water,
    Wall,
}

const COLUMNS: u32 = 16;
const ALL_FOUR: u32 = 0b1111;
/// The cell that darkens one whole tile.
pub(super) const HATCHING: u32 = 21 * COLUMNS;

impl Material {
    const TOP_DOWN: [Self; 5] = [Self::Wall, Self::Water, Self::Mud, Self::Grass, Self::Sand];

    fn of(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Wall => Self::Wall,
            Terrain::Water => Self::Water,
            Terrain::Open(cost) => match cost.get() {
                1 => Self::Sand,
                2 | 3 => Self::Grass,
                _ => Self::Mud,
            },
        }
    }

    fn first_row(self, chamfered: bool) -> u32 {
        3 * match self {
            Self::Water => 3 + u32::from(chamfered),
            Self::Wall => 5 + u32::from(chamfered),
            _ => self as u32,
        }
    }

    /// A bit for each of four tiles that is of this material, or hides some of it: it carries on
    /// underneath a higher neighbour, so that no sand shows between them.
    fn mask(self, four: [Self; 4]) -> u32 {
        let beside = |quarter: usize| four[quarter ^ 1] == self || four[quarter ^ 2] == self;
        let covers = |quarter: usize| {
            self == Self::Sand || four[quarter] == self || four[quarter] > self && beside(quarter)
        };
        (0..4).map(|quarter| u32::from(covers(quarter)) << quarter).sum()
    }
}

/// The cells that show at the top-left corner of `tile`, from the top down.
pub(super) fn at(
    grid: &Grid,
    corners: Corners,
    tile: Tile,
) -> impl Iterator<Item = (Material, u32)> {
    let four =
        [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|(dx, dy)| grid.terrain(tile.offset(dx, dy)));
    let chamfered = can_be_cut(four, corners);
    let (four, odd) = (four.map(Material::of), (tile.x + tile.y) as u32 % 2);
    let mut hidden = false;
    Material::TOP_DOWN.into_iter().filter_map(move |material| {
        let mask = if hidden { 0 } else { material.mask(four) };
        hidden |= mask == ALL_FOUR;
        let (row, column) =
            if mask == ALL_FOUR { (2, scatter(tile) % 8 * 2 + odd) } else { (odd, mask) };
        (mask != 0).then(|| (material, (material.first_row(chamfered) + row) * COLUMNS + column))
    })
}

/// Whether a diagonal step may pass through the point where these four tiles meet.
fn can_be_cut(four: [Terrain; 4], corners: Corners) -> bool {
    let [north_west, north_east, south_west, south_east] = four.map(Terrain::is_open);
    north_west && south_east && corners.allows(north_east, south_west)
        || north_east && south_west && corners.allows(north_west, south_east)
}

/// A number that looks random, and is the same for a tile every time.
fn scatter(tile: Tile) -> u32 {
    let mixed =
        (tile.x as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 20
}

#[cfg(test)]
mod tests {
    use super::*;

    fn middle_of(rows: [&str; 2], corners: Corners) -> Vec<(Material, u32)> {
        at(&Grid::from_rows(&rows).unwrap(), corners, Tile::new(1, 1)).collect()
    }

    fn is_chamfered(rows: [&str; 2], corners: Corners) -> bool {
        middle_of(rows, corners)[0].1 >= Material::Wall.first_row(true) * COLUMNS
    }

    #[test]
    fn a_corner_is_chamfered_only_where_the_rule_lets_a_unit_cut_it() {
        let chamfers = |rows| Corners::ALL.map(|corners| is_chamfered(rows, corners));
        assert_eq!(chamfers(["#.", ".."]), [false, true, true, false]);
        assert_eq!(chamfers(["#.", ".#"]), [false, false, true, false]);
        assert_eq!(chamfers(["#~", ".."]), [false; 4]);
    }

    #[test]
    fn no_sand_is_drawn_under_a_wall_that_stands_in_grass() {
        let cells = middle_of(["#,", ",,"], Corners::Never);
        let materials: Vec<_> = cells.iter().map(|cell| cell.0).collect();
        assert_eq!(materials, [Material::Wall, Material::Grass]);
    }
}
