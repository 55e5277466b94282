//! What `--against` must not miss.

use serde_json::{Value, json};

use super::level;
use crate::command::Scratch;

fn changes(old: &str, new: &str) -> Value {
    let folder = Scratch::new();
    folder.write("old.toml", old).write("new.toml", new);
    folder.run("check new.toml --against old.toml --no-crowd --json").json()["levels"][0]["changes"]
        .take()
}

#[test]
fn the_routes_of_the_last_of_many_markers_count() {
    let markers: String = (0..25).map(|x| format!("{{ name = 'm{x}', at = [{x}, 0] }},")).collect();
    let road = |end| {
        let keys = format!("markers = [{markers} {{ name = 'last', at = [26, 0] }}]");
        level(&format!("{}{end}.", ".".repeat(25)), &keys)
    };
    assert_eq!(changes(&road('.'), &road('%'))["changed_routes"], 25);
}

#[test]
fn a_new_finding_is_seen_behind_sixty_old_ones() {
    let row = |end| level(&format!("S{}{end}", "#G".repeat(60)), "");
    let found = changes(&row("##"), &row("#G"));
    assert_eq!((&found["new_count"], &found["fixed_count"]), (&json!(1), &json!(0)));
    assert_eq!(found["new_findings"][0]["id"], "unreachable-marker 122,0 goal");
}

#[test]
fn a_smaller_map_and_moved_or_removed_markers_are_changes() {
    let found = changes(&level("S.G.G\n#####", ""), &level(".S..G", ""));
    assert_eq!((&found["changed_tiles"], &found["size_before"]), (&json!(5), &json!([5, 2])));
    let markers = json!([{ "name": "goal", "before": [2, 0], "after": null },
                         { "name": "start", "before": [0, 0], "after": [1, 0] }]);
    assert_eq!(found["markers"], markers);
    assert_eq!(found["routes"][0]["seconds_before"], 1.0);
}

#[test]
fn the_old_map_is_read_with_the_new_ones_sidecar() {
    let folder = Scratch::new();
    folder.write("old.txt", "S#\n#G").write("new.txt", "S#\n#G");
    folder.write("new.footwork.toml", "corners = 'always'");
    let report = folder.run("check new.txt --against old.txt").stdout;
    assert!(report.contains("0 tiles and 0 routes") && !report.contains("gone:"), "{report}");

    folder
        .write("new.txt", "S#.\n#G.")
        .write("new.footwork.toml", "markers = [{ name = 'key', at = [2, 0] }]");
    assert!(folder.run("check new.txt --against old.txt").stdout.contains("`key` was added"));
}

#[test]
fn a_level_that_is_gone_is_named() {
    let folder = crate::level::samples();
    let mut project: Value = serde_json::from_str(&folder.read("cellar.ldtk")).unwrap();
    project["levels"].as_array_mut().unwrap().pop();
    let run = folder
        .write("less.ldtk", project.to_string())
        .run("check less.ldtk --against cellar.ldtk --json");
    assert_eq!(run.json()["removed_levels"], json!(["Attic"]));
}
