//! A level's own promises.

use super::{Report, check};

/// The walk is 12 steps, or 3 s.
const HAIRPIN: &str = "S.....
                       #####.
                       G.....";

fn promise(map: &str, keys: &str) -> Report {
    check(map, &format!("expect = [{{ {keys} }}]"))
}

#[test]
fn a_time_limit_holds_up_to_the_very_time() {
    assert_eq!(promise(HAIRPIN, "from = 'start', to = 'GOAL', within_seconds = 3").code, 0);
    let report = promise(HAIRPIN, "from = 'start', to = 'goal', within_seconds = 2.99");
    report.assert_one("expectation", &["error at 0,0", "takes 3.00 s", "open 0,1", "0.50 s"]);
    assert_eq!(report.code, 1);
}

#[test]
fn a_slow_route_with_no_wall_to_blame_names_its_terrain() {
    promise("S%%G", "from = 'start', to = 'goal', within_seconds = 1")
        .assert_one("expectation", &["takes 2.25 s", "pave the 2 slow tiles"]);
}

#[test]
fn a_missing_route_names_what_blocks_it() {
    promise("S.#..", "from = 'start', to = [4, 0]")
        .assert_one("expectation", &["has none", "open the wall at 2,0"]);
    promise(HAIRPIN, "from = 'start', to = 'goal', size = 2")
        .assert_one("expectation", &["size 2"]);
}

#[test]
fn a_forbidden_route_names_its_hole() {
    let keys = "from = 'start', to = 'goal', reachable = false";
    let map = "...#...
               S..#..G
               .......
               ...#...";
    promise(map, keys).assert_one("expectation", &["error at 3,2", "put a wall on 3,2"]);
    check("S.#.G", &format!("links = [{{ from = [1, 0], to = [3, 0] }}]\nexpect = [{{ {keys} }}]"))
        .assert_one("expectation", &["remove the link from 1,0 to 3,0"]);
}

#[test]
fn two_routes_may_differ_by_five_percent() {
    let road = ".".repeat(23);
    let against = |x, more| {
        promise(&road, &format!("from = [0, 0], to = [20, 0], same_as = [[0, 0], [{x}, 0]]{more}"))
    };
    assert_eq!(against(21, "").code, 0);
    against(22, "").assert_one("expectation", &["5.50 s", "5.00 s", "over 5%"]);
    against(19, "").assert_one("expectation", &["5.00 s", "4.75 s"]);
    assert_eq!(against(22, ", within_percent = 10").code, 0);
}

#[test]
fn a_promise_about_a_place_that_is_not_there_fails() {
    promise(HAIRPIN, "from = 'start', to = 'gaol', reachable = false")
        .assert_one("expectation", &["`gaol`", "the level has `goal` and `start`"]);
    promise(HAIRPIN, "from = 'start', to = [9, 9]").assert_one("expectation", &["off the map"]);
}
