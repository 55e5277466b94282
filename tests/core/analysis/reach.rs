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

#[test]
fn errors_past_the_list_are_in_the_totals() {
    let report = check(&format!("S{}", "#G".repeat(80)), "");
    assert_eq!(report.json["totals"], serde_json::json!({ "error": 80, "warning": 0, "note": 0 }));
}

#[test]
fn a_promise_excuses_only_what_it_says() {
    let lost = |keys: &str| {
        let markers = "markers = [{ name = 'key', at = [3, 0] }, { name = 'vault', at = [4, 0] }]";
        let keys = format!("{markers}\nexpect = [{{ {keys}, reachable = false }}]");
        let report = check("S.#...G", &keys);
        report
            .findings("unreachable-marker")
            .iter()
            .map(|it| it["at"][0].as_i64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(lost("from = 'goal', to = 'start'"), [6, 3, 4]);
    assert_eq!(lost("from = 'start', to = 'vault', size = 2"), [6, 3, 4]);
    assert_eq!(lost("from = 'start', to = 'vault'"), [6, 3]);
    assert_eq!(lost("from = 'start', to = [5, 0]"), [6]);
}

#[test]
fn a_trap_is_excused_only_by_a_promise_that_it_is_one() {
    let code = |promise: &str| {
        let ledge = "links = [{ from = [1, 0], to = [4, 0], one_way = true }]";
        check("S.G#..#.", &format!("{ledge}\nexpect = [{{ {promise}, reachable = false }}]")).code
    };
    assert_eq!(code("from = [5, 0], to = 'goal'"), 0);
    assert_eq!(code("from = [5, 0], to = [7, 0]"), 1);
    assert_eq!(code("from = [7, 0], to = [5, 0]"), 1);
}

#[test]
fn a_required_size_can_be_trapped_where_a_small_unit_is_not() {
    let links = "links = [{ from = [0, 0], to = [3, 0], one_way = true },
                          { from = [4, 1], to = [1, 1], one_way = true }]";
    check("S.#..\n.G#..", links).assert_none("one-way-trap");
    check("S.#..\n.G#..", &format!("sizes = [2]\n{links}"))
        .assert_one("one-way-trap", &["error at 0,0", "size 2"]);
}
