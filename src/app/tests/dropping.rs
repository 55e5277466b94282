//! Files dropped on the window.

use bevy::prelude::*;

use super::{Rig, file_holding, rows, tiled_map};
use crate::app::Start;
use crate::app::levels::open::OpenFile;
use crate::app::screen::Screen;

#[test]
fn a_dropped_level_is_played_whatever_was_on_the_screen() {
    let (_folder, file) = file_holding("pond.txt", "S~G\n...");
    for entry in [None, Some("Sandbox"), Some("Learn A*"), Some("Play a match")] {
        let mut rig = Rig::game(Start::Menu);
        entry.inspect(|entry| rig.click_on(entry));
        rig.drop_file(&file);
        assert!(rig.is_on(Screen::Play), "{entry:?}");
        assert_eq!(rows(rig.crowd().grid()), [".~.", "..."], "{entry:?}");
    }
}

#[test]
fn a_name_and_bytes_are_enough_as_in_a_browser() {
    let mut rig = Rig::game(Start::Menu);
    rig.world_mut().write_message(OpenFile::holding("tile.png", b"an image".into()));
    rig.world_mut().write_message(OpenFile::holding("cave.tmx", tiled_map("walls", "1,0").into()));
    rig.frames(6);
    assert_eq!(rig.board(), ["#."]);
    assert!(rig.shows("alls come from layer `walls`"));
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
