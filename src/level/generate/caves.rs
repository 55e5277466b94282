//! Caves: noise smoothed by a cellular automaton, with tunnels that join the caverns.

use rand::RngExt;

use super::Random;
use crate::grid::{Grid, Terrain, Tile};

/// The distance between the points that tunnels join.
const TUNNEL_SPACING: i32 = 17;

/// Carves the level out of solid wall, and gives a tile inside it.
pub(super) fn carve(grid: &mut Grid, random: &mut Random) -> Tile {
    let (floor, moss, pools) =
        (blobs(grid, random, 0.49), blobs(grid, random, 0.45), blobs(grid, random, 0.36));
    let (right, bottom) = (grid.width() - 2, grid.height() - 2);
    for (index, tile) in grid.tiles().enumerate() {
        if floor[index] && (1..=right).contains(&tile.x) && (1..=bottom).contains(&tile.y) {
            let dry = if moss[index] { Terrain::GRASS } else { Terrain::GROUND };
            grid.set(tile, if pools[index] { Terrain::Water } else { dry });
        }
    }
    dig_tunnels(grid, random)
}

/// Rounded patches, from noise in which `share` of the tiles are set.
fn blobs(grid: &Grid, random: &mut Random, share: f64) -> Vec<bool> {
    let width = grid.width() as usize;
    let mut cells: Vec<u8> = (0..grid.area()).map(|_| random.random_bool(share).into()).collect();
    for _ in 0..5 {
        let mut next = vec![0; cells.len()];
        // Rows run into each other at the edges, which are walled anyway.
        let across: Vec<u8> = cells.windows(3).map(|three| three.iter().sum()).collect();
        for index in width..across.len() - width {
            let set = across[index - width] + across[index] + across[index + width];
            next[index + 1] = u8::from(set >= 5);
        }
        cells = next;
    }
    cells.into_iter().map(|cell| cell == 1).collect()
}

/// Joins each point of a jittered lattice to the one on its left, above it, or both.
fn dig_tunnels(grid: &mut Grid, random: &mut Random) -> Tile {
    let count = |side: i32| (side / TUNNEL_SPACING).max(1);
    let (columns, rows) = (count(grid.width()), count(grid.height()));
    let mut points: Vec<Tile> = Vec::new();
    for index in 0..columns * rows {
        let mut along = |cell: i32, cells: i32, side: i32| {
            1 + (cell * (side - 3) + random.random_range(0..side - 3)) / cells
        };
        let (column, row) = (index % columns, index / columns);
        let point =
            Tile::new(along(column, columns, grid.width()), along(row, rows, grid.height()));
        let way = random.random_range(0..3);
        dig(grid, random, point, point);
        if column > 0 && (row == 0 || way != 0) {
            dig(grid, random, point, points[index as usize - 1]);
        }
        if row > 0 && (column == 0 || way != 1) {
            dig(grid, random, point, points[(index - columns) as usize]);
        }
        points.push(point);
    }
    points[0]
}

fn dig(grid: &mut Grid, random: &mut Random, mut tile: Tile, to: Tile) {
    loop {
        for part in [tile, tile.offset(1, 0), tile.offset(0, 1), tile.offset(1, 1)] {
            let dug = match grid.terrain(part) {
                Terrain::Wall => Terrain::GROUND,
                Terrain::Water => Terrain::MUD,
                open => open,
            };
            grid.set(part, dug);
        }
        let (dx, dy) = (to.x - tile.x, to.y - tile.y);
        if tile == to {
            return;
        }
        let across = random.random_range(0..dx.abs() + dy.abs()) < dx.abs();
        tile = if across { tile.offset(dx.signum(), 0) } else { tile.offset(0, dy.signum()) };
    }
}
