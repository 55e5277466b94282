//! What the tests of a designer's work have in common.

use std::{path::Path, thread, time::Duration};

use bevy::prelude::*;

use super::{Rig, rows};
use crate::app::Start;
use crate::app::host::Host;
use crate::app::render::Board;
use crate::app::screen::Screen;
use crate::level::Level;

impl Rig {
    pub(crate) fn editing(file: &Path) -> Self {
        Self::game(Start::Edit(Level::open(file).unwrap()))
    }

    pub(crate) fn playing(file: &Path) -> Self {
        Self::game(Start::Play(Level::open(file).unwrap()))
    }

    /// Gives the game a folder for what lasts from run to run.
    pub(crate) fn keep_in(&mut self, folder: &Path) {
        self.insert_resource(Host::desktop(Some(folder.into()), None));
    }

    pub(crate) fn is_on(&self, screen: Screen) -> bool {
        **self.get::<State<Screen>>() == screen
    }

    pub(crate) fn board(&self) -> Vec<String> {
        rows(self.get::<Board>().grid())
    }

    /// Drags with the left button.
    pub(crate) fn stroke(&mut self, from: [i32; 2], to: [i32; 2]) {
        self.drag(MouseButton::Left, self.place_of(from.into()), self.place_of(to.into()));
    }

    /// Taps a key, and lets a new screen or dialog settle.
    pub(crate) fn hit(&mut self, key: KeyCode) {
        self.tap(key);
        self.frames(4);
    }

    pub(crate) fn chord(&mut self, key: KeyCode) {
        self.holding(KeyCode::ControlLeft, |rig| rig.hit(key));
    }

    pub(crate) fn drop_file(&mut self, file: &Path) {
        let (window, path_buf) = (Entity::PLACEHOLDER, file.to_owned());
        self.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(6);
    }

    /// As [`Rig::run_until`], but leaves other threads the time to do their part.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        self.run_until(|rig| {
            thread::sleep(Duration::from_millis(2));
            is_done(rig)
        });
    }
}
