//! Terrain with rounded edges, shores and raised walls.

use glam::Vec2;

use super::{Canvas, Colour};
use crate::grid::{Grid, Terrain, Tile};

/// With fewer pixels per tile than this, tiles are flat squares.
const DETAILED_SCALE: u32 = 6;
/// With this many, the grid shows.
const RULED_SCALE: u32 = 14;

impl Canvas {
    pub(super) fn draw_ground(&mut self, grid: &Grid) {
        for tile in grid.tiles() {
            if self.scale < DETAILED_SCALE {
                self.tint(tile, Colour::of(grid.terrain(tile)));
                continue;
            }
            let patch = Patch::around(grid, tile, self.pixels(1.0));
            let (scale, is_ruled) = (self.scale as i32, self.scale >= RULED_SCALE);
            for (x, y) in (0..scale).flat_map(|y| (0..scale).map(move |x| (x, y))) {
                let mut colour = patch.colour((Vec2::new(x as f32, y as f32) + 0.5) * patch.pixel);
                if is_ruled && (x == 0 || y == 0) && grid.terrain(tile).is_open() {
                    colour = colour.mix(Colour::INK, 0.06);
                }
                self.blend(tile.x * scale + x, tile.y * scale + y, colour);
            }
        }
    }
}

/// A tile and its eight neighbours.
struct Patch {
    terrain: [[Terrain; 3]; 3],
    /// The terrains among them, other than plain ground, from the lowest-lying up.
    kinds: Vec<Terrain>,
    /// The side of a pixel, in tiles.
    pixel: f32,
}

impl Patch {
    fn around(grid: &Grid, tile: Tile, pixel: f32) -> Self {
        let terrain =
            [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| grid.terrain(grid.clamp(tile.offset(dx, dy)))));
        let mut kinds = terrain.concat();
        kinds.retain(|&kind| kind != Terrain::GROUND);
        kinds.sort_by_key(|&kind| height(kind));
        kinds.dedup();
        Self { terrain, kinds, pixel }
    }

    /// The colour at a point of the middle tile.
    fn colour(&self, point: Vec2) -> Colour {
        self.kinds.iter().fold(Colour::SAND, |below, &kind| match kind {
            Terrain::Wall => self.wall(point, below),
            Terrain::Water => self.water(point, below),
            Terrain::Open(_) => self.meadow(point, below, kind),
        })
    }

    fn meadow(&self, point: Vec2, below: Colour, kind: Terrain) -> Colour {
        // It runs on under what lies higher, so that no sand shows in the seams.
        let covers = |other: Terrain| height(other) >= height(kind);
        let (own, joined) =
            (self.depth(point, 0.4, |other| other == kind), self.depth(point, 0.4, covers));
        let is_under = self.terrain[1][1] != kind && covers(self.terrain[1][1]) && own > -0.2;
        let depth = if is_under || self.terrain[1][1] == kind { own.max(joined) } else { own };
        let colour = Colour::of(kind).mix(Colour::INK, 0.12 * (1.0 - self.inside(depth - 0.07)));
        below.mix(colour, self.inside(depth))
    }

    fn water(&self, point: Vec2, below: Colour) -> Colour {
        let mut depth = self.depth(point, 0.4, |other| other == Terrain::Water);
        if !self.terrain[1][1].is_open() && depth > -0.2 {
            depth = depth.max(self.depth(point, 0.4, |other| !other.is_open()));
        }
        let shallows = Colour::WATER.mix(Colour::hex(0x7fd0d0), 0.7 - depth * 1.5);
        let colour = shallows.mix(Colour::WHITE, 0.65 * (1.0 - self.inside(depth - 0.07)));
        below.mix(colour, self.inside(depth))
    }

    fn wall(&self, point: Vec2, below: Colour) -> Colour {
        let depth =
            |dx, dy| self.depth(point + Vec2::new(dx, dy), 0.2, |other| other == Terrain::Wall);
        let shaded = below.mix(Colour::INK, 0.22 * self.inside(depth(-0.1, -0.2)));
        let top = Colour::WALL.mix(Colour::WHITE, 0.22 * (1.0 - self.inside(depth(0.0, -0.12))));
        let face = Colour::WALL.mix(Colour::INK, 0.45);
        let body = face.mix(top, self.inside(depth(0.0, 0.3)));
        let outlined = face.mix(Colour::INK, 0.4).mix(body, self.inside(depth(0.0, 0.0) - 0.05));
        shaded.mix(outlined, self.inside(depth(0.0, 0.0)))
    }

    /// How much of a pixel lies inside an edge that is `depth` away.
    fn inside(&self, depth: f32) -> f32 {
        (depth / self.pixel + 0.5).clamp(0.0, 1.0)
    }

    /// How far inside the terrain that `counts` a point is, or how far outside if negative, with
    /// corners of `radius`. The point may lie up to half a tile outside the middle tile.
    fn depth(&self, point: Vec2, radius: f32, counts: impl Fn(Terrain) -> bool) -> f32 {
        let (corner, cell) = (point.round(), point.floor());
        let own_cell = (cell + 1.0).as_uvec2();
        let far_cell = (2.0 * corner - cell).as_uvec2();
        let at = |x: u32, y: u32| counts(self.terrain[y as usize][x as usize]);
        let own = at(own_cell.x, own_cell.y);
        let differs = |x, y| at(x, y) != own;
        let gap = (point - corner).abs();
        let depth = match (differs(far_cell.x, own_cell.y), differs(own_cell.x, far_cell.y)) {
            (true, true) if gap.max_element() < radius && differs(far_cell.x, far_cell.y) => {
                radius - (radius - gap).length()
            }
            (true, true) => gap.min_element(),
            (true, false) | (false, true) if !differs(far_cell.x, far_cell.y) => {
                // The edge beside this tile ends here, and curves away.
                let (across, along) =
                    if differs(far_cell.x, own_cell.y) { (gap.x, gap.y) } else { (gap.y, gap.x) };
                Vec2::new(across + radius, (radius - along).max(0.0)).length() - radius
            }
            (true, false) => gap.x,
            (false, true) => gap.y,
            (false, false) if differs(far_cell.x, far_cell.y) => (gap + radius).length() - radius,
            (false, false) => 0.5,
        };
        if own { depth } else { -depth }
    }
}

/// Dearer terrain is drawn over cheaper, water over that, and walls last.
fn height(terrain: Terrain) -> u16 {
    terrain.cost().map_or(if terrain == Terrain::Water { 256 } else { 257 }, u16::from)
}
