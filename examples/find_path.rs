//! Paths without Bevy: find one, shut a door on it, and ask again.
//!
//! `cargo run --no-default-features --example find_path`

use footwork::{
    grid::{Grid, GridError, Mover, Terrain, Tile},
    search::Pathfinder,
};

const MAP: [&str; 6] = [
    "......#.......",
    "..........##..",
    "......#....#..",
    "..%%%.#....#..",
    "..%%%.#....#..",
    "..%%%......#..",
];
const START: Tile = Tile::new(0, 1);
const GOAL: Tile = Tile::new(13, 4);
const DOORS: [Tile; 2] = [Tile::new(6, 1), Tile::new(6, 5)];

fn main() -> Result<(), GridError> {
    let mut grid = Grid::from_rows(&MAP)?;
    let mut pathfinder = Pathfinder::new(&grid, Mover::default());
    walk(&grid, &mut pathfinder);
    for door in DOORS {
        println!("\nThe door at {door} shuts.");
        grid.set(door, Terrain::Wall);
        pathfinder.refresh(&grid, door);
        walk(&grid, &mut pathfinder);
    }
    Ok(())
}

/// Draws the cheapest walk to the goal, or to as near as it is possible to get.
fn walk(grid: &Grid, pathfinder: &mut Pathfinder) {
    let end = pathfinder.nearest_reachable(START, GOAL);
    let Some(path) = pathfinder.find(START, &[end]) else { return };
    let symbol = |tile| match grid.terrain(tile).symbol() {
        _ if path.tiles.contains(&tile) => '*',
        symbol => symbol.unwrap_or('?'),
    };
    for y in 0..grid.height() {
        println!("{}", (0..grid.width()).map(|x| symbol(Tile::new(x, y))).collect::<String>());
    }
    println!("The walk to {end} costs {}.", path.cost);
}
