//! The command's flags and outputs, and the levels that ship.

use std::{fs, path::Path};

use footwork::level::Level;
use serde_json::json;

use super::level;
use crate::command::Scratch;

#[test]
fn every_shipped_level_is_built_in_and_passes_without_a_warning() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap();
    let names: Vec<_> = Level::built_in_names().collect();
    assert_eq!(files.count(), names.len());
    let run = Scratch::new().run(&format!("check --strict --no-crowd {}", names.join(" ")));
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
    for level in names.into_iter().map(|name| Level::built_in(name).unwrap()) {
        assert!(level.start().is_some() && !level.description.is_empty(), "{}", level.name);
    }
}

#[test]
fn the_text_report_gives_findings_times_and_a_tally() {
    let folder = Scratch::new();
    let run = folder.write("a.txt", "S.,G#....").run("check a.txt --no-crowd");
    let report = "\
a.txt: a, 9 × 1 tiles, 1 blocked, corners never

warning[sealed-area] at 5,0: 4 tiles cannot be reached from `start`
    fix: open the wall at 4,0, or fill the area in

Travel times
  start → goal   1.00 s

0 errors, 1 warning, 0 notes
";
    assert_eq!((run.code, run.stdout.as_str()), (0, report));
    assert_eq!(folder.run("check a.txt --strict").code, 1);
}

#[test]
fn json_has_an_entry_for_each_level_and_one_error_fails_all() {
    let folder = Scratch::new();
    let run =
        folder.write("a.txt", "S.G").write("b.txt", "S~G\n###").run("check a.txt b.txt --json");
    let facts = |index: usize| {
        ["width", "height", "blocked"].map(|key| run.json()["levels"][index][key].clone())
    };
    assert_eq!(json!([facts(0), facts(1)]), json!([[3, 1, 0], [3, 2, 4]]));
    assert_eq!(run.code, 1);
}

#[test]
fn against_says_which_routes_an_edit_changed_and_what_it_broke() {
    let folder = Scratch::new();
    let markers = "markers = [{ name = 'key', at = [0, 2] }, { name = 'well', at = [4, 2] }]";
    folder.write("old.toml", level("S...G\n.....\n.....", markers));
    folder.write("new.toml", level("S.%.G\n.####\n..#..", markers));
    let run = folder.run("check new.toml --against old.toml --json");
    let changes = &run.json()["levels"][0]["changes"];
    let routes = changes["routes"].as_array().unwrap();
    let change = |from: &str, to: &str| {
        let route = routes.iter().find(|route| route["from"] == from && route["to"] == to)?;
        Some((route["seconds_before"].as_f64(), route["seconds_after"].as_f64()))
    };
    assert_eq!(change("start", "goal"), Some((Some(1.0), Some(1.75))));
    assert_eq!(change("start", "well"), Some((Some(1.2), None)));
    assert_eq!((change("start", "key"), change("goal", "start")), (None, None));
    assert_eq!(changes["changed_tiles"], 6);
    assert_eq!(changes["new_findings"][0]["kind"], "unreachable-marker");

    let same = folder.run("check old.toml --against old.toml");
    assert!(same.stdout.contains("The edit changed 0 tiles and 0 routes"), "{}", same.stdout);
}

#[test]
fn a_newly_broken_promise_is_told_from_an_old_one_at_the_same_place() {
    let folder = Scratch::new();
    let promises = "expect = [{ from = 'start', to = 'goal', within_seconds = 0.1 },
                              { from = 'start', to = [0, 1], within_seconds = 0.5 }]";
    folder.write("old.toml", level("S.G\n...", promises));
    folder.write("new.toml", level("S,G\n%..", promises));
    let report = folder.run("check new.toml --against old.toml").stdout;
    let news: Vec<_> = report.lines().filter(|line| line.contains("new: ")).collect();
    assert!(news.len() == 1 && news[0].contains("over its limit of 0.5 s"), "{report}");
    assert!(!report.contains("gone: "), "{report}");
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let folder = Scratch::new();
    let keys = r#"name = "<blink>"
                  markers = [{ name = "<blink>`<blink>", team = "<blink>", at = [4, 0] },
                             { name = "start", team = "red", at = [0, 0] }]"#;
    folder.write("a.toml", level("...#.", keys)).write("old.toml", level(".....", keys));
    assert_eq!(folder.run("check a.toml --against old.toml --html page.html").code, 1);
    let page = folder.read("page.html");
    assert!(!page.contains("<blink") && page.contains("&lt;blink&gt;"));
    assert!(page.contains("data:image/png;base64,") && page.contains("open the wall at 3,0"));
    assert!(page.split("href=\"").skip(1).all(|link| link.starts_with("data:")));
}

#[test]
fn an_unreadable_level_hides_no_other_report() {
    let folder = Scratch::new();
    let run =
        folder.write("bad.tmx", "<map").write("good.txt", "S.G").run("check bad.tmx good.txt");
    run.assert_refused(&["bad.tmx"]);
    assert!(run.stdout.contains("start → goal"), "{}", run.stdout);
}

#[test]
fn a_sidecar_that_nothing_reads_is_an_error() {
    for (map, sidecar, advice) in [
        ("a.txt", "a.txt.footwork.toml", "rename it to a.footwork.toml"),
        ("a.toml", "a.footwork.toml", "move its keys into a.toml"),
        ("cave.txt", "cvae.footwork.toml", "name it after its map"),
    ] {
        let folder = Scratch::new();
        folder.write(map, if map == "a.toml" { "map = 'S.G'" } else { "S.G" }).write(sidecar, "");
        folder.run(&format!("check {map}")).assert_refused(&[sidecar, advice]);
    }
    let folder = Scratch::new();
    folder.write("a.txt", "S.G").write("a.footwork.toml", "").run("convert a.txt a.toml");
    assert_eq!(folder.run("check a.toml").code, 0);
}
