//! What lasts from one run to the next, in a page and on a desktop.

use std::{fs, path::Path};

use bevy::prelude::*;

use super::{Rig, page::FakePage, playing::level};
use crate::app::Start;
use crate::app::screen::Screen;

fn on_desktop(folder: &Path, start: Start) -> Rig {
    let mut rig = Rig::engine();
    rig.keep_in(folder);
    rig.with_game(start)
}

/// Paints a wall, and pauses.
fn draw(rig: &mut Rig, tile: [i32; 2]) {
    rig.stroke(tile, tile);
    rig.frames(40);
}

#[test]
fn a_reload_comes_back_to_the_level_that_was_being_edited_saved_or_not() {
    let page = FakePage::default();
    let mut rig = page.open("edit");
    page.drop(&mut rig, &[("hall.txt", "S...G")]);
    draw(&mut rig, [2, 0]);
    rig.hit(KeyCode::F5);
    assert!(page.seen().asks_before_leaving, "in a playtest too");

    let mut rig = page.reload();
    assert!(rig.board() == ["..#.."] && rig.shows("unsaved"));
    rig.click_on("Save");
    rig.frames(40);
    let mut rig = page.reload();
    assert!(rig.board() == ["..#.."] && !rig.shows("unsaved"));

    rig.click_on("Menu");
    rig.frames(40);
    assert!(page.seen().storage.is_empty() && page.reload().is_on(Screen::Menu));
}

#[test]
fn unsaved_work_from_a_run_that_broke_off_is_not_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    draw(&mut on_desktop(folder.path(), Start::Edit(level(&["S...G"]))), [2, 0]);
    let other = || on_desktop(folder.path(), Start::Edit(level(&["S~G"])));

    let mut rig = other();
    rig.click_on("Go on with it");
    rig.frames(40);
    assert_eq!(rig.board(), ["..#.."]);

    let mut rig = other();
    rig.click_on("Discard");
    rig.frames(40);
    assert_eq!(rig.board(), [".~."]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn settings_and_the_lessons_done_outlast_a_reload() {
    let page = FakePage::default();
    let mut rig = page.open("lesson=lists");
    rig.click_on("Step");
    page.follow(&mut rig, "match");
    rig.click_on("Hard");

    let mut rig = page.reload();
    assert!(rig.shows("They lead their shots"));
    page.follow(&mut rig, "learn");
    assert!(rig.shows("Go on"));
}

#[test]
fn progress_that_cannot_be_read_is_reported_and_left_alone() {
    let (folder, file) = super::file_holding("progress.toml", "version = 1\ndone = 7\n");
    let mut rig = on_desktop(folder.path(), Start::Lesson((1, 0)));
    assert!(rig.shows("progress.toml, line 2"));
    rig.click_on("Step");
    assert!(rig.shows("Done"));
    assert_eq!(fs::read_to_string(file).unwrap(), "version = 1\ndone = 7\n");
}

#[test]
fn full_storage_is_said_once() {
    let page = FakePage::default();
    page.seen().is_full = true;
    let mut rig = page.open("edit");
    draw(&mut rig, [2, 20]);
    assert!(rig.shows("The storage is full"));
    rig.set_frame_rate(4);
    rig.run_until(|rig| !rig.shows("The storage is full"));
    draw(&mut rig, [3, 20]);
    assert!(!rig.shows("The storage is full"));
}
