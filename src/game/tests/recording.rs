//! A recorded game plays back to the same end.

use std::path::Path;

use bevy::prelude::{
    MouseButton::{Left, Right},
    *,
};
use tempfile::TempDir;

use super::{
    Rig,
    playing::{YARD, level},
};
use crate::{
    game::{Start, play::Recorder},
    grid::Tile,
    replay::{Playback, Replay},
};

fn recording(file: &Path) -> Rig {
    let mut rig = Rig::engine();
    rig.insert_resource(Recorder::new(file.to_owned()));
    rig.with_game(Start::Play(level(YARD)))
}

fn do_a_bit_of_everything(rig: &mut Rig) {
    rig.click_tile(Right, Tile::new(10, 1));
    rig.frames(30);
    rig.point_at(rig.place_of(Tile::new(6, 5)));
    for key in [KeyCode::KeyW, KeyCode::KeyC, KeyCode::KeyP, KeyCode::KeyM, KeyCode::KeyP] {
        rig.tap(key);
    }
    rig.click_tile(Left, rig.hero().tile());
    rig.tap(KeyCode::KeyH);
    for label in ["Sandbox", "Mixed sizes and speeds", "Spawn"] {
        rig.click_on(label);
    }
    rig.set_frame_rate(7);
    rig.frames(20);
}

/// Closes the window, and gives the fingerprint that the game ended on.
fn close(mut rig: Rig) -> u64 {
    rig.world_mut().write_message(AppExit::Success);
    rig.update();
    rig.crowd().fingerprint()
}

#[track_caller]
fn assert_ends_on(file: &Path, fingerprint: u64) {
    let (mut playback, mut stage) = Playback::of(Replay::load(file).unwrap());
    playback.finish(&mut stage, || {});
    assert_eq!(stage.crowd.fingerprint(), fingerprint);
    assert!(playback.agrees_with(&stage));
}

#[test]
fn a_replay_ends_as_the_game_did_without_a_window_and_with_one_at_any_frame_rate() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.json");
    let mut rig = recording(&file);
    do_a_bit_of_everything(&mut rig);
    assert!(rig.crowd().units().count() > 20);
    let fingerprint = close(rig);
    assert_ends_on(&file, fingerprint);
    for frame_rate in [9, 75] {
        let mut watcher = Rig::game(Start::Watch(Replay::load(&file).unwrap()));
        watcher.set_frame_rate(frame_rate);
        watcher.click_tile(Right, Tile::new(0, 0));
        watcher.run_until(|rig| rig.shows("It ended as it was recorded"));
        assert_eq!(watcher.crowd().fingerprint(), fingerprint);
    }
}

#[test]
fn a_recording_goes_on_through_the_menu_and_other_levels() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.json");
    let mut rig = recording(&file);
    rig.click_tile(Right, Tile::new(10, 1));
    for label in ["Menu", "Sandbox", "Gather"] {
        rig.click_on(label);
    }
    rig.frames(100);
    assert_ends_on(&file, close(rig));
}

#[test]
fn a_recording_that_cannot_be_saved_says_so_on_the_screen() {
    let folder = TempDir::new().unwrap();
    let mut rig = recording(&folder.path().join("gone/game.json"));
    rig.click_on("Menu");
    assert!(rig.shows("game.json: cannot be written"));
}
