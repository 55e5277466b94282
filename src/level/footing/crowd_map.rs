//! A footing as a crowd takes it, where units have bodies and keep out of each other's way.

use super::{Fineness, Footing, raster::euler_number};
use crate::{
    crowd::{Crowd, UnitSpec},
    grid::{Corners, Grid, Link, Mover, Size, Terrain, TerrainCosts, Tile, WalkMap},
    level::Level,
};

/// The ground for a crowd of players, in cells.
#[derive(Clone)]
pub(crate) struct CrowdMap {
    pub grid: Grid,
    pub corners: Corners,
    /// The cells along the side of a tile.
    pub scale: i32,
    pub size: Size,
    /// Where a unit stands on the level's start.
    #[cfg_attr(not(feature = "game"), allow(dead_code))]
    pub start: Option<Tile>,
    speed: f32,
}

impl Footing {
    /// A map on which a unit gets to the same places. `level` is what the footing was made from.
    pub(crate) fn for_crowds(&self, level: &Level) -> CrowdMap {
        let (cells, mover) = (self.grid(level), self.map.mover());
        let speed = self.player.speed as f32 * self.scale as f32;
        let (scale, start) = (self.scale, level.start_marker().and_then(|it| self.stand(it)));
        let of = |(grid, size): (Grid, Size)| {
            let inset = if scale == 1 { 0 } else { size.side() / 2 };
            let start = start.map(|cell| cell.offset(-inset, -inset));
            CrowdMap { grid, corners: mover.corners, scale, size, start, speed }
        };
        let ways =
            |map: &WalkMap| euler_number(cells.width(), cells.height(), |it| map.is_open(it));
        // A unit is as large as it can be without a way opening for it that the player has not.
        let widest = (self.player.width as f32 * self.scale as f32) as u8;
        let sizes =
            (3..=widest).rev().filter(|side| side % 2 == 1 && self.scale > 1).filter_map(Size::new);
        let mut tries = sizes.map(|size| (self.widened(level, size), size));
        let same = tries.find(|(grid, size)| {
            ways(&WalkMap::new(grid, Mover::new(mover.corners, *size))) == ways(&self.map)
        });
        of(same.unwrap_or_else(|| (cells.clone(), mover.size)))
    }

    /// The cells that a unit of `size` covers from all that are open to its centre.
    fn widened(&self, level: &Level, size: Size) -> Grid {
        let (cells, bare, half) = (self.grid(level), level.bare_grid(), size.side() / 2);
        let mut grid = cells.clone();
        for cell in cells.tiles().filter(|&it| self.map.is_open(it) && !self.map.is_roomy(it)) {
            for part in size.footprint(cell.offset(-half, -half)) {
                let terrain = Some(bare.terrain(self.tile_of(part))).filter(|it| it.is_open());
                grid.set(part, terrain.unwrap_or(Terrain::GROUND));
            }
        }
        grid.retain_links(|_| false);
        for &link in cells.links().iter().filter(|it| self.map.link_cost(it.from, it.to).is_some())
        {
            let [from, to] = [link.from, link.to].map(|end| end.offset(-half, -half));
            _ = grid.add_link(Link { from, to, ..link });
        }
        grid
    }
}

impl CrowdMap {
    /// For playing `level`.
    pub(crate) fn of(level: &Level) -> Self {
        let costs = TerrainCosts::WALKER;
        Footing::build(level, level.corners, Size::ONE, costs, Fineness::ForBodies)
            .for_crowds(level)
    }

    /// The cells of a tile of the level.
    pub(crate) fn cells_in(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        super::cells_in(tile, self.scale)
    }

    /// With nobody on it yet.
    pub(crate) fn crowd(&self) -> Crowd {
        Crowd::new(self.grid.clone(), self.corners)
    }

    /// A unit of the player's size and speed.
    pub(crate) fn player(&self, place: Tile) -> UnitSpec {
        UnitSpec { size: self.size, speed: self.speed, ..UnitSpec::at(place) }
    }
}
