//! Which pictures a tile gets, and what grows on it.

use super::{
    Board,
    cells::{CHAMFERED_WALL, at},
    material::Material,
    plants::plant,
};
use crate::grid::{Corners, Grid, Tile};
use crate::level::Level;

fn middle_of(rows: [&str; 2], corners: Corners) -> Vec<(Material, u32)> {
    at(&Grid::from_rows(&rows).unwrap(), corners, Tile::new(1, 1)).collect()
}

fn is_chamfered(rows: [&str; 2], corners: Corners) -> bool {
    middle_of(rows, corners)[0].1 >= CHAMFERED_WALL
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

/// Each tile of the map that has a plant, with the tile that the plant stands on.
fn planted(grid: &Grid, groves: &[Tile]) -> Vec<(Tile, Tile)> {
    let mut board = Board::default();
    board.show(grid, Corners::Never);
    board.plant(groves.iter().copied().collect());
    grid.tiles().filter_map(|tile| Some((tile, Tile::under(plant(&board, tile)?.at)))).collect()
}

#[test]
fn things_grow_on_the_built_in_levels_but_never_where_a_unit_can_walk() {
    let mut count = 0;
    for Level { grid, .. } in Level::built_in_names().filter_map(Level::built_in) {
        let plants = planted(&grid, &[]);
        assert!(plants.iter().all(|plant| !grid.terrain(plant.1).is_open()));
        count += plants.len();
    }
    assert!(count > 500, "{count}");
}

#[test]
fn a_tree_grows_only_inside_a_thick_wall_or_in_a_grove() {
    let grid = Grid::from_rows(&[".......", ".###.#.", ".###.#.", ".###.#.", "......."]).unwrap();
    let tiles: Vec<_> = planted(&grid, &[Tile::new(4, 4)]).iter().map(|plant| plant.0).collect();
    assert_eq!(tiles, [Tile::new(2, 2), Tile::new(4, 4)]);
}
