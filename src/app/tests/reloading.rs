//! Saving a level in another program while it is played or edited.

use std::fs;

use bevy::prelude::*;

use super::{Rig, file_holding, rows, tiled_map};
use crate::app::Start;
use crate::app::render::View;
use crate::grid::Tile;
use crate::level::{ImportOptions, Level};

const ONE_SECOND: usize = 60;
const OPEN: &str = "map = '''\nS....\n.....\n'''\n";
const WALLED: &str = "map = '''\nS...#\n....#\n''' # the east wall\n";

#[test]
fn a_save_arrives_within_a_second_with_units_and_view_in_place() {
    let (_folder, file) = file_holding("yard.toml", OPEN);
    let mut rig = Rig::playing(&file);
    rig.click_tile(MouseButton::Right, Tile::new(2, 1));
    rig.walk();
    rig.turn_wheel(-2.0);
    let before = (rig.hero().position(), rig.get::<View>().visible());

    fs::write(&file, WALLED).unwrap();
    rig.frames(ONE_SECOND);
    assert_eq!(rows(rig.crowd().grid()), ["....#"; 2]);
    assert_eq!(rig.board(), ["....#"; 2]);
    assert_eq!((rig.hero().position(), rig.get::<View>().visible()), before);
}

#[test]
fn a_broken_half_written_or_missing_file_keeps_the_last_good_level_and_says_why() {
    let (_folder, file) = file_holding("yard.toml", OPEN);
    let mut rig = Rig::playing(&file);
    let saves = [
        (Some("map = '''\nS.X..\n'''"), "line 2: unknown tile 'X'"),
        (Some(&WALLED[..18]), "yard.toml, line 3"),
        (Some(""), "there is no `map`"),
        (None, "yard.toml: "),
    ];
    for (text, complaint) in saves {
        text.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text)).unwrap();
        rig.frames(ONE_SECOND);
        assert!(rig.shows(complaint), "{text:?}");
        assert_eq!(rows(rig.crowd().grid()), ["....."; 2]);
    }
    fs::write(&file, WALLED).unwrap();
    rig.frames(ONE_SECOND);
    assert!(!rig.shows("last good level"));
    assert_eq!(rows(rig.crowd().grid()), ["....#"; 2]);
}

#[test]
fn a_file_is_not_read_while_it_is_still_growing() {
    let (_folder, file) = file_holding("yard.txt", "S.\n..\n");
    let mut rig = Rig::playing(&file);
    for height in 1..12 {
        fs::write(&file, "...\n".repeat(height)).unwrap();
        rig.frames(6);
        assert_eq!(rig.crowd().grid().width(), 2);
    }
    rig.frames(ONE_SECOND);
    assert_eq!(rig.crowd().grid().height(), 11);
}

#[test]
fn an_imported_map_is_read_again_by_the_same_rule_and_with_the_file_beside_it() {
    let (folder, file) = file_holding("cave.tmx", &tiled_map("rocks", "0,0,1"));
    let options = ImportOptions { walls: Some("rocks".into()), ..default() };
    let mut rig = Rig::game(Start::Play(Level::open_with(&file, &options).unwrap()));
    fs::write(&file, tiled_map("rocks", "0,0,0,1")).unwrap();
    rig.frames(ONE_SECOND);
    assert_eq!(rig.board(), ["...#"]);

    fs::write(folder.path().join("cave.footwork.toml"), "name = 'Deep down'").unwrap();
    rig.frames(ONE_SECOND);
    assert!(rig.shows("Deep down"));
}

#[test]
fn the_editor_takes_a_save_but_asks_before_it_replaces_unsaved_work() {
    let (_folder, file) = file_holding("yard.toml", OPEN);
    let mut rig = Rig::editing(&file);
    fs::write(&file, WALLED).unwrap();
    rig.frames(ONE_SECOND);
    assert_eq!(rig.board(), ["....#"; 2]);

    rig.stroke([2, 0], [2, 1]);
    fs::write(&file, OPEN).unwrap();
    rig.frames(ONE_SECOND);
    assert_eq!(rig.board(), ["..#.#"; 2]);
    rig.click_on("Load the file");
    assert_eq!(rig.board(), ["....."; 2]);
    rig.chord(KeyCode::KeyZ);
    assert_eq!(rig.board(), ["..#.#"; 2]);
}

#[test]
fn the_editor_does_not_reload_its_own_save() {
    let (_folder, file) = file_holding("yard.toml", OPEN);
    let mut rig = Rig::editing(&file);
    rig.stroke([2, 0], [2, 0]);
    rig.chord(KeyCode::KeyS);
    rig.stroke([3, 0], [3, 0]);
    rig.frames(ONE_SECOND);
    assert!(!rig.shows("Reloaded") && !rig.shows("The file has changed"));
}
