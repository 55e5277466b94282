//! Folders of maps, and the warps between them.

use super::{check, game, level};

fn warp(x: i32, level: &str, to: &str) -> String {
    format!("name = 'stairs', at = [{x}, 0], warp = {{ level = '{level}', to = {to} }}")
}

const CHEST: &str = "name = 'chest', at = [4, 0]";

#[test]
fn where_a_warp_arrives_counts_as_a_start() {
    let town = level("S....", &[&warp(2, "maps/Inn.toml", "[0, 0]"), &warp(4, "inn", "'cellar'")]);
    let [back, other_back] = [1, 5].map(|x| warp(x, "town", "'start'"));
    let inn = level("..#...", &[&back, &other_back, CHEST, "name = 'cellar', at = [3, 0]"]);
    check(&game(&[("town.toml", &town), ("maps/inn.toml", &inn)]), "game").assert_faults(&[]);
}

#[test]
fn each_broken_warp_is_reported_on_the_map_that_it_leaves() {
    let warps = [(1, "gone", "[0, 0]"), (2, "b", "[9, 0]"), (3, "b", "[1, 0]"), (4, "b", "'nook'")];
    let warps = warps.map(|(x, level, to)| warp(x, level, to));
    let a = level("S....", &warps.each_ref().map(String::as_str));
    check(&game(&[("a.toml", &a), ("b.txt", ".#")]), "game").assert_faults(&[
        "a: error broken-warp at 1,0: the warp `stairs` leads to `gone`, and there is no such map",
        "a: error broken-warp at 2,0: the warp `stairs` leads to 9,0, off `b`",
        "a: error broken-warp at 3,0: the warp `stairs` leads into a wall",
        "a: error broken-warp at 4,0: the warp `stairs` leads to `nook`, which is no marker",
    ]);
}

#[test]
fn a_map_without_a_way_in_and_one_without_a_way_out_are_errors() {
    let a = level("S...G", &[&warp(2, "pit", "[0, 0]")]);
    let attic = level("...", &[&warp(2, "a", "[0, 0]")]);
    check(&game(&[("a.toml", &a), ("attic.toml", &attic), ("pit.txt", "...")]), "game")
        .assert_faults(&[
            "a: error one-way-trap at 2,0: the goal is lost for good if you take the warp",
            "attic: error unreachable-map",
        ]);
}

#[test]
fn a_key_opens_a_door_on_another_map() {
    let a =
        level("S....G", &[&warp(1, "b", "[0, 0]"), "name = 'gate', at = [3, 0], needs = 'key'"]);
    let b = level(".....", &[&warp(1, "a", "[2, 0]"), &format!("{CHEST}, gives = 'key'")]);
    let folder = game(&[("a.toml", &a), ("b.toml", &b)]);
    check(&folder, "game").assert_faults(&[]);
    let text = folder.run("check game --no-crowd").stdout;
    assert!(text.contains("take `chest` at 4,0 of `b`"), "{text}");
    let alone = check(&folder, "game/b.toml");
    alone.assert_faults(&[
        "b: warning cut-short at 1,0: 1 warp to other maps could not be followed",
    ]);
}

#[test]
fn a_goal_on_an_island_of_maps_is_not_passed() {
    let a = level("S.#..", &[&warp(1, "b", "[0, 0]"), &warp(4, "b", "[3, 0]")]);
    let b = level("..#..G", &[&warp(1, "a", "[0, 0]"), &warp(4, "a", "[3, 0]")]);
    check(&game(&[("a.toml", &a), ("b.toml", &b)]), "game")
        .assert_faults(&["b: error locked-out at 5,0"]);
}

#[test]
fn a_broken_map_is_a_finding_and_other_files_are_passed_over() {
    let a = level("S..G", &[&warp(1, "torn", "[0, 0]")]);
    let others =
        [("notes.txt", "Ask about the bridge."), ("items.json", "{}"), ("Cargo.toml", "[package]")];
    let files = [
        ("a.toml", &*a),
        ("torn.tmx", "<map"),
        ("short.txt", "S.G\n.."),
        ("lost.footwork.toml", ""),
    ];
    let run = check(&game(&[&files[..], &others].concat()), "game");
    run.assert_faults(&[
        "lost.footwork.toml: error unread",
        "short.txt: error unread at 0,0: line 2",
        "torn.tmx: error unread",
    ]);
    assert_eq!((run.code, run.json()["passed_over"].as_array().unwrap().len()), (1, 3));
    check(&game(&others), "game").assert_refused(&["no level in it"]);
}

#[test]
fn a_folder_wins_over_a_built_in_level() {
    check(&game(&[("maze/a.txt", "S#G")]), "game/maze")
        .assert_faults(&["a: error unreachable-marker"]);
    let folder = game(&[("a.txt", "S#G")]);
    std::fs::rename(folder.path("game"), folder.path("maze")).unwrap();
    assert_eq!(check(&folder, "maze").code, 1);
}

#[test]
fn the_terminal_has_errors_first_and_one_total_and_the_page_opens_on_the_world() {
    let folder = game(&[("a.txt", "S.G#...."), ("b.txt", "S#G"), ("c.txt", "S.G#.")]);
    let report = "\
3 levels

error[unreachable-marker] × 1
  game/b.txt at 2,0: `goal` cannot be reached from `start`: it is shut in 1 tile
      fix: open the wall at 1,0

warning[sealed-area] × 1
  game/a.txt at 4,0: 4 tiles cannot be reached from `start`
      fix: open the wall at 3,0, or fill the area in

1 error, 1 warning, 1 note in 3 levels; --verbose shows the notes
";
    assert_eq!(folder.run("check game --no-crowd --html page.html").stdout, report);
    assert!(folder.run("check game --verbose").stdout.contains("note[sealed-area] at 4,0"));
    let page = folder.read("page.html");
    assert!(page.find(r#"id="world""#).unwrap() < page.find(r#"id="level0""#).unwrap());
    assert!(page.contains(r##"href="#level1-0""##) && page.contains(r#"id="level1-0""#));
}
