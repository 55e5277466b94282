//! What cannot be reached, and what cannot be left.

use super::check;

#[test]
fn a_shut_in_marker_is_an_error_that_names_the_thinnest_wall() {
    let report = check(
        "S..##..
         ...#..G
         ...##..",
        "",
    );
    report.assert_one("unreachable-marker", &["error at 6,1", "`goal`", "open the wall at 3,1"]);
    report.assert_none("sealed-area");
    assert_eq!(report.code, 1);
}

#[test]
fn of_equal_fixes_the_one_that_spares_the_border_is_named() {
    for map in ["S#G\n.#.\n.#.", ".#.\n.#.\nS#G"] {
        check(map, "").assert_one("unreachable-marker", &["open the wall at 1,1"]);
    }
}

#[test]
fn an_empty_sealed_area_is_only_a_warning() {
    let report = check(
        "S.~~..
         .G~...",
        "",
    );
    report.assert_one("sealed-area", &["warning at 3,1", "5 tiles", "bridge the water at 2,1"]);
    assert_eq!(report.code, 0);
}

#[test]
fn without_a_start_play_begins_where_the_markers_are() {
    let report = check("......#.G", "");
    report.assert_one("sealed-area", &["6 tiles cannot be reached from the main area"]);
    assert_eq!(report.code, 0);
}

#[test]
fn a_link_or_a_promise_excuses_a_separate_area() {
    for keys in [
        "links = [{ from = [1, 0], to = [3, 0] }]",
        "expect = [{ from = 'start', to = 'goal', reachable = false }]",
    ] {
        assert_eq!(check("S.#.G", keys).json["findings"], serde_json::json!([]), "{keys}");
    }
}

#[test]
fn what_stands_in_a_wall_is_told_where_to_go() {
    let report = check(
        "S..##",
        "markers = [{ name = 'exit', at = [3, 0] }]
         links = [{ from = [0, 0], to = [4, 0] }]",
    );
    report.assert_one("blocked-marker", &["error at 3,0", "move it to 2,0"]);
    report.assert_one("blocked-link", &["warning at 4,0"]);
}

#[test]
fn a_level_without_ground_fails() {
    check("##", "").assert_one("no-ground", &["error"]);
}

#[test]
fn a_one_way_link_is_an_error_only_if_it_ends_the_game() {
    let ledge = "links = [{ from = [1, 0], to = [4, 0], one_way = true }]";
    check("S.G#...", ledge).assert_one("one-way-trap", &["error at 1,0", "3 tiles", "two-way"]);
    check("S..#..G", ledge).assert_one("one-way-trap", &["note at 1,0", "no way back"]);
    check("S.G....", ledge).assert_none("one-way-trap");
}

#[test]
fn teams_may_begin_behind_one_way_doors() {
    let markers = "markers = [{ name = 'start', team = 'blue', at = [0, 0] },
                              { name = 'start', team = 'red', at = [6, 0] }]\n";
    let door = |from, to| format!("{{ from = [{from}, 0], to = [{to}, 0], one_way = true }},");
    let with_doors = |doors: String| check(".#...#.", &format!("{markers}links = [{doors}]"));
    assert_eq!(with_doors(door(0, 2) + &door(6, 4)).code, 0);
    with_doors(door(0, 2)).assert_one("unreachable-marker", &["`red/start`"]);
}

#[test]
fn past_fifty_of_a_kind_the_rest_are_counted() {
    let report = check(&format!("S{}", "#.".repeat(60)), "");
    assert_eq!(report.findings("sealed-area").len(), 50);
    assert_eq!(report.json["unlisted"]["sealed-area"], 10);
}
