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
use crate::app::Start;
use crate::app::render::Figure;
use crate::app::replays::{Recording, Viewer};
use crate::app::screen::Screen;
use crate::crowd::Unit;
use crate::files::Guard;
use crate::grid::Tile;
use crate::replay::{Game, PlayCommand, Replay, fingerprint_text};

fn recording(file: &Path) -> Rig {
    let mut rig = Rig::engine();
    rig.insert_resource(Recording::to(Screen::Play, Guard::default().claim(file).ok()));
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
    for label in ["Sandbox", "Mixed", "Spawn"] {
        rig.click_on(label);
    }
    rig.set_frame_rate(7);
    rig.frames(20);
}

/// Closes the window, and gives the fingerprint that the game ended on.
fn close(rig: &mut Rig) -> u64 {
    rig.world_mut().write_message(AppExit::Success);
    rig.update();
    rig.crowd().fingerprint()
}

#[track_caller]
fn assert_ends_on(file: &Path, fingerprint: u64) {
    let replay = Replay::load(file).unwrap();
    assert_eq!(replay.fingerprint, fingerprint_text(fingerprint));
    assert_eq!(replay.rerun(|_| {}).unwrap().fingerprint, replay.fingerprint);
}

#[test]
fn a_replay_ends_as_the_game_did_without_a_window_and_with_one_at_any_frame_rate() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.json");
    let mut rig = recording(&file);
    do_a_bit_of_everything(&mut rig);
    assert!(rig.crowd().units().count() > 20);
    let (fingerprint, board) = (close(&mut rig), rig.board());
    assert_ends_on(&file, fingerprint);
    let places: Vec<_> = rig.crowd().units().map(Unit::position).collect();
    // What is shown owes nothing to the orders, and so nothing to how units move.
    let mut replay = Replay::load(&file).unwrap();
    let Game::Play(commands) = &mut replay.game else { panic!("it is free play") };
    commands.retain(|timed| !matches!(timed.1, PlayCommand::Order(..)));
    for frame_rate in [9, 75] {
        let mut watcher = Rig::game(Start::Watch(replay.clone()));
        watcher.set_frame_rate(frame_rate);
        watcher.click_tile(Right, Tile::new(0, 0));
        watcher.run_until(|rig| rig.get::<Viewer>().is_at_end());
        watcher.update();
        let shown = figures(&mut watcher);
        assert_eq!((shown.len(), watcher.board()), (places.len(), board.clone()));
        assert!(
            places.iter().all(|place| shown.iter().any(|figure| figure.distance(*place) < 0.02))
        );
    }
}

fn figures(rig: &mut Rig) -> Vec<Vec2> {
    rig.world_mut().query::<&Figure>().iter(rig.world()).map(|figure| figure.position).collect()
}

#[test]
fn a_replay_is_sped_up_and_scrubbed_back_to_before_a_wall_was_built() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.json");
    let mut rig = recording(&file);
    let (board, squad) = (rig.board(), rig.crowd().units().count());
    rig.frames(120);
    do_a_bit_of_everything(&mut rig);
    close(&mut rig);

    let mut rig = Rig::game(Start::Watch(Replay::load(&file).unwrap()));
    ["1×", "2×", "4×"].into_iter().for_each(|speed| rig.click_on(speed));
    rig.frames(50);
    assert!(rig.get::<Viewer>().is_at_end() && rig.board() != board);
    rig.click_on("Pause");
    rig.click(Left, rig.place_of_text("8×") + [140.0, 0.0].into());
    assert!(rig.shows("0:00 / ") && rig.board() == board);
    assert_eq!(figures(&mut rig).len(), squad);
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
    assert_ends_on(&file, close(&mut rig));
}

#[test]
fn a_recording_that_cannot_be_saved_says_so_on_the_screen() {
    let folder = TempDir::new().unwrap();
    let mut rig = recording(&folder.path().join("game.json"));
    drop(folder);
    rig.click_on("Menu");
    assert!(rig.shows("game.json: cannot be written"));
}
