//! Teleporters that fire on touch.

use serde_json::json;

use super::{check_map, path};
use crate::{
    analysis::check,
    imports::{Map, layer, object, objects, on_tile, set},
};

/// A hall with the start above and the goal below, and between them a portal back to the start.
fn hall(width: i32, properties: &str) -> Map {
    let things = [
        on_tile(r#"name="start""#, [0, 0], ""),
        on_tile(r#"name="goal""#, [0, 4], ""),
        object(r#"class="Portal""#, [0, 32, width, 16], &set(properties)),
    ];
    Map::new(3, 5, &[&layer("Walls", "..1/..1/..1/..1/..1"), &objects("", &[&things.concat()])])
}

#[test]
fn no_route_passes_over_an_imported_teleporter_unless_it_says_so() {
    check_map(&hall(32, "to=start"), "").assert_one("unreachable-marker", &["move the teleporter"]);
    assert_eq!(check_map(&hall(32, "to=start on_touch=false"), "").seconds(), Some(1.0));
    // Round it, without cutting its corners.
    assert_eq!(check_map(&hall(16, "to=start"), "").seconds(), Some(1.2));
}

#[test]
fn a_native_link_is_optional_unless_it_says_otherwise() {
    let link = "links = [{ from = [2, 0], to = [0, 0], one_way = true }]";
    assert_eq!(check("S...G", link).code, 0);
    assert_eq!(check("S...G", &link.replace("true", "true, on_touch = true")).code, 1);
}

#[test]
fn a_pair_costs_what_an_optional_link_would_and_the_path_lists_both_ends() {
    let map = "S..#...\n...#...\n...#..G";
    let pair = "links = [{ from = [1, 1], to = [5, 1], cost = 30, on_touch = true }]";
    let answer = path(map, pair, "");
    assert_eq!(
        (&answer["cost"], &answer["path"]),
        (&json!(58), &json!([[0, 0], [1, 1], [5, 1], [6, 2]]))
    );
    assert_eq!(path(map, pair, "--from 5,1 --to 6,2")["cost"], 14);
    assert_eq!(path(map, pair, "--to 1,1")["path"], json!([[0, 0], [1, 1]]));
    assert_eq!(check(map, pair).json["totals"]["warning"], 0);
}

#[test]
fn among_shapes_the_players_body_sets_one_off() {
    let keys = |y: f32| {
        format!(
            "shapes = [{{ line = [[0, 0], [0.1, 0]] }}]
             markers = [{{ name = 'pit', at = [2, 0], area = [0, 0, 1, {y}], on_touch = true }}]"
        )
    };
    assert_eq!(check("S...G\n.....", &keys(1.0)).code, 0);
    assert_eq!(check("S...G\n.....", &keys(1.5)).code, 1);
}
