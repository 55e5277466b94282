//! A marker's area and reach, and the player's speed.

use super::{check_map, path};
use crate::{
    analysis::{check, check_with},
    imports::{Map, layer, object, objects, on_tile},
};

#[test]
fn a_zone_is_reached_when_any_of_it_is() {
    let with_exit = |area| {
        let things = [on_tile(r#"name="start""#, [0, 0], ""), object(r#"name="exit""#, area, "")];
        check_map(
            &Map::new(6, 1, &[&layer("Walls", "..11.."), &objects("", &[&things.concat()])]),
            "",
        )
    };
    assert_eq!(with_exit([28, 0, 68, 16]).seconds(), Some(0.25));
    assert_eq!(with_exit([0, -40, 32, 40]).code, 0);
    with_exit([32, 0, 64, 16]).assert_one("unreachable-marker", &["`exit`"]);
}

#[test]
fn a_thing_in_a_wall_is_used_from_beside_it() {
    let sign = |x| format!("markers = [{{ name = 'sign', at = [{x}, 0] }}]");
    assert_eq!(check("S.###", &sign(2)).json["totals"]["warning"], 0);
    check("S.###", &sign(3)).assert_one("blocked-marker", &["warning"]);
    check("S.###", &format!("reach = 0\n{}", sign(2))).assert_one("blocked-marker", &["warning"]);
}

#[test]
fn a_shopkeeper_is_served_across_a_counter_but_a_coin_is_not_taken_through_a_wall() {
    let behind =
        |name| check("S.#..\n..#..", &format!("markers = [{{ name = '{name}', at = [3, 0] }}]"));
    assert_eq!(
        behind("Shopkeeper").json["totals"],
        serde_json::json!({"error": 0, "warning": 0, "note": 0})
    );
    behind("coin").assert_one("unreachable-marker", &["`coin`"]);
}

#[test]
fn a_start_or_a_goal_in_a_wall_needs_a_reach() {
    let ends = "markers = [{ name = 'start', at = [0, 0] }, { name = 'goal', at = [4, 0] }]";
    assert_eq!(check("#...#", ends).said("blocked-marker").len(), 2);
    let keys = format!(
        "reach = 1\n{ends}\nexpect = [{{ from = 'start', to = 'goal', within_seconds = 0.5 }}]"
    );
    assert_eq!(check("#...#", &keys).code, 0);
    assert_eq!(path("#...#", &keys, "")["cost"], 20);
    assert_eq!(check("S..##", "markers = [{ name = 'goal', at = [4, 0], reach = 2 }]").code, 0);
}

#[test]
fn times_and_promises_are_in_the_games_seconds() {
    let keys = "speed = 1.5\nexpect = [{ from = 'start', to = 'goal', within_seconds = 1.9 }]";
    let report = check_with("S..G", keys, "");
    assert_eq!(report.seconds(), Some(2.0));
    report.assert_one("expectation", &["takes 2.00 s"]);
}

#[test]
fn the_wall_to_open_lies_near_the_marker() {
    let hall = ".".repeat(40);
    let map = format!("S{hall}\n{}.\n{0}#\n{hall}.", "#".repeat(40));
    let report = check(&map, "markers = [{ name = 'key', at = [1, 3] }]");
    report.assert_one("unreachable-marker", &["open the wall at 1,1 and 1,2"]);
}

#[test]
fn nothing_leaks_diagonally_where_nobody_steps_so() {
    assert_eq!(check("S#\n#.", "").said("diagonal-leak").len(), 1);
    check("S#\n#.", "corners = 'no-diagonals'").assert_none("diagonal-leak");
}
