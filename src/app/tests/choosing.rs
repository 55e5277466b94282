//! The system's file dialog, and what takes its place where there is none.

use std::{fs, future, path::Path};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::{Rig, file_holding};
use crate::app::Start;
use crate::app::host::{Host, SaveFile, SystemDialog};
use crate::level::Level;

fn editing(file: &Path, dialog: SystemDialog) -> Rig {
    let mut rig = Rig::editing(file);
    rig.insert_resource(Host::desktop(None, Some(dialog)));
    rig
}

const CHOOSES_POND: SystemDialog = |_, near| {
    let file = near.with_file_name("pond");
    IoTaskPool::get().spawn(async { vec![file] })
};

#[test]
fn what_the_system_chooses_is_saved_but_an_added_extension_replaces_nothing_unasked() {
    let (folder, file) = file_holding("hall.txt", "S...G");
    let mut rig = editing(&file, CHOOSES_POND);
    rig.click_on("Save as");
    rig.wait_until(|rig| rig.shows("Saved"));
    let pond = folder.path().join("pond.toml");
    assert_eq!(Level::open(&pond).unwrap().name, "hall");
    rig.click_on("Save as");
    rig.wait_until(|rig| rig.shows("Replace it"));
}

#[test]
fn a_system_that_never_answers_is_not_waited_for() {
    let (_folder, file) = file_holding("hall.txt", "S...G");
    fs::write(file.with_file_name("pond.txt"), "S~G").unwrap();
    let mut rig = editing(&file, |_, _| IoTaskPool::get().spawn(future::pending()));
    for label in ["Open", "Choose here instead", "pond.txt", "Open it"] {
        rig.click_on(label);
    }
    assert_eq!(rig.board(), [".~."]);
}

#[test]
fn a_finished_file_is_saved_where_the_player_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::game(Start::Menu);
    let file = folder.path().join("report.html");
    rig.world_mut().write_message(SaveFile { file, bytes: "news".into() });
    rig.frames(6);
    rig.retype("absent/mine");
    rig.click_on("Save here");
    assert!(rig.shows("there is no such folder"));
    rig.retype(folder.path().join("mine").to_str().unwrap());
    rig.click_on("Save here");
    assert_eq!(fs::read_to_string(folder.path().join("mine.html")).unwrap(), "news");
}
