//! A level as one kind of unit really walks it.
//!
//! Searches know only open and blocked cells, and links. On a level of whole tiles a cell is a
//! tile. Where shapes or sides call for it, a tile has several cells each way, and a cell is open
//! if the unit's centre can be there. A teleporter that fires on touch is cut out, and entered by
//! links from the cells around it.

mod crowd_map;
mod fine;
mod pads;
mod raster;
mod spots;

use std::collections::{BTreeSet, HashMap};

pub(crate) use crowd_map::CrowdMap;
use fine::Fineness;
use glam::Vec2;
use pads::Pads;

use super::{Level, extent::tiles_between, player::Player};
use crate::grid::{Corners, Cost, Grid, Link, Mover, Size, Terrain, TerrainCosts, Tile, WalkMap};

pub(crate) struct Footing {
    /// In cells.
    pub map: WalkMap,
    /// The size of unit that it was made for.
    pub size: Size,
    /// The cells along the side of a tile. It is odd, so the middle of a tile is that of a cell.
    pub scale: i32,
    player: Player,
    /// The cells, unless they are the level's own grid.
    grid: Option<Grid>,
    /// What the links between cells stand for, by their ends, unless they are the level's own.
    jumps: HashMap<[Tile; 2], Jump>,
    pads: Pads,
}

/// What a link between cells is on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Jump {
    pub from: Tile,
    pub to: Tile,
    /// Whether it is a walk across an edge, and none of the level's links.
    pub is_step: bool,
}

/// The cells of a footing that is being made, and the links between them, each in one direction.
struct Draft {
    grid: Grid,
    scale: i32,
    links: Vec<(Link, Jump)>,
}

impl Footing {
    /// For a walker of `size`. Size one is the level's player.
    pub(crate) fn new(level: &Level, size: Size) -> Self {
        Self::with(level, level.corners, size, TerrainCosts::WALKER)
    }

    pub(crate) fn with(level: &Level, corners: Corners, size: Size, costs: TerrainCosts) -> Self {
        Self::build(level, corners, size, costs, Fineness::ForCentres)
    }

    fn build(
        level: &Level,
        corners: Corners,
        size: Size,
        costs: TerrainCosts,
        fineness: Fineness,
    ) -> Self {
        let (player, pads) = (level.player, pads::of(level));
        let radius = player.width_at(size) / 2.0;
        let mut mover = Mover::new(corners, player.tiles_at(size)).with_costs(costs);
        let mut draft = fine::draft(level, corners, radius, costs, fineness);
        if draft.is_some() {
            // The cells are already only those that the unit's whole body fits on.
            let corners = if corners == Corners::NoDiagonals { corners } else { Corners::Never };
            mover = Mover::new(corners, Size::ONE).with_costs(TerrainCosts::WALKER);
        } else if !pads.is_empty() {
            draft = Some(Draft::of_tiles(&level.grid, costs));
            mover = Mover::new(corners, player.tiles_at(size)).with_costs(TerrainCosts::WALKER);
        }
        let Some(mut draft) = draft else {
            let (map, jumps) = (WalkMap::new(&level.grid, mover), HashMap::new());
            return Self { map, size, scale: 1, player, grid: None, jumps, pads: Pads::default() };
        };
        let pads = pads::cut(&mut draft, &pads, radius, |grid| WalkMap::new(grid, mover));
        let Draft { mut grid, scale, links } = draft;
        let mut jumps = HashMap::new();
        for (link, jump) in links {
            if grid.add_link(Link { cost: link.cost.min(Link::MAX_COST), ..link }).is_ok() {
                jumps.insert([link.from, link.to], jump);
            }
        }
        Self { map: WalkMap::new(&grid, mover), size, scale, player, grid: Some(grid), jumps, pads }
    }

    /// The cells of `level`, which it was made from.
    pub(crate) fn grid<'a>(&'a self, level: &'a Level) -> &'a Grid {
        self.grid.as_ref().unwrap_or(&level.grid)
    }

    /// The tile that a cell lies in.
    #[inline]
    pub(crate) fn tile_of(&self, cell: Tile) -> Tile {
        if self.scale == 1 { cell } else { Tile::new(cell.x / self.scale, cell.y / self.scale) }
    }

    /// The tiles that some cells lie in, row by row.
    pub(crate) fn tiles_of(&self, cells: &[Tile]) -> Vec<Tile> {
        let mut tiles: Vec<_> = cells.iter().map(|&cell| self.tile_of(cell)).collect();
        tiles.sort_unstable_by_key(|tile| (tile.y, tile.x));
        tiles.dedup();
        tiles
    }

