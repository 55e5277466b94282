//! The `sim` command.

use serde_json::json;

use crate::command::{Run, Scratch};

const SWAP: &str = r#"{"units": [{"at": [0, 1], "to": [4, 1]}, {"at": [4, 1], "to": [0, 1]}]}"#;

fn sim(orders: &str) -> (Run, Scratch) {
    let scratch = Scratch::new();
    scratch.write("door.txt", "..#..\n.....\n..#..\n").write("orders.json", orders);
    (scratch.run("sim door.txt --orders orders.json --seconds 9 --trace t.jsonl --json"), scratch)
}

#[test]
fn the_trace_has_a_line_per_tick_and_repeats() {
    let (run, scratch) = sim(SWAP);
    let (report, trace) = (run.json(), scratch.read("t.jsonl"));
    assert_eq!((run.code, &report["arrived"]), (0, &json!(2)));
    let lines: Vec<_> = trace.lines().collect();
    assert_eq!(report["ticks"], lines.len() - 2);
    assert_eq!(lines[1], "[[0.5,1.5],[4.5,1.5]]");
    assert_eq!(lines[lines.len() - 1], "[[4.5,1.5],[0.5,1.5]]");
    assert_eq!(sim(SWAP).1.read("t.jsonl"), trace);
}

#[test]
fn a_file_saved_on_windows_gives_the_same_walk() {
    let saved = format!("\u{feff}{}\r\n\r\n", SWAP.replace("}, ", "},\r\n"));
    assert_eq!(sim(&saved).1.read("t.jsonl"), sim(SWAP).1.read("t.jsonl"));
}

#[test]
fn a_unit_that_an_edit_shuts_out_fails_the_run() {
    let (run, _) = sim(r##"{"units": [{"at": [0, 0], "to": [4, 1]}],
        "edits": [{"at_seconds": 0.1, "tile": [2, 1], "set": "#"}]}"##);
    assert_eq!((run.code, &run.json()["states"]), (1, &json!({"unreachable": 1})));
}

#[test]
fn later_orders_stop_a_unit_and_send_another_to_a_point() {
    let (run, scratch) =
        sim(r#"{"units": [{"at": [0, 1], "to": [4, 1]}, {"at": [4, 0], "hold": true}],
        "orders": [{"at_seconds": 0.1, "unit": 0, "stop": true},
                   {"at_seconds": 1, "unit": 1, "point": [3.75, 2.25]}]}"#);
    assert_eq!((run.code, &run.json()["ordered"]), (0, &json!(1)));
    assert_eq!(scratch.read("t.jsonl").lines().last(), Some("[[0.9,1.5],[3.75,2.25]]"));
}

#[test]
fn a_bad_unit_is_refused_with_its_line() {
    for (unit, cause) in [
        (r#"{"at": [0, 0]}"#, "already stands"),
        (r#"{"at": [2, 0]}"#, "blocked"),
        (r#"{"at": [1, 1], "to": [9, 9]}"#, "9,9"),
        (r#"{"at": [1, 1], "speed": -1}"#, "speed"),
        (r#"{"at": [1, 1], "point": [5.5, 0]}"#, "off the map"),
        (r#"{"at": [1, 1], "follow": 2}"#, "no unit 2"),
        (r#"{"at": [1, 1], "follow": 1}"#, "itself"),
        (r#"{"at": [1, 1], "follow": 0, "within": -1}"#, "no distance"),
        (r#"{"at": [1, 1], "follow": 0, "to": [0, 1]}"#, "only one"),
        (r#"{"at": [1, 1], "too": [0, 1]}"#, "too"),
    ] {
        let (run, _) = sim(&format!("{{\"units\": [\n{{\"at\": [0, 0]}},\n{unit}]}}"));
        run.assert_refused(&["orders.json, line 3", cause]);
    }
}
