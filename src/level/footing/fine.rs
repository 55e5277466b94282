//! Makes a grid as fine as a level's shapes and sides call for.

use super::{Draft, Jump, cells_in, raster::Raster};
use crate::{
    grid::{Corners, Cost, Grid, Link, Terrain, TerrainCosts, Tile},
    level::{Level, fixtures::Barrier, sides::Side},
};

/// The cells along the side of a tile, in the order in which they are tried.
const SCALES: [i32; 4] = [3, 5, 9, 15];
/// No grid is made finer once it would have more cells than this.
const MANY_CELLS: usize = 1 << 21;

/// What the cells must be small enough for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fineness {
    ForCentres,
    /// For units that are several cells wide, and so keep their distance from each other.
    ForBodies,
}

impl Level {
    /// The longest side of a level whose shapes and sides can be followed, in tiles.
    pub(crate) const MAX_FINE_SIDE: i32 = Grid::MAX_SIDE as i32 / SCALES[0];

    /// Whether it has shapes or sides, and is so large that only its tiles are walked.
    pub(crate) fn is_too_large_for_its_shapes(&self) -> bool {
        self.fixtures.are_fine() && self.grid.width().max(self.grid.height()) > Self::MAX_FINE_SIDE
    }
}

/// The cells for a unit of `radius`, unless the level's tiles will do.
pub(super) fn draft(
    level: &Level,
    corners: Corners,
    radius: f32,
    costs: TerrainCosts,
    fineness: Fineness,
) -> Option<Draft> {
    if !level.fixtures.are_fine() || level.is_too_large_for_its_shapes() {
        return None;
    }
    let ground = Ground { level, bare: &level.bare_grid(), costs };
    let scale = ground.scale_for(radius, fineness);
    let solid = ground.solid(scale, radius);
    let open = ground.fenced(&solid, None);
    let (width, height) = (level.grid.width() * scale, level.grid.height() * scale);
    let mut grid = Grid::new(width as usize, height as usize, Terrain::Wall).ok()?;
    for tile in level.grid.tiles() {
        let terrain = Terrain::with_cost(costs.at(ground.bare, tile).unwrap_or(0));
        cells_in(tile, scale)
            .filter(|&cell| open.is_open(cell))
            .for_each(|it| _ = grid.set(it, terrain));
    }
    let mut draft = Draft { grid, scale, links: Vec::new() };
    draft.add_links(level.grid.links());
    for side in Side::ALL {
        let ledges = level.fixtures.barriers().filter(|it| it.is_one_way && it.side == side);
        let passable = std::cell::LazyCell::new(|| ground.fenced(&solid, Some(side)));
        ledges.for_each(|ledge| draft.cross(ledge, &passable));
    }
    if corners == Corners::Always && radius <= 0.5 {
        draft.add_squeezes(&ground);
    }
    Some(draft)
}

struct Ground<'a> {
    level: &'a Level,
    bare: &'a Grid,
    costs: TerrainCosts,
}

