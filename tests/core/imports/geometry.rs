//! Where Tiled shows a thing is where it blocks.

use super::{Map, collider, layer, object, objects, on_tile, set, tileset};

const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// A tileset whose one tile is two cells square, and blocks in its top-right cell.
fn flagpole() -> String {
    tileset(32, &[&collider("", [16, 0, 16, 16])])
}

#[test]
fn a_large_tiles_shape_grows_from_its_cell_and_flips_with_it() {
    for (flips, rows) in [
        (0, ".#/.."),
        (ACROSS, "#./.."),
        (DOWN, "../.#"),
        (DIAGONAL, "../#."),
        (DIAGONAL | ACROSS, "../.#"),
    ] {
        let map = Map::new(2, 2, &[&flagpole(), &layer("Props", "../1.")]);
        assert_eq!(map.but(",1,", &format!(",{},", flips | 1)).rows(), rows, "{flips:x}");
    }
}

#[test]
fn a_tile_objects_shape_is_stretched_flipped_and_turned_with_it() {
    for (attributes, area, rows) in [
        (r#"gid="1""#.to_owned(), [0, 32, 64, 32], "..##/...."),
        (format!(r#"gid="{}""#, ACROSS | 1), [0, 32, 64, 32], "##../...."),
        (r#"gid="1" rotation="90""#.to_owned(), [16, 0, 32, 32], "..../..#."),
    ] {
        let props = objects("Props", &[&object(&attributes, area, "")]);
        assert_eq!(Map::new(4, 2, &[&flagpole(), &props]).rows(), rows, "{attributes}");
    }
}

#[test]
fn a_sensor_in_the_collision_editor_is_no_wall() {
    let tiles = tileset(
        16,
        &[&collider("", [0, 0, 16, 16]), &collider(r#"type="sensor""#, [0, 0, 16, 16])],
    );
    assert_eq!(Map::new(2, 1, &[&tiles, &layer("Ground", "12")]).rows(), "#.");
}

#[test]
fn the_offsets_of_groups_layers_and_tilesets_add_up() {
    let inner = layer("Walls", "1..../.....") + &layer("start", ".1.../.....");
    let group =
        format!(r#"<group offsetx="16"><group offsetx="13" offsety="16">{inner}</group></group>"#);
    assert_eq!(Map::new(5, 2, &[&group]).rows(), "...../..#S.");

    let crate_ = objects("Things", &[&on_tile(r#"gid="1""#, [0, 1], "")]);
    let map = Map::new(2, 2, &[&tileset(16, &[&set("solid=true")]), &crate_]);
    assert_eq!(map.but("<tile ", r#"<tileoffset x="16" y="16"/><tile "#).rows(), "../.#");
}

#[test]
fn an_infinite_map_is_cropped_to_where_its_tiles_are_shown() {
    let chunk =
        r#"<data encoding="csv"><chunk x="-16" y="0" width="1" height="1">1</chunk></data>"#;
    let walls = format!(
        r#"<layer name="Walls">{chunk}</layer><layer name="Walls" offsetx="32">{chunk}</layer>"#
    );
    let empty = r#"<layer name="Empty" width="9" height="9"><data encoding="csv"/></layer>"#;
    let map =
        Map::new(9, 9, &[&walls, empty, &objects("", &[&on_tile(r#"name="exit""#, [-15, 0], "")])]);
    assert_eq!(map.but("<map ", r#"<map infinite="1" "#).rows(), "#G#");
}

#[test]
fn a_capsule_is_fuller_than_an_ellipse() {
    let map = Map::new(4, 12, &[&objects("Walls", &[&object("", [0, 0, 64, 192], "<capsule/>")])]);
    assert!(map.rows().starts_with(".##./####/####"), "{}", map.rows());
    assert!(map.but("capsule", "ellipse").rows().starts_with(".##./.##./####"));
}

#[test]
fn a_thin_slanting_shape_has_no_gaps() {
    let plank = object(r#"rotation="30""#, [0, 4, 96, 2], "");
    assert_eq!(Map::new(5, 4, &[&objects("Walls", &[&plank])]).rows(), "##.../####./..###/....#");
}

#[test]
fn a_tall_figure_stands_on_its_feet() {
    let figures = [r#"name="player""#, r#"name="player" gid="1""#];
    for (attributes, y) in figures.into_iter().zip([0, 48]) {
        let things = objects("Things", &[&object(attributes, [0, y, 16, 48], "")]);
        assert_eq!(Map::new(1, 3, &[&things]).walls("none").rows(), "././S");
    }
}

#[test]
fn an_isometric_map_is_read_as_its_square_grid() {
    let things = objects(
        "Things",
        &[
            &on_tile(r#"name="start""#, [0, 1], ""),
            &object(r#"name="exit" gid="1""#, [48, 32, 32, 48], ""),
        ],
    );
    let map = Map::new(3, 2, &[&layer("Collision", ".1./..."), &things])
        .but("orthogonal", "isometric")
        .but(r#"tilewidth="16""#, r#"tilewidth="32""#);
    assert_eq!(map.rows(), ".#./S.G");
    map.assert_noted("isometric");
}
