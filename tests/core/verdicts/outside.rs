//! The space that no layer paints.

use super::check_map;
use crate::imports::{Map, layer, objects, on_tile};

const GROUND: &str = "........./.1111111./.1111111./.1111111./.1111111./.1111111./.........";
const WALLS: &str = "........./.2222222./.2.....2./.2.....2./.2.....2./.2222222./.........";

fn room(ground: &str, walls: &str) -> Map {
    let start = objects("", &[&on_tile(r#"name="start""#, [3, 3], "")]);
    Map::new(9, 7, &[&layer("Ground", ground), &layer("Walls", walls), &start])
}

#[test]
fn each_hole_is_one_leak() {
    let mut holed = WALLS.replacen("2222222", "22..222", 1);
    holed.replace_range(37..38, ".");
    let leaks = check_map(&room(GROUND, &holed), "").said("leak");
    assert!(leaks.len() == 2 && leaks[0].contains("wall on 3,1 and 4,1"), "{leaks:#?}");
    assert!(leaks[1].starts_with("warning at 7,3"), "{leaks:#?}");
}

#[test]
fn a_hidden_layer_paints_nothing() {
    let regions =
        layer("Regions", &GROUND.replace('.', "1")).replace("<layer", r#"<layer visible="0""#);
    let map = room(GROUND, &WALLS.replacen("222", "22.", 1))
        .but("<objectgroup", &(regions + "<objectgroup"));
    check_map(&map, "").assert_one("leak", &["at 3,1"]);
}

#[test]
fn the_outside_is_no_sealed_area_even_without_a_start() {
    for map in [room(GROUND, WALLS), room(GROUND, WALLS).but(r#"name="start""#, "")] {
        let report = check_map(&map, "");
        report.assert_none("sealed-area");
        report.assert_none("leak");
    }
}

#[test]
fn a_map_without_painted_ground_has_no_leaks() {
    let flowers = "........./........./..1..1.../...1...../........./........./.........";
    for ground in [&GROUND.replace('1', "."), flowers] {
        check_map(&room(ground, &WALLS.replacen("22", "2.", 1)), "").assert_none("leak");
    }
}
