//! `footwork.toml`, baselines and SARIF.

use serde_json::{Value, json};

use super::{
    check, game,
    imported::{START, tiled},
    level,
};

#[test]
fn a_project_names_walls_roles_properties_and_defaults_for_every_command() {
    let warp = (r#"name="hole""#, 2, &[("ziel", "b"), ("px", "8"), ("py", "4")][..]);
    let a = tiled("...#", &[(r#"name="Held""#, 0, &[]), warp, (r#"name="Fackel""#, 3, &[])]);
    let b = tiled("#...", &[(r#"name="Gold" class="Schatz""#, 3, &[])]);
    let project = "walls = 'Mauern'\nskip = ['maps/old']\ndefaults = { speed = 1 }
        markers = { start = ['Held'], goal = ['Schatz'], scenery = ['Fackel'] }
        properties = { warp_level = 'ziel', warp_x = 'px', warp_y = 'py', warp_in_pixels = true }";
    let [a, b] = [a, b].map(|map| map.replace("Collision", "Mauern"));
    let folder = game(&[
        ("footwork.toml", project),
        ("maps/a.tmx", &a),
        ("maps/b.tmx", &b),
        ("maps/old/c.tmx", ""),
    ]);
    let run = check(&folder, "game/maps");
    run.assert_faults(&[]);
    assert_eq!(run.json()["levels"][0]["solution"]["seconds"], 4.0);
    assert_eq!(folder.run("path game/maps/b.tmx --from 1,0 --json").json()["cost"], 20);
}

#[test]
fn a_project_grades_and_ignores_findings() {
    let with = |project| {
        check(&game(&[("footwork.toml", project), ("a.txt", "S#G#...."), ("b.txt", "S#G")]), "game")
    };
    with("severity = { sealed-area = 'error', unreachable-marker = 'off' }")
        .assert_faults(&["a: error sealed-area"]);
    let run =
        with("ignore = [{ level = 'a*', marker = 'goal' }, { kind = 'sealed-area', at = [4, 0] }]");
    run.assert_faults(&["b: error unreachable-marker"]);
    assert_eq!(run.json()["levels"][0]["ignored"], 2);
    with("\nseverity = { sealed = 'off' }").assert_refused(&["footwork.toml, line 2", "`sealed`"]);
    with("ignore = [{}]").assert_refused(&["needs a `kind`"]);
    with("defaults = { sped = 1 }").assert_faults(&["a.txt: error unread", "b.txt: error unread"]);
}

#[test]
fn a_project_says_where_scripts_put_the_player() {
    let to = |map| (r#"class="warp""#, 2, map);
    let (a, b) = (
        tiled("...#", &[START, to(&[("dest_map", "b")][..])]),
        tiled("...#", &[to(&[("dest_map", "a")][..])]),
    );
    let with = |project| {
        check(
            &game(&[
                ("footwork.toml", project),
                ("a.tmx", &a),
                ("b.tmx", &b),
                ("dream.txt", "..."),
            ]),
            "game",
        )
    };
    with("").assert_faults(&["dream: error unreachable-map"]);
    with("start = ['a', 'dream']").assert_faults(&[]);
    with("start = 'draem'").assert_refused(&["no map named `draem`"]);
    with("units = [{ name = 'cart', reaches = ['shop'] }]")
        .assert_refused(&["no marker named `shop`"]);
}

#[test]
fn each_kind_of_unit_must_reach_its_own_markers() {
    let project = "units = [{ name = 'cart', costs = { mud = 0 } },
        { name = 'boat', costs = { land = 0, water = 1 }, from = 'dock', reaches = ['buoy'] }]";
    let markers = ["name = 'dock', at = [0, 1]", "name = 'buoy', at = [3, 1]"];
    let with = |map| {
        check(&game(&[("footwork.toml", project), ("a.toml", &level(map, &markers))]), "game")
    };
    with("S..G\n~~~~").assert_faults(&[]);
    with("S%.G\n~#~~").assert_faults(&[
        "a: error unreachable-marker at 3,0: a unit of kind `cart`",
        "a: error unreachable-marker at 3,1: a unit of kind `boat`",
    ]);
}

#[test]
fn with_a_baseline_only_new_findings_fail_however_many_are_known() {
    let row = |first: &str, last: &str| format!("S{first}{}{last}", "#G".repeat(70));
    let folder = game(&[("a.txt", &row("#G", "##"))]);
    for _ in 0..2 {
        assert_eq!(folder.run("check game --save-baseline game/known.json").code, 0);
    }
    folder.write("game/footwork.toml", "baseline = 'known.json'");
    assert_eq!(check(&folder, "./game/a.txt").json()["levels"][0]["known"], 71);
    folder.write("game/a.txt", row("##", "#G"));
    check(&folder, "game").assert_faults(&["a: error unreachable-marker at 144,0"]);
    check(&folder, "game --baseline absent.json").assert_refused(&["absent.json"]);
}

#[test]
fn sarif_has_a_result_for_each_error_and_warning() {
    let folder = game(&[("a b.txt", "S#G#....")]);
    assert_eq!([0; 2].map(|_| check(&folder, "game --sarif out.sarif").code), [1, 1]);
    let log: Value = serde_json::from_str(&folder.read("out.sarif")).unwrap();
    let (run, results) = (&log["runs"][0], log["runs"][0]["results"].as_array().unwrap());
    assert_eq!(
        (&log["version"], &run["tool"]["driver"]["name"]),
        (&json!("2.1.0"), &json!("Footwork"))
    );
    let sorts: Value = results.iter().map(|it| json!([it["level"], it["ruleId"]])).collect();
    assert_eq!(sorts, json!([["error", "unreachable-marker"], ["warning", "sealed-area"]]));
    assert_eq!(
        results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "game/a%20b.txt"
    );
}

#[test]
fn two_versions_of_a_folder_are_compared_level_by_level() {
    let folder = game(&[("old/a.txt", "S.G"), ("old/b.txt", "S.G"), ("new/a.txt", "S#G")]);
    let json = check(&folder, "game/new --against game/old").json();
    assert_eq!(
        (&json["levels"][0]["changes"]["new_count"], &json["removed_levels"]),
        (&json!(1), &json!(["b"]))
    );
}