    /// The tiles whose centres the unit covers from some cells of a finer grid, row by row.
    pub(crate) fn tiles_under(&self, cells: &[Tile]) -> Vec<Tile> {
        let reach = (self.player.width_at(self.size) / 2.0 - 0.5).max(0.0);
        let corners = |&cell: &Tile| {
            let centre = centre_of(cell, self.scale);
            (Tile::under(centre - reach), Tile::under(centre + reach))
        };
        let boxes: BTreeSet<_> = cells.iter().map(corners).collect();
        let tiles = boxes.into_iter().flat_map(|it| tiles_between(it, i32::MAX, i32::MAX));
        let tiles: BTreeSet<_> = tiles.map(|tile| (tile.y, tile.x)).collect();
        tiles.into_iter().map(|(y, x)| Tile::new(x, y)).collect()
    }

    /// What the link between two cells stands for.
    pub(crate) fn jump(&self, from: Tile, to: Tile) -> Jump {
        self.jumps.get(&[from, to]).copied().unwrap_or(Jump { from, to, is_step: false })
    }

    /// The tiles that a path of cells passes, teleporters included.
    pub(crate) fn walk(&self, cells: &[Tile]) -> Vec<Tile> {
        let mut tiles = Vec::from_iter(cells.first().map(|&cell| self.tile_of(cell)));
        for &[from, to] in cells.array_windows() {
            let is_walked = self
                .map
                .step_cost(from, to)
                .is_some_and(|step| Some(step) <= self.map.link_cost(from, to));
            let jump = self.jumps.get(&[from, to]).filter(|jump| !jump.is_step && !is_walked);
            tiles.extend(jump.into_iter().flat_map(|jump| [jump.from, jump.to]));
            tiles.push(self.tile_of(to));
        }
        tiles.dedup();
        tiles
    }

    /// A cost in cells as one in tiles, to the nearest whole number.
    pub(crate) fn cost_in_tiles(&self, cost: Cost) -> Cost {
        Cost((cost.0 + self.scale as u64 / 2) / self.scale as u64)
    }

    /// How long a walk of this cost in cells takes the player.
    pub(crate) fn seconds(&self, cost: Cost) -> f64 {
        self.player.seconds(cost) / f64::from(self.scale)
    }
}

impl Draft {
    /// The tiles themselves, at the costs that the unit pays.
    fn of_tiles(tiles: &Grid, costs: TerrainCosts) -> Self {
        let mut grid = tiles.clone();
        grid.retain_links(|_| false);
        for tile in tiles.tiles() {
            let own = tiles.terrain(tile);
            let blocked = if own.is_open() { Terrain::Wall } else { own };
            grid.set(tile, costs.of(own).map_or(blocked, Terrain::with_cost));
        }
        let mut draft = Self { grid, scale: 1, links: Vec::new() };
        draft.add_links(tiles.links());
        draft
    }

    fn add_links(&mut self, links: &[Link]) {
        for &Link { from, to, cost, two_way } in links {
            for (from, to) in [(from, to), (to, from)].into_iter().take(1 + usize::from(two_way)) {
                let (jump, cost) =
                    (Jump { from, to, is_step: false }, Cost(cost.0 * self.scale as u64));
                let link =
                    Link { from: self.cell_in(from), to: self.cell_in(to), cost, two_way: false };
                self.links.push((link, jump));
            }
        }
    }

    /// The open cell nearest to the middle of `tile`, or that middle if none is open.
    fn cell_in(&self, tile: Tile) -> Tile {
        let rank = |cell: &Tile| {
            let gap = centre_of(*cell, self.scale).distance_squared(tile.centre());
            (!self.grid.terrain(*cell).is_open(), gap.to_bits())
        };
        cells_in(tile, self.scale).min_by_key(rank).unwrap_or(tile)
    }
}

fn cells_in(tile: Tile, scale: i32) -> impl Iterator<Item = Tile> {
    let first = Tile::new(tile.x * scale, tile.y * scale);
    (0..scale).flat_map(move |y| (0..scale).map(move |x| first.offset(x, y)))
}

/// The middle of a cell, in tiles.
fn centre_of(cell: Tile, scale: i32) -> Vec2 {
    cell.centre() / scale as f32
}
