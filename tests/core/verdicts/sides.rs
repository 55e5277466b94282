//! Ledges and one-way tiles.

use super::{check_map, path};
use crate::{
    analysis::check,
    imports::{Map, layer, objects, on_tile, set, tileset},
};

/// A hall from left to right, whose middle tile has these properties.
fn hall(properties: &str) -> Map {
    let ends = [on_tile(r#"name="start""#, [0, 0], ""), on_tile(r#"name="goal""#, [2, 0], "")];
    let tiles = tileset(16, &["", &set(properties)]);
    Map::new(3, 1, &[&tiles, &layer("Ground", "121"), &objects("", &[&ends.concat()])])
}

#[test]
fn a_tile_is_crossed_only_as_its_properties_allow() {
    for (properties, passes) in [
        ("ge_collide_left=true", false),
        ("ge_collide_left=false", true),
        ("ge_collide_right=true", true),
        ("collideTop=true", true),
        ("enter_from=up,right", false),
        ("enter_from=Left", true),
        ("exit_from=left", false),
        ("ledge=left", false),
        ("one_way=east", true),
    ] {
        let report = check_map(&hall(properties), "walls = 'none'");
        assert_eq!(report.seconds(), passes.then_some(0.5), "{properties}");
    }
}

#[test]
fn a_flipped_tile_has_its_sides_flipped() {
    let flipped = hall("ge_collide_right=true").but(",2,", ",2147483650,");
    assert_eq!(check_map(&flipped, "walls = 'none'").code, 1);
}

#[test]
fn a_side_that_is_not_understood_is_refused() {
    hall("enter_from=behind").walls("none").assert_refused("should list sides");
}

#[test]
fn a_long_ledge_with_no_way_back_is_one_trap() {
    let ledge = |x| format!("{{ at = [{x}, 1], enter_from = ['up', 'left', 'right'] }}");
    let keys = format!("sides = [{}]", [0, 1, 2].map(ledge).join(","));
    check("S.G\n...\n...", &keys)
        .assert_one("one-way-trap", &["error", "edge", "no way on to a goal"]);
    assert_eq!(path("S.G\n...\n...", &keys, "--to 0,2")["cost"], 20);
    assert_eq!(path("S.G\n...\n...", &keys, "--from 0,2")["found"], false);
}