impl Ground<'_> {
    /// A grid can miss a gap that has less than a cell to spare. It has missed none if a unit that
    /// is a cell thinner gets nowhere new.
    fn scale_for(&self, radius: f32, fineness: Fineness) -> i32 {
        let is_affordable = |&scale: &i32| {
            let side = self.bare.width().max(self.bare.height()) * scale;
            self.bare.area() * (scale * scale) as usize <= MANY_CELLS
                && side <= Grid::MAX_SIDE as i32
        };
        let finest = SCALES.into_iter().take_while(is_affordable).last().unwrap_or(SCALES[0]);
        let is_enough = |&scale: &i32| {
            let room = |radius| self.fenced(&self.solid(scale, radius), None);
            let cell = 1.0 / scale as f32;
            scale == finest
                || radius >= cell && room(radius).has_the_ways_of(&room(radius - cell / 2.0))
        };
        match SCALES.into_iter().find(is_enough).unwrap_or(finest) {
            // Nine cells have the middles of three among theirs, so no way is lost.
            3 if fineness == Fineness::ForBodies && finest >= 9 => 9,
            scale => scale,
        }
    }

    fn is_open(&self, tile: Tile) -> bool {
        self.costs.at(self.bare, tile).is_some()
    }

    /// The room between the walls, the shapes and the edges of the map.
    fn solid(&self, scale: i32, radius: f32) -> Raster {
        let mut raster = Raster::new(self.bare.width(), self.bare.height(), scale, radius);
        for tile in self.bare.tiles() {
            if !self.is_open(tile) {
                cells_in(tile, scale).for_each(|cell| raster.block(cell));
                continue;
            }
            for side in Side::ALL.into_iter().filter(|it| !self.is_open(tile.step(it.direction())))
            {
                raster.block_line(Barrier { tile, side, is_one_way: false }.ends());
            }
        }
        let shapes = self.level.fixtures.shapes.iter();
        for shape in shapes.filter(|shape| self.costs.of(shape.terrain).is_none()) {
            raster.block_shape(&shape.outline);
        }
        raster
    }

    /// `solid` with a fence on each barrier, but for those that let a unit out by `exit`.
    fn fenced(&self, solid: &Raster, exit: Option<Side>) -> Raster {
        let mut raster = solid.clone();
        let barriers = self.level.fixtures.barriers();
        for barrier in barriers.filter(|it| !it.is_one_way || Some(it.side) != exit) {
            raster.block_line(barrier.ends());
        }
        raster
    }
}

impl Draft {
    /// Leads a link straight over a one-way edge, as near to its middle as there is room.
    fn cross(&mut self, ledge: Barrier, passable: &Raster) {
        let (way, (dx, dy)) = (ledge.side.direction(), ledge.side.direction().offset());
        let half = self.scale / 2;
        let middle = Tile::new(ledge.tile.x * self.scale + half, ledge.tile.y * self.scale + half);
        let first_open = |from: Tile, sign: i32| {
            let line = (0..).map(|step| from.offset(sign * step * dx, sign * step * dy));
            line.take_while(|&it| passable.is_open(it)).find(|&it| self.grid.terrain(it).is_open())
        };
        let lanes =
            (0..self.scale).map(|lane| if lane % 2 == 0 { lane / 2 } else { -lane / 2 - 1 });
        let mut brinks =
            lanes.map(|lane| middle.offset(half * dx + lane * dy, half * dy + lane * dx));
        let ends =
            brinks.find_map(|brink| first_open(brink, -1).zip(first_open(brink.step(way), 1)));
        if let Some((from, to)) = ends {
            self.add_step([from, to], [ledge.tile, ledge.tile.step(way)]);
        }
    }

    /// Under `always`, a unit gets between two wall tiles that meet at a corner.
    fn add_squeezes(&mut self, ground: &Ground) {
        for from in ground.bare.tiles().filter(|&tile| ground.is_open(tile)) {
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let is_pinched =
                    !ground.is_open(from.offset(dx, 0)) && !ground.is_open(from.offset(0, dy));
                let tiles = [from, from.offset(dx, dy)];
                let is_plain = |&tile: &Tile| {
                    ground.level.grid.terrain(tile).is_open()
                        && !ground.level.fixtures.sides.contains_key(&tile)
                };
                if is_pinched && tiles.iter().all(is_plain) {
                    self.add_step(tiles.map(|tile| self.cell_in(tile)), tiles);
                }
            }
        }
    }

    /// Adds a link that costs what walking between its ends would.
    fn add_step(&mut self, [from, to]: [Tile; 2], tiles: [Tile; 2]) {
        let [one, other] =
            [from, to].map(|it| u64::from(self.grid.terrain(it).cost().unwrap_or(1)));
        let (across, down) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        let cost = Cost((5 * across.max(down) + 2 * across.min(down)) * (one + other));
        let jump = Jump { from: tiles[0], to: tiles[1], is_step: true };
        self.links.push((Link { from, to, cost, two_way: false }, jump));
    }
}
