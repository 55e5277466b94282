//! Walls finer than a tile.

use serde_json::json;

use super::{check_map, path};
use crate::{
    analysis::check,
    command::Scratch,
    imports::{Map, collider, layer, object, objects, on_tile, tileset},
};

fn ends(goal: [i32; 2]) -> String {
    objects("", &[&on_tile(r#"name="start""#, [0, 0], ""), &on_tile(r#"name="goal""#, goal, "")])
}

/// A wall across the map, with a door of `width` pixels that begins at pixel `left`.
fn door(left: i32, width: i32) -> Map {
    let halves = [object("", [0, 36, left, 8], ""), object("", [left + width, 36, 96, 8], "")];
    Map::new(5, 5, &[&objects("Collisions", &[&halves.concat()]), &ends([0, 4])])
}

#[test]
fn a_door_lets_the_player_through_by_its_width_wherever_it_lies() {
    for left in [21, 24, 30, 39] {
        assert_eq!(check_map(&door(left, 13), "").code, 0, "{left}");
        check_map(&door(left, 11), "").assert_one("unreachable-marker", &["`goal`"]);
    }
    assert_eq!(check_map(&door(21, 6), "unit_width = 0.25").code, 0);
    assert_eq!(check_map(&door(21, 13), "unit_width = 0.9").code, 1);
}

#[test]
fn a_dead_end_with_little_room_to_spare_is_entered() {
    let keys = "shapes = [{ line = [[0.6, 2], [0.6, 5]] }, { line = [[1.4, 2], [1.4, 5]] }]
        markers = [{ name = 'goal', at = [0, 4], area = [1, 0.5, 0, 0] }]";
    let report = check("S..\n...\n...\n...\n...", keys);
    assert!(report.seconds().is_some_and(|seconds| seconds < 1.2), "{}", report.json);
}

#[test]
fn a_required_size_is_held_to_the_shapes() {
    assert_eq!(check_map(&door(21, 30), "sizes = [2]").code, 0);
    check_map(&door(21, 26), "sizes = [2]").assert_one("narrow-gap", &["error", "size 2"]);
}

#[test]
fn a_fence_between_two_columns_parts_them_and_covers_neither() {
    let (map, fence) = ("SG\n..\n..", "shapes = [{ line = [[1, 0], [1, 2]] }]");
    let report = check(map, fence);
    assert_eq!((report.code, &report.json["blocked"]), (0, &json!(0)));
    assert_eq!(
        path(map, fence, "")["path"],
        json!([[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]])
    );
    assert_eq!(check(map, &fence.replace('2', "2.5")).code, 1);
}

#[test]
fn a_round_player_fits_through_a_slanting_gap() {
    let map = "S....\n.....\n.....\n.....\n....G";
    let posts = |x: f32, y: f32| {
        format!("shapes = [{{ line = [[0, 5], [2, 3]] }}, {{ line = [[{x}, {y}], [5, 0]] }}]")
    };
    assert_eq!(check(map, &posts(2.65, 2.35)).code, 0);
    assert_eq!(check(map, &posts(2.45, 2.55)).code, 1);
}

#[test]
fn a_tiles_own_shape_blocks_only_where_it_is() {
    let rail = |height| tileset(16, &[&collider("", [0, 0, 16, height])]);
    let hall = |height| Map::new(3, 1, &[&rail(height), &layer("Props", ".1."), &ends([2, 0])]);
    assert_eq!(check_map(&hall(3), "").code, 0);
    check_map(&hall(6), "").assert_one("unreachable-marker", &["at 1,0"]);
}

#[test]
fn corners_are_still_cut_on_a_level_with_shapes() {
    let keys = |rule| format!("corners = '{rule}'\nshapes = [{{ line = [[3, 0], [3, 1]] }}]");
    assert_eq!(check("S#..\n#G..", &keys("always")).code, 0);
    assert_eq!(check("S#..\n#G..", &keys("never")).code, 1);
}

#[test]
fn a_player_wider_than_a_tile_needs_two() {
    let map = "S.#..\n.....\n..#.G";
    assert_eq!(check(map, "unit_width = 1").code, 0);
    assert_eq!(check(map, "unit_width = 1.2").code, 1);
}

#[test]
fn other_formats_name_what_they_lose() {
    let folder = Scratch::new();
    let keys = "speed = 3\nshapes = [{ line = [[1, 0], [1, 1]] }]\nunpainted = [[3, 0, 1, 1]]
        sides = [{ at = [2, 0], enter_from = ['up'] }]
        markers = [{ name = 'goal', at = [2, 0], area = [0, 0, 2, 1] }]";
    let said =
        folder.write("a.toml", format!("map = 'S...'\n{keys}")).run("convert a.toml b.txt").stderr;
    for loss in ["1 shape", "the sides of 1 tile", "area or reach of 1 marker", "speed", "painted"]
    {
        assert!(said.contains(loss), "{loss}: {said}");
    }
}

#[test]
fn a_level_too_large_for_its_shapes_does_not_pass() {
    let report =
        check(&format!("S{}G", ".".repeat(1400)), "sides = [{ at = [9, 0], enter_from = [] }]");
    report.assert_one("cut-short", &["error", "whole tiles"]);
}

#[test]
fn a_measure_or_a_shape_that_makes_no_sense_is_refused_with_its_line() {
    for (keys, cause) in [
        ("speed = 0", "`speed` is a number from 0.05"),
        ("unit_width = nan", "`unit_width`"),
        ("reach = -1", "`reach`"),
        ("shapes = [{ line = [[0, 0]] }]", "two points or more"),
        ("shapes = [{ line = [[0, 0], [inf, 0]] }]", "no number"),
        ("sides = [{ at = [9, 0] }]", "off the map"),
        ("unpainted = [[0, 0, 9, 1]]", "off the map"),
        ("markers = [{ name = 'a', at = [0, 0], area = [0, 0, -1, 1] }]", "an area is"),
    ] {
        let level = Map::named("a.toml", format!("map = '..'\n{keys}"));
        level.assert_refused("line 2");
        level.assert_refused(cause);
    }
}
