//! `footwork scen`.

use serde_json::json;

use super::ALGORITHMS;
use crate::command::{Run, Scratch};

const MAP: &str = "type octile\nheight 2\nwidth 5\nmap\n.T.@.\n...@.\n";

/// Round a tree, onto it, off it, past the wall, and nowhere.
const SCENARIO: &str = "version 1\n\
    0\tyard.map\t5\t2\t0\t0\t2\t0\t4.00000000\n\
    0\tyard.map\t5\t2\t0\t0\t1\t0\t0\n\
    0\tyard.map\t5\t2\t1\t0\t0\t0\t0\n\
    1\tyard.map\t5\t2\t0\t0\t4\t1\t0\n\
    1\tyard.map\t5\t2\t4\t1\t4\t1\t0\n";

fn scen(scenario: impl AsRef<[u8]>, options: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("yard.map", MAP).write("yard.scen", scenario);
    scratch.run(&format!("scen yard.scen --map yard.map {options}"))
}

#[test]
fn each_query_has_a_cost_or_null() {
    for algorithm in ALGORITHMS {
        for (rule, cost) in [("never", 40), ("always", 28)] {
            let run = scen(SCENARIO, &format!("--algorithm {algorithm} --corners {rule} --json"));
            let answers = run.json();
            assert_eq!((run.code, &answers["queries"]), (0, &json!(5)));
            assert_eq!(answers["costs"], json!([cost, null, null, null, 0]));
            assert!(answers["prepare_seconds"].is_f64() && answers["search_seconds"].is_f64());
        }
    }
}

#[test]
fn the_table_has_a_row_for_each_query() {
    let stdout = scen(SCENARIO, "").stdout;
    let rows: Vec<Vec<&str>> = stdout.lines().map(|it| it.split_whitespace().collect()).collect();
    assert_eq!(rows[1], ["0,0", "2,0", "40"]);
    assert_eq!(rows[4], ["0,0", "4,1", "no", "path"]);
    assert!(stdout.contains("Paths found: 2 of 5."), "{stdout}");
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved() {
    for scenario in [
        format!("\u{feff}{}", SCENARIO.replace('\n', "\r\n")),
        SCENARIO.replace('\t', "  ").replace("version 1", "Version 1.0"),
        SCENARIO.replace('\n', " \n\n"),
        SCENARIO.replace("version 1\n", "").trim_end().to_owned(),
        SCENARIO.replace("yard.map", "my maps/back yard.map"),
        SCENARIO.replace("4.0", "4,0"),
    ] {
        let run = scen(&scenario, "--json");
        assert_eq!(run.json()["costs"], json!([40, null, null, null, 0]), "{scenario:?}");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_bad_row_is_refused_with_its_line() {
    for (row, cause) in [
        ("0 yard.map 5 2 0 0 2 0", "nine columns"),
        ("0 yard.map 5 2 0 0 2 0 4 4", "nine columns"),
        ("0 yard.map 5 2 0 x 2 0 4", "not `x`"),
        ("0 yard.map 5 2 0 0.5 2 0 4", "not `0.5`"),
        ("0 yard.map 5 2 -1 0 2 0 4", "the start -1,0 is off the map"),
        ("0 yard.map 5 2 0 0 5 0 4", "the goal 5,0 is off the map"),
        ("version 2", "only version 1"),
    ] {
        let run = scen(format!("{SCENARIO}\n{row}"), "--json");
        run.assert_refused(&["yard.scen, line 8", cause]);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_file_that_is_no_scenario_is_refused_by_name() {
    scen("\n", "").assert_refused(&["yard.scen", "empty"]);
    scen(b"\x89PNG\0", "").assert_refused(&["yard.scen", "UTF-8"]);
    scen(MAP, "").assert_refused(&["yard.scen, line 1", "nine columns"]);
    Scratch::new().run("scen gone.scen --map maze").assert_refused(&["gone.scen"]);
}

#[test]
fn a_scenario_for_another_map_is_refused() {
    scen("0 park.map 9 7 0 0 0 1 1", "").assert_refused(&["line 1", "9 × 7", "5 × 2"]);
}
