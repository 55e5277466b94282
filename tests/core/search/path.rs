//! `footwork path`.

use serde_json::json;

use super::ALGORITHMS;
use crate::command::{Run, Scratch};

fn path(rows: &[&str], options: &str) -> Run {
    Scratch::new().write("map.txt", rows.join("\n")).run(&format!("path map.txt {options}"))
}

/// Asserts that every algorithm ends on this tile at this cost, with this exit code.
#[track_caller]
fn assert_walk(rows: &[&str], options: &str, code: i32, end: [i32; 2], cost: u64) {
    for algorithm in ALGORITHMS {
        let run = path(rows, &format!("{options} --algorithm {algorithm} --json"));
        let answer = run.json();
        assert_eq!((run.code, &answer["found"]), (code, &json!(code == 0)), "{algorithm}");
        assert_eq!(answer["path"].as_array().unwrap().last(), Some(&json!(end)), "{algorithm}");
        assert_eq!(answer["cost"], cost, "{algorithm}");
    }
}

#[rustfmt::skip]
const BOG: &[&str] = &[
    ".....",
    ".###.",
    "S%%%G",
];

#[test]
fn json_lists_every_tile() {
    let run = path(&["S#G", "..."], "--json");
    let tiles = [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]];
    assert_eq!(
        run.json(),
        json!({"found": true, "cost": 40, "seconds": 1.0, "path": tiles, "expanded": 5})
    );
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn the_drawing_shows_the_way_round_the_bog() {
    let stdout = path(BOG, "").stdout;
    assert!(stdout.starts_with("*****\n*###*\nS%%%G\n"), "{stdout}");
    assert!(stdout.contains("From 0,2 to 4,2: cost 80, steps 8"), "{stdout}");
}

#[test]
fn of_a_wide_level_only_the_part_around_the_path_is_drawn() {
    let stdout = path(&[&".".repeat(300)], "--from 200,0 --to 203,0").stdout;
    assert!(stdout.starts_with("...S**G...\n(the part from 197,0 to 206,0)\n"), "{stdout}");
}

#[test]
fn points_that_are_given_replace_the_markers() {
    assert_walk(BOG, "--from 0,0 --to 3,0", 0, [3, 0], 30);
    assert_walk(BOG, "--to 0,2", 0, [0, 2], 0);
}

#[test]
fn the_cheapest_goal_wins_and_not_the_closest() {
    assert_walk(BOG, "--to 2,2 --to 3,0", 0, [3, 0], 50);
}

#[test]
fn each_corner_rule_has_its_cost() {
    for (rule, cost) in [("never", 34), ("one-wall", 28), ("ALWAYS", 28), ("no-diagonals", 40)] {
        assert_walk(&["S#.", "...", "..G"], &format!("--corners {rule}"), 0, [2, 2], cost);
    }
    assert_walk(&["S#", "#G"], "--corners always", 0, [1, 1], 14);
    assert_eq!(path(&["S#", "#G"], "--corners one-wall").code, 1);
}

#[test]
fn a_large_unit_takes_the_wide_gap() {
    #[rustfmt::skip]
    let rows = [
        "S...G.",
        "..##..",
        "......",
        "......",
    ];
    assert_walk(&rows, "--size 1", 0, [4, 0], 40);
    assert_walk(&rows, "--size 2", 0, [4, 0], 80);
}

#[test]
fn a_goal_out_of_reach_costs_no_search_and_says_why() {
    for (options, why) in [("", "no way leads there"), ("--to 2,0", "the goal is blocked")] {
        for algorithm in ALGORITHMS {
            let run = path(&["S.~G"], &format!("{options} --algorithm {algorithm} --json"));
            let nothing =
                json!({"found": false, "cost": null, "seconds": null, "path": [], "expanded": 0});
            assert_eq!((run.code, run.json()), (1, nothing));
        }
        assert!(path(&["S.~G"], options).stdout.contains(why));
    }
}

#[test]
fn nearest_stops_on_the_cheaper_of_two_shores() {
    #[rustfmt::skip]
    let rows = [
        ".....",
        ".~~~.",
        ".~G~.",
        ".~~~S",
    ];
    assert_walk(&rows, "--nearest", 1, [4, 2], 10);
    assert_walk(&rows, "--nearest --to 4,0", 0, [4, 0], 30);
}

#[test]
fn a_search_that_is_not_what_it_seems_says_so() {
    assert!(path(BOG, "--heuristic manhattan").stderr.contains("inexact"));
    assert!(path(BOG, "--weight 1.5").stderr.contains("inexact"));
    assert!(path(BOG, "--weight 2 --algorithm fast").stderr.contains("only --algorithm astar"));
    assert_eq!(path(BOG, "--heuristic manhattan --corners no-diagonals").stderr, "");
}

#[test]
fn bad_ends_are_refused_with_the_file_and_the_cause() {
    for (options, cause) in [
        ("--to 0,0", "no start is marked"),
        ("--from 0,0", "no goal is marked"),
        ("--from -1,0 --to 0,0", "the start -1,0 is off the map, which is 4 × 1"),
        ("--from 0,0 --to 1,0 --to 0,2147483647", "the goal 0,2147483647 is off the map"),
        ("--from 2,0 --to 0,0", "in a wall"),
        ("--from 3,0 --to 0,0", "in water"),
        ("--from 0,0 --to 1,0 --size 2", "size 2 does not fit"),
    ] {
        let run = path(&["..#~"], &format!("{options} --json"));
        run.assert_refused(&["map.txt", cause]);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn bad_options_are_refused_with_what_would_do() {
    for (options, hint) in [
        ("--from 3", "X,Y"),
        ("--to 1.5,2", "whole numbers"),
        ("--to 99999999999,0", "X,Y"),
        ("--size 0", "1 to 16"),
        ("--size 17", "1 to 16"),
        ("--weight -1", "0 to 1000"),
        ("--weight NaN", "0 to 1000"),
        ("--corners sometimes", "one-wall"),
        ("--algorithm jps", "fast"),
    ] {
        path(BOG, options).assert_refused(&[hint]);
    }
}
