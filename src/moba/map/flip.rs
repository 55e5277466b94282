//! How red's half of a map is made from blue's.
//!
//! A search breaks ties by the compass, which would favour one end of a symmetric map. So whatever
//! is laid out for red is worked out on the flipped map, where red stands as blue does on the real one.

use glam::{IVec2, Mat2};

use crate::{
    grid::{Grid, Link, Terrain, Tile},
    level::Level,
};

/// A half turn, or a mirror across, down or along a diagonal. Done twice, it changes nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flip(Mat2);

impl Flip {
    /// Blue's view.
    pub const NONE: Self = Self(Mat2::IDENTITY);

    const ALL: [[f32; 4]; 5] = [
        [-1.0, 0.0, 0.0, 1.0],
        [1.0, 0.0, 0.0, -1.0],
        [0.0, 1.0, 1.0, 0.0],
        [0.0, -1.0, -1.0, 0.0],
        [-1.0, 0.0, 0.0, -1.0],
    ];

    /// Of the flips that swap the cores, the one that lays most markers and tiles on their like.
    pub fn of(level: &Level, [blue, red]: [Tile; 2]) -> Self {
        let image = |flip: Self, tile| {
            let offset = flip.turn(offset(blue, tile));
            red.offset(offset.x, offset.y)
        };
        let flaws = |&flip: &Self| {
            let Level { grid, markers, .. } = level;
            let has_twin = |at| markers.iter().any(|twin| twin.at == image(flip, at));
            let differs = |&tile: &Tile| grid.terrain(tile) != grid.terrain(image(flip, tile));
            markers.iter().filter(|marker| !has_twin(marker.at)).count()
                + grid.tiles().filter(differs).count()
        };
        let all = Self::ALL.iter().map(|matrix| Self(Mat2::from_cols_array(matrix)));
        let swapping = all.filter(|&flip| image(flip, red) == blue);
        swapping.min_by_key(flaws).expect("a half turn swaps any two tiles")
    }

    /// Where a tile of `grid` lies on the flipped grid.
    pub fn tile(self, grid: &Grid, tile: Tile) -> Tile {
        let corner = self.turn(IVec2::new(grid.width() - 1, grid.height() - 1)).min(IVec2::ZERO);
        (self.turn(IVec2::new(tile.x, tile.y)) - corner).to_array().into()
    }

    pub fn grid(self, grid: &Grid) -> Grid {
        let size = self.turn(IVec2::new(grid.width(), grid.height())).abs().as_usizevec2();
        let mut flipped = Grid::new(size.x, size.y, Terrain::Wall).expect("it is as large");
        grid.tiles().for_each(|tile| _ = flipped.set(self.tile(grid, tile), grid.terrain(tile)));
        for &link in grid.links() {
            let [from, to] = [link.from, link.to].map(|end| self.tile(grid, end));
            flipped.add_link(Link { from, to, ..link }).expect("it was a link before");
        }
        flipped
    }

    pub fn is_mirror(self) -> bool {
        self.0.determinant() < 0.0
    }

    pub fn turn(self, offset: IVec2) -> IVec2 {
        (self.0 * offset.as_vec2()).as_ivec2()
    }
}

pub(super) fn offset(from: Tile, to: Tile) -> IVec2 {
    IVec2::new(to.x - from.x, to.y - from.y)
}
