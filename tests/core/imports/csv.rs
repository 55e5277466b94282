//! A layer as Tiled exports it to CSV.

use super::Map;

#[test]
fn a_layer_named_for_walls_blocks_wherever_it_has_a_tile() {
    for text in [
        "0,-1,-2147483647\n-1,-1,5\n",
        "\u{feff}0;-1;1\r\n\r\n-1;-1;5",
        "3,0,1,\n0,0,2,",
        "0.0,-1.0,1e1\n-1,-1,5",
    ] {
        assert_eq!(Map::named("cave_Walls.csv", text).rows(), "#.#/..#", "{text:?}");
    }
}

#[test]
fn any_other_takes_tile_ids_or_the_names_of_tiles() {
    let map = Map::named("cave.csv", "0,-1,1,-2147483647");
    map.assert_refused("tile `0`, tile `1`");
    assert_eq!(map.walls("1").rows(), "..##");
    assert_eq!(Map::named("cave.csv", "wall,4,mud").rows(), "#.%");
}

#[test]
fn a_heading_a_short_row_or_an_odd_number_is_refused_with_its_line() {
    Map::named("walls.csv", "1,0\n1,(1)").assert_refused("line 2: `(1)` is neither");
    Map::named("walls.csv", "a,b\n1,0").assert_refused("line 1: this is a heading");
    Map::named("walls.csv", "1,0\n\n1").assert_refused("line 3: this row has 1 tiles");
}
