//! `footwork path --steps` and `--picture`, and the page that teaches with them.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::command::Scratch;

const PAGE: &str = include_str!("../../../docs/how-it-works.md");

fn with_map(rows: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("map.txt", rows.join("\n"));
    scratch
}

/// The steps, and the answer that follows them.
fn steps_and_answer(scratch: &Scratch, options: &str) -> (Vec<Value>, Value) {
    let run = scratch.run(&format!("path map.txt --steps --json {options}"));
    let mut lines: Vec<Value> = run.stdout.lines().map(|it| it.parse().unwrap()).collect();
    let answer = lines.pop().expect(&run.stderr);
    (lines, answer)
}

#[rustfmt::skip]
const WALL: &[&str] = &[
    "........",
    "...##...",
    ".S..#.G.",
    "....#...",
    "..###...",
];

#[test]
fn a_step_names_what_it_closed_opened_and_gave_a_new_parent() {
    let (steps, _) = steps_and_answer(&with_map(WALL), "");
    let expected = json!({
        "step": 7,
        "closed": {"tile": [1, 1], "g": 10, "h": 54, "f": 64, "parent": [1, 2]},
        "opened": [{"tile": [0, 0], "g": 24, "h": 68, "f": 92, "parent": [1, 1]}],
        "reparented": [{"tile": [1, 0], "g": 20, "h": 58, "f": 78, "parent": [1, 1]}],
        "text": "Closed 1,1 with F = 64; 0,0 is new, so it opens; \
                 1,0 is cheaper through it, so its parent changes.",
    });
    assert_eq!(steps[6], expected);
}

#[test]
fn the_steps_are_those_of_the_search_that_gives_the_answer() {
    let scratch = with_map(WALL);
    for options in [
        "",
        "--algorithm dijkstra",
        "--algorithm fast",
        "--heuristic cluster --weight 2 --corners always",
        "--to 7,4 --to 3,3 --to 4,2",
        "--from 0,0 --to 1,2 --size 2",
        "--to 4,2 --nearest",
    ] {
        let (steps, answer) = steps_and_answer(&scratch, options);
        assert_eq!(answer, scratch.run(&format!("path map.txt --json {options}")).json());
        assert_eq!(answer["expanded"], steps.len(), "{options}");
        assert_eq!(answer["cost"], steps.last().unwrap()["closed"]["g"], "{options}");
    }
}

#[test]
fn without_a_path_the_steps_go_on_until_nothing_is_open() {
    let run = with_map(&["S..#G"]).run("path map.txt --steps");
    assert_eq!(run.code, 1);
    let last =
        "3. Closed 2,0 with F = 40; no neighbour is new; nothing is open, so there is no path.";
    assert!(run.stdout.contains(last), "{}", run.stdout);
}

#[test]
fn the_picture_shows_what_each_tile_is_to_the_search() {
    let scratch = with_map(&["..S.G.."]);
    assert_eq!(scratch.run("path map.txt --picture search.png").code, 0);
    let picture = image::open(scratch.path("search.png")).unwrap().into_rgb8();
    let side = picture.width() / 7;
    let [untouched, open, start, path, goal] =
        [0, 1, 2, 3, 4].map(|x| picture.get_pixel(x * side + side / 2, side / 7).0);
    assert!(start[1] > 2 * start[0] && goal[0] > 2 * goal[1], "{start:?} {goal:?}");
    assert!(open[2] > untouched[2] && path[2] < untouched[2], "{open:?} {path:?} {untouched:?}");
}

#[test]
fn a_picture_that_cannot_be_written_is_refused_before_anything_is_printed() {
    let scratch = with_map(WALL);
    for (file, words) in [("map.txt", ".png"), ("nowhere/search.png", "cannot be written")] {
        let run = scratch.run(&format!("path map.txt --steps --picture {file}"));
        run.assert_refused(&[file, words]);
        assert_eq!(run.stdout, "");
    }
    assert_eq!(scratch.read("map.txt"), WALL.join("\n"));
}

#[test]
fn the_page_on_how_it_works_shows_what_its_commands_print() {
    let (scratch, maps) = (Scratch::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/maps"));
    for map in fs::read_dir(maps).unwrap().map(Result::unwrap) {
        scratch.write(map.file_name().to_str().unwrap(), fs::read(map.path()).unwrap());
    }
    let sessions: Vec<_> = PAGE.split("$ footwork ").skip(1).collect();
    assert!(sessions.len() > 3);
    for session in sessions {
        let mut lines = session.lines().take_while(|line| !line.starts_with("```"));
        let run = scratch.run(lines.next().unwrap());
        let printed = run.stderr + &run.stdout;
        for line in lines.filter(|&line| line != "…") {
            assert!(printed.lines().any(|it| it == line), "{line:?} is missing from:\n{printed}");
        }
    }
}
