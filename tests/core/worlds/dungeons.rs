//! Keys, doors and switches.

use serde_json::json;

use super::{check, game, level};
use crate::command::Run;

fn key(x: i32, y: i32) -> String {
    format!("name = 'key', at = [{x}, {y}], gives = 'small key'")
}

fn door(x: i32, y: i32) -> String {
    format!("name = 'door', at = [{x}, {y}], needs = 'Small_Key', uses_up = true")
}

fn dungeon(map: &str, markers: &[String], keys: &str) -> Run {
    let markers: Vec<_> = markers.iter().map(String::as_str).collect();
    check(&game(&[("a.toml", &(level(map, &markers) + keys))]), "game/a.toml")
}

#[test]
fn a_key_behind_its_own_door_locks_out_all_that_is_there() {
    dungeon("S....G", &[door(2, 0), key(4, 0)], "").assert_faults(&[
        "a: error locked-out at 5,0: no order of play reaches `goal`: it lies behind `door` at 2,0",
        "a: error locked-out at 2,0: `door` never opens: it needs `Small_Key`, and that is out of",
        "a: error locked-out at 4,0",
    ]);
}

#[test]
fn a_key_can_be_spent_on_the_wrong_door() {
    let run = dungeon("...S...G", &[door(1, 0), key(4, 0), door(5, 0)], "");
    run.assert_faults(&["a: error soft-lock at 1,0"]);
    let order = json!(["take `key` at 4,0", "open `door` at 1,0"]);
    assert_eq!(run.json()["levels"][0]["findings"][0]["order"], order);
    dungeon("...S...G", &[key(0, 0), door(1, 0), key(4, 0), door(5, 0)], "").assert_faults(&[]);
}

#[test]
fn a_drop_is_a_soft_lock_only_if_the_key_can_be_left_behind() {
    let drop = "links = [{ from = [2, 0], to = [4, 0], one_way = true }]";
    dungeon(".S.#...G", &[key(0, 0), door(5, 0)], drop).assert_faults(&[
        "a: error soft-lock at 2,0: the goal is lost for good if you take the link from 2,0 to 4,0",
    ]);
    dungeon("S..#...G", &[key(1, 0), door(5, 0)], drop).assert_faults(&[]);
}

#[test]
fn a_wide_door_opens_once_and_its_corner_is_not_cut() {
    let gate = door(2, 0) + ", area = [0, 0, 1, 2]";
    dungeon("S...G\n.....", &[key(1, 0), gate.clone()], "").assert_faults(&[]);
    assert_eq!(dungeon("S...G\n.....", &[gate], "").code, 1);
    let map = "S.#\n#.G";
    assert_eq!(dungeon(map, &[door(1, 0)], "corners = 'one-wall'").code, 1);
}

#[test]
fn the_route_takes_the_nearer_key_and_is_timed() {
    let run = dungeon("......S....G\n#######.####", &[key(0, 0), key(7, 1), door(9, 0)], "");
    let route = &run.json()["levels"][0]["solution"];
    assert_eq!((&route["seconds"], &route["is_quickest"]), (&json!(1.75), &json!(true)));
    let steps = route["steps"].as_array().unwrap().iter();
    let steps: Vec<_> = steps.map(|step| step["action"].as_str().unwrap()).collect();
    assert_eq!(steps, ["take `key` at 7,1", "open `door` at 9,0", "reach `goal` at 11,0"]);
}

/// A hall with keys of 24 colours in niches, and then a door of each.
fn rainbow(keys: &str) -> Run {
    let map = format!("S{}G\n{}", ".".repeat(80), "#.".repeat(24) + &"#".repeat(34));
    let pair = |it| {
        let key = format!("name = 'key', at = [{}, 1], gives = 'c{it}'", 2 * it + 1);
        [key, format!("name = 'door', at = [{}, 0], needs = 'c{it}'", 52 + it)]
    };
    dungeon(&map, &(0..24).flat_map(pair).collect::<Vec<_>>(), keys)
}

#[test]
fn many_keys_are_judged_where_no_move_is_final_and_else_never_called_fine() {
    let run = rainbow("");
    run.assert_faults(&[]);
    assert_eq!(run.json()["levels"][0]["solution"]["steps"].as_array().unwrap().len(), 49);
    let run = rainbow("links = [{ from = [50, 0], to = [60, 0], one_way = true }]");
    run.assert_faults(&["a: error cut-short at 0,0: the search of keys and doors was cut short"]);
}

#[test]
fn the_example_is_sound_until_it_is_changed_as_it_suggests() {
    let crypt = include_str!("../../../levels/crypt.toml");
    check(&game(&[("crypt.toml", crypt)]), "game").assert_faults(&[]);
    let changed = crypt.replace(
        r#"[12, 5], needs = "portcullis""#,
        r#"[12, 5], needs = "small key", uses_up = true"#,
    );
    check(&game(&[("crypt.toml", &changed)]), "game")
        .assert_faults(&["Crypt: error soft-lock at 12,5"]);
}
