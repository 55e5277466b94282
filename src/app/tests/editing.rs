//! The editor, from the mouse and keys to the file.

use std::fs;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::{PrimaryWindow, WindowCloseRequested},
};

use super::{Rig, file_holding, rows};
use crate::app::Start;
use crate::app::render::View;
use crate::app::screen::Screen;
use crate::app::screens::Editor;
use crate::grid::{Terrain, Tile};
use crate::level::Level;

const HALL: &str = "S....\n.....\n....G\n";

fn ask_to_close(rig: &mut Rig) {
    let world = rig.world_mut();
    let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
    world.write_message(WindowCloseRequested { window });
}

/// Whether the game ends within a few frames.
fn ends(rig: &mut Rig) -> bool {
    (0..6).any(|_| {
        rig.update();
        rig.should_exit().is_some()
    })
}

#[test]
fn a_level_is_drawn_saved_opened_again_and_played() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cellar.toml");
    let mut rig = Rig::game(Start::Create(Some(file.clone())));
    rig.click_on("Line");
    rig.stroke([15, 1], [15, 20]);
    rig.click_on("Save");

    let mut rig = Rig::editing(&file);
    assert_eq!(rig.get::<Editor>().level().grid.terrain(Tile::new(15, 20)), Terrain::Wall);
    rig.hit(KeyCode::F5);
    let goal = Level::open(&file).unwrap().goals()[0];
    rig.click_tile(MouseButton::Right, goal);
    assert!(rig.walk().iter().any(|point| point.y > 21.0), "the hero goes round the wall");
    assert!(rig.hero().position().distance(goal.centre()) < 3.0);
}

#[test]
fn keys_choose_the_tool_and_undo_and_redo() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    rig.hit(KeyCode::KeyR);
    rig.hit(KeyCode::Digit5);
    rig.stroke([1, 0], [3, 2]);
    assert_eq!(rig.board(), [".~~~.", ".~.~.", ".~~~."]);
    rig.chord(KeyCode::KeyZ);
    assert_eq!(rig.board(), ["....."; 3]);
    rig.chord(KeyCode::KeyY);
    rig.click_tile(MouseButton::Right, Tile::new(3, 1));
    assert_eq!(rig.board(), [".~~~.", ".~...", ".~~~."]);
}

#[test]
fn undo_goes_by_the_letter_on_the_key_and_repeats_while_it_is_held() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    (1..4).for_each(|x| rig.stroke([x, 0], [x, 0]));
    rig.holding(KeyCode::ControlLeft, |rig| {
        for repeat in [false, true] {
            rig.world_mut().write_message(KeyboardInput {
                key_code: KeyCode::KeyY,
                logical_key: Key::Character("z".into()),
                state: ButtonState::Pressed,
                text: None,
                repeat,
                window: Entity::PLACEHOLDER,
            });
            rig.update();
        }
    });
    assert_eq!(rig.board()[0], ".#...");
}

#[test]
fn a_stroke_made_within_one_slow_frame_keeps_its_shape() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    rig.point_at(rig.place_of(Tile::new(1, 0)));
    rig.press(MouseButton::Left);
    [[1, 2], [3, 2]].into_iter().for_each(|tile| rig.point_at(rig.place_of(tile.into())));
    rig.release(MouseButton::Left);
    rig.point_at(rig.place_of(Tile::new(4, 0)));
    rig.frames(2);
    assert_eq!(rig.board(), [".#...", ".#...", ".###."]);
}

#[test]
fn clicks_on_panels_and_dialogs_paint_nothing() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    rig.point_at(rig.place_of(Tile::new(2, 1)));
    rig.turn_wheel(20.0);
    rig.drag(MouseButton::Left, [100.0, 650.0].into(), rig.place_of(Tile::new(2, 1)));
    rig.click_on("Resize");
    rig.click_on("Cancel");
    assert_eq!(rig.board(), ["....."; 3]);
}

#[test]
fn a_playtest_leads_back_to_the_same_view_and_history() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    rig.stroke([2, 0], [2, 1]);
    rig.turn_wheel(-2.0);
    let before = rig.get::<View>().visible();
    rig.hit(KeyCode::F5);
    assert!(rig.is_on(Screen::Play));
    assert_eq!(rows(rig.crowd().grid()), ["..#..", "..#..", "....."]);
    rig.point_at(rig.place_of(Tile::new(4, 0)));
    rig.hit(KeyCode::KeyW);

    rig.hit(KeyCode::F5);
    assert!(rig.is_on(Screen::Edit));
    assert_eq!(rig.get::<View>().visible(), before);
    rig.chord(KeyCode::KeyZ);
    assert_eq!(rig.board(), ["....."; 3], "the wall built in play is gone too");
}

