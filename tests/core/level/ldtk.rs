//! LDtk projects.

use footwork::level::{ImportOptions, Level};

use super::{CELLAR, drawn, samples};

#[test]
fn a_project_gives_each_level_wherever_it_is_kept() {
    let folder = samples();
    let levels = Level::open_all(folder.path("cellar.ldtk"), &ImportOptions::default()).unwrap();
    assert_eq!(levels.iter().map(drawn).collect::<Vec<_>>(), [&CELLAR[..], &["..#"]]);
    assert!(levels[1].files().contains(&folder.path("attic.ldtkl")));
}

#[test]
fn a_level_is_chosen_by_name_or_by_number() {
    let folder = samples();
    for choice in ["attic", "2"] {
        assert_eq!(
            folder.run(&format!("convert cellar.ldtk out.txt --force --level {choice}")).code,
            0
        );
        assert_eq!(folder.read("out.txt"), "..#\n");
    }
    folder.run("convert cellar.ldtk out.txt --level 3").assert_refused(&["Cellar, Attic"]);
}

#[test]
fn walls_can_be_an_int_grid_value_by_name_or_by_number() {
    let folder = samples();
    for walls in ["mud", "2"] {
        let report = folder.run(&format!("check cellar.ldtk --walls {walls} --json")).json();
        assert_eq!(report["levels"][0]["blocked"], 2);
    }
}

#[test]
fn a_missing_level_file_is_named() {
    let folder = samples();
    std::fs::remove_file(folder.path("attic.ldtkl")).unwrap();
    folder.run("path cellar.ldtk").assert_refused(&["attic.ldtkl"]);
    let run = folder.run("check cellar.ldtk --json");
    let [cellar, attic] = [0, 1].map(|index| run.json()["levels"][index].take());
    assert!(
        run.code == 1 && cellar["name"] == "Cellar" && attic["findings"][0]["kind"] == "unread"
    );
}
