//! Files dropped on the window.

use bevy::prelude::*;

use super::{Rig, file_holding, page::FakePage, rows, tiled_map};
use crate::app::Start;
use crate::app::host::Purpose;
use crate::app::replays::Viewer;
use crate::app::screen::Screen;
use crate::level::Level;

/// Only its tileset tells what blocks.
const HALL: &str = r#"<map width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../tiles.tsx"/>
    <layer name="floor"><data encoding="csv">2,1</data></layer></map>"#;
const TILES: &str = r#"<tileset><tile id="0" type="wall"/></tileset>"#;

#[test]
fn a_dropped_level_is_played_unless_the_screen_has_a_use_for_it() {
    let (_folder, file) = file_holding("pond.txt", "S~G\n...");
    for entry in [None, Some("Sandbox"), Some("Play a match")] {
        let mut rig = Rig::game(Start::Menu);
        entry.inspect(|entry| rig.click_on(entry));
        rig.drop_file(&file);
        assert!(rig.is_on(Screen::Play), "{entry:?}");
        assert_eq!(rows(rig.crowd().grid()), [".~.", "..."], "{entry:?}");
    }
}

#[test]
fn in_a_page_a_map_is_found_among_the_files_that_it_uses() {
    let page = FakePage::default();
    let mut rig = page.open("");
    page.drop(&mut rig, &[("tile.png", "an image"), ("tiles.tsx", TILES), ("hall.tmx", HALL)]);
    assert_eq!(rig.board(), [".#"]);
}

#[test]
fn a_map_without_its_tileset_asks_for_that_by_name() {
    let page = FakePage::default();
    let mut rig = page.open("");
    page.drop(&mut rig, &[("hall.tmx", HALL)]);
    assert!(rig.shows("hall.tmx came without") && rig.shows("tiles.tsx"));
    rig.click_on("Add files");
    assert_eq!(page.seen().picks, [Purpose::Files]);
    page.drop(&mut rig, &[("tiles.tsx", TILES)]);
    assert_eq!(rig.board(), [".#"]);

    page.drop(&mut rig, &[("hall.tmx", HALL)]);
    rig.click_on("Do without");
    assert!(rig.shows("What marks the walls?"));
}

#[test]
fn on_a_desktop_it_says_where_the_tileset_belongs() {
    let (folder, file) = file_holding("hall.tmx", &HALL.replace("../", ""));
    let mut rig = Rig::game(Start::Menu);
    rig.drop_file(&file);
    let tileset = folder.path().join("tiles.tsx");
    assert!(rig.shows(tileset.to_str().unwrap()));
    std::fs::write(tileset, TILES).unwrap();
    rig.click_on("Try again");
    assert_eq!(rig.board(), [".#"]);
}

#[test]
fn a_folder_offers_its_levels_and_nothing_else() {
    let files = [
        ("game/maps/hall.tmx", HALL),
        ("game/pond.txt", "S~G"),
        ("game/notes.txt", "Remember the key"),
        ("game/tiles.tsx", TILES),
    ];
    let (page, folder) = (FakePage::default(), tempfile::tempdir().unwrap());
    std::fs::create_dir_all(folder.path().join("game/maps")).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let (mut in_page, mut on_desktop) = (page.open(""), Rig::game(Start::Menu));
    page.drop(&mut in_page, &files);
    on_desktop.drop_file(folder.path());
    for mut rig in [in_page, on_desktop] {
        assert!(rig.shows("pond.txt") && !rig.shows("notes.txt"));
        rig.click_on("maps/hall.tmx");
        assert_eq!(rig.board(), [".#"]);
    }
}

#[test]
fn a_dropped_replay_is_watched() {
    let page = FakePage::default();
    let mut rig = page.open("");
    let replay = include_str!("../../../tests/core/stored/match-2.json");
    page.drop(&mut rig, &[("cut.json", &replay[..500])]);
    assert!(rig.shows("this is not a whole replay"));
    page.drop(&mut rig, &[("match.json", replay)]);
    assert!(rig.is_on(Screen::Match) && rig.world().contains_resource::<Viewer>());
}

#[test]
fn a_level_dropped_on_any_page_of_the_lessons_opens_in_the_search_view() {
    let (_folder, file) = file_holding("pond.txt", "S~G\n...");
    for start in [Start::Learn(None), Start::Lesson((2, 0)), Start::Learn(Level::built_in("maze"))]
    {
        let mut rig = Rig::game(start);
        rig.drop_file(&file);
        assert!(rig.is_on(Screen::Learn) && rig.shows("cost 40"));
    }
}

#[test]
fn a_file_that_is_no_level_says_why_and_ends_nothing() {
    let (_folder, file) = file_holding("pond.txt", "S~G\n..");
    let mut rig = Rig::with_squad(&["S.."]);
    rig.drop_file(&file);
    assert!(rig.shows("line 2: this row has 2 tiles"));
    rig.click_on("Close");
    assert!(!rig.shows("line 2"));
    assert_eq!(rows(rig.crowd().grid()), ["..."]);
}

#[test]
fn a_map_without_evident_walls_offers_its_candidates() {
    let (_folder, file) = file_holding("cave.tmx", &tiled_map("Tile Layer 1", "0,1,0"));
    let mut rig = Rig::game(Start::Menu);
    rig.drop_file(&file);
    rig.click_on("layer `Tile Layer 1`");
    assert_eq!(rig.board(), [".#."]);
}

#[test]
fn a_file_dropped_on_unsaved_work_asks_first_and_opens_in_the_editor() {
    let (_folder, file) = file_holding("pond.txt", "S~G");
    let mut rig = Rig::game(Start::Create(None));
    rig.stroke([2, 2], [2, 2]);
    rig.hit(KeyCode::F5);
    rig.drop_file(&file);
    assert!(rig.is_on(Screen::Edit) && rig.board().len() > 1);
    rig.click_on("Discard");
    assert!(rig.is_on(Screen::Edit));
    assert_eq!(rig.board(), [".~."]);
}