#[test]
fn the_menu_leads_to_the_editor_which_asks_before_losing_work() {
    let mut rig = Rig::game(Start::Menu);
    rig.click_on("Level editor");
    rig.stroke([2, 2], [5, 2]);
    rig.hit(KeyCode::Escape);
    rig.click_on("Cancel");
    assert!(rig.is_on(Screen::Edit));
    rig.click_on("Menu");
    rig.click_on("Discard");
    assert!(rig.is_on(Screen::Menu));
}

#[test]
fn the_window_closes_at_once_only_with_nothing_unsaved() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    ask_to_close(&mut rig);
    assert!(ends(&mut rig));

    let mut rig = Rig::editing(&file);
    rig.stroke([1, 0], [2, 0]);
    rig.hit(KeyCode::F5);
    ask_to_close(&mut rig);
    assert!(!ends(&mut rig) && rig.shows("hall.txt has changes that are not saved"));
    rig.point_at(rig.place_of_text("Save first"));
    rig.update();
    rig.press(MouseButton::Left);
    rig.release(MouseButton::Left);
    assert!(ends(&mut rig));
    assert_eq!(fs::read_to_string(file).unwrap(), HALL.replacen("S..", "S##", 1));
}

#[test]
fn an_imported_map_is_saved_beside_its_original() {
    let original = super::tiled_map("walls", "1,0,0");
    let (folder, file) = file_holding("cave.tmx", &original);
    let mut rig = Rig::editing(&file);
    rig.stroke([2, 0], [2, 0]);
    rig.chord(KeyCode::KeyS);
    assert!(rig.shows("cave.tmx is imported"));
    rig.click_on("Save here");
    assert_eq!(rows(&Level::open(folder.path().join("cave.toml")).unwrap().grid), ["#.#"]);
    assert_eq!(fs::read_to_string(file).unwrap(), original);
}

#[test]
fn another_file_is_chosen_from_the_folder() {
    let (folder, file) = file_holding("hall.txt", HALL);
    fs::create_dir(folder.path().join("more")).unwrap();
    fs::write(folder.path().join("more/pond.txt"), "S~G").unwrap();
    let mut rig = Rig::editing(&file);
    for label in ["Open", "more/", "pond.txt", "Open it"] {
        rig.click_on(label);
    }
    assert_eq!(rig.board(), [".~."]);
}

#[test]
fn a_picture_of_the_level_does_not_count_as_saving_it() {
    let (folder, file) = file_holding("hall.toml", "map = 'S...G'\n");
    let mut rig = Rig::editing(&file);
    rig.stroke([2, 0], [2, 0]);
    rig.click_on("Save as");
    rig.retype("hall.png");
    rig.click_on("Save here");
    assert!(folder.path().join("hall.png").exists());
    ask_to_close(&mut rig);
    assert!(!ends(&mut rig) && rig.shows("hall.toml has changes that are not saved"));
}

#[test]
fn a_new_name_is_not_dropped_from_a_text_level_unsaid() {
    let (_folder, file) = file_holding("hall.txt", HALL);
    let mut rig = Rig::editing(&file);
    rig.click_on("Details");
    rig.click_on("hall");
    rig.retype("The great hall");
    rig.click_on("Apply");
    rig.click_on("Save");
    assert!(rig.shows("hall.txt cannot hold the name") && !rig.shows("Saved"));
}

#[test]
fn closing_the_window_never_leads_to_saving_over_another_programs_work() {
    for waits in [true, false] {
        let (_folder, file) = file_holding("hall.txt", HALL);
        let mut rig = Rig::editing(&file);
        rig.stroke([1, 0], [2, 0]);
        fs::write(&file, "S~G\n").unwrap();
        rig.frames(if waits { 60 } else { 0 });
        ask_to_close(&mut rig);
        assert!(!ends(&mut rig));
        if waits {
            assert!(rig.shows("The file has changed") && !rig.shows("Save first"));
        } else {
            rig.click_on("Save first");
            assert!(!ends(&mut rig) && rig.shows("Another program has saved hall.txt"));
        }
        assert_eq!(fs::read_to_string(file).unwrap(), "S~G\n");
    }
}

#[test]
fn a_new_level_does_not_replace_a_file_that_has_appeared_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cellar.toml");
    let mut rig = Rig::game(Start::Create(Some(file.clone())));
    rig.stroke([2, 2], [5, 2]);
    fs::write(&file, "not even a level").unwrap();
    rig.frames(60);
    rig.click_on("Save");
    assert!(rig.shows("Another program has saved cellar.toml"));
    rig.click_on("Cancel");
    assert_eq!(fs::read_to_string(&file).unwrap(), "not even a level");
    fs::write(&file, "map = 'S~G'\n").unwrap();
    rig.run_until(|rig| rig.shows("The file has changed"));
}
