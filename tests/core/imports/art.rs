//! A map is drawn as Tiled draws it.

use super::{Map, layer, object, objects, on_tile};
use crate::{command::Scratch, level::png};

const COLOURS: [(char, [u8; 3]); 4] =
    [('r', [255, 0, 0]), ('g', [0, 255, 0]), ('b', [0, 0, 255]), ('w', [255, 255, 255])];
const SHEET: &str =
    r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="rgbw.png"/></tileset>"#;

/// The colour in the middle of each tile, or `.` for none of the four.
fn colours(map: Map) -> String {
    let folder = Scratch::new();
    folder
        .write("rgbw.png", png(64, 16, |x, _| COLOURS[x as usize / 16].1))
        .write("a.tmx", map.text());
    assert_eq!(folder.run("render a.tmx a.png --walls none --scale 16").code, 0);
    let picture = image::open(folder.path("a.png")).unwrap().into_rgb8();
    let letter = |x, y| COLOURS.iter().find(|it| it.1 == picture[(x, y)].0).map_or('.', |it| it.0);
    let row = |y| (8..picture.width()).step_by(16).map(|x| letter(x, y)).collect::<String>();
    (8..picture.height()).step_by(16).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn a_tile_may_be_part_of_an_image_and_be_fitted_to_its_cell() {
    let tiles = r#"<tileset firstgid="1" tilewidth="32" tileheight="16">
        <tile id="0" x="16" y="0" width="32" height="16"><image source="rgbw.png"/></tile></tileset>"#;
    let map = Map::new(3, 1, &[tiles, &layer("Ground", "1..")]);
    assert_eq!(colours(map.clone()), "gb.");
    assert_eq!(colours(map.but("firstgid", r#"tilerendersize="grid" firstgid"#)), "b..");
}

#[test]
fn objects_are_drawn_from_the_top_down_unless_they_are_hidden_or_kept_in_order() {
    let things = [
        object(r#"gid="1""#, [0, 32, 16, 32], ""),
        on_tile(r#"gid="2""#, [0, 1], ""),
        on_tile(r#"gid="3" visible="0""#, [0, 2], ""),
    ];
    let map = Map::new(1, 2, &[SHEET, &objects("Things", &[&things.concat()])]);
    assert_eq!(colours(map.clone()), "r/r");
    assert_eq!(colours(map.but("<objectgroup", r#"<objectgroup draworder="index""#)), "g/r");
}

#[test]
fn wide_tiles_overlap_in_the_maps_render_order() {
    let map = Map::new(3, 1, &[SHEET, &layer("Ground", "12.")])
        .but(r#"1" tilewidth="16""#, r#"1" tilewidth="32""#);
    assert_eq!(colours(map.clone()), "rbw");
    assert_eq!(colours(map.but("<map", r#"<map renderorder="left-down""#)), "rgw");
}

#[test]
fn the_tints_of_a_layer_and_its_group_multiply() {
    let ground = layer("Ground", "4").replace("<layer", r##"<layer tintcolor="#ffffff00""##);
    assert_eq!(
        colours(Map::new(
            1,
            1,
            &[SHEET, &format!(r##"<group tintcolor="#00ffff">{ground}</group>"##)]
        )),
        "g"
    );
}

#[test]
fn an_image_repeats_in_the_directions_that_it_is_told() {
    let sky = r#"<imagelayer offsetx="16" repeatx="1"><image source="rgbw.png"/></imagelayer>"#;
    assert_eq!(colours(Map::new(6, 2, &[sky])), "wrgbwr/......");
}
