//! Giving a level another size.

use super::*;
use crate::grid::Terrain;
use crate::level::Place;

const LEVEL: &str = r#"
map = '''
S#.
..G
'''
links = [{ from = [0, 1], to = [2, 0] }]
expect = [{ from = "start", to = [2, 0] }]
"#;

fn resized(width: u16, height: u16, anchor: [Side; 2]) -> (Level, (usize, usize)) {
    let level = Level::from_bytes("test.toml", LEVEL.as_bytes()).unwrap();
    let resize = Resize { width, height, anchor, terrain: Terrain::Water };
    (resize.apply(&level).unwrap(), resize.losses(&level))
}

#[test]
fn everything_on_the_map_moves_with_it() {
    let (level, losses) = resized(5, 3, [Side::Middle, Side::End]);
    assert_eq!(rows(&level.grid), ["~~~~~", "~.#.~", "~...~"]);
    assert_eq!(markers(&level), ["start 1,1", "goal 3,2"]);
    let link = level.grid.links()[0];
    assert_eq!((link.from, link.to), (Tile::new(1, 2), Tile::new(3, 1)));
    assert_eq!(level.expectations[0].to, Place::Tile(Tile::new(3, 1)));
    assert_eq!(losses, (0, 0));
}

#[test]
fn what_falls_off_the_map_is_counted_and_dropped() {
    let (level, losses) = resized(2, 2, [Side::End, Side::Start]);
    assert_eq!(rows(&level.grid), ["#.", ".."]);
    assert_eq!(markers(&level), ["goal 1,1"]);
    assert_eq!((level.grid.links().len(), losses), (0, (1, 1)));
}

#[test]
fn a_level_that_lost_the_tile_of_an_expectation_can_still_be_saved_and_read() {
    let (level, _) = resized(1, 1, [Side::End; 2]);
    assert_eq!(level.expectations.len(), 1);
    assert_eq!(Level::from_bytes("again.toml", level.to_toml().as_bytes()).unwrap(), level);
}

#[test]
fn shapes_and_sides_move_too_and_the_ground_under_them_can_be_painted() {
    let text = "map = '..'\nshapes = [{ line = [[1.5, 0], [1.5, 1]] }]
        sides = [{ at = [0, 0], enter_from = [] }]\nunpainted = [[0, 0, 2, 1]]";
    let level = Level::from_bytes("test.toml", text.as_bytes()).unwrap();
    let resize = Resize { width: 3, height: 1, anchor: [Side::End; 2], terrain: Terrain::MUD };
    let mut draft = Draft::new(resize.apply(&level).unwrap());
    draft.apply(Edit::paint([Tile::new(2, 0)], Terrain::GRASS));
    assert_eq!(rows(&draft.level().grid), ["%.#"]);
    let saved = draft.level().to_toml();
    for part in ["%.,", "[[2.5, 0.0], [2.5, 1.0]]", "at = [1, 0]", "[1, 0, 2, 1]"] {
        assert!(saved.contains(part), "{part}: {saved}");
    }
}
