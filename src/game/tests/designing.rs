//! What the tests of a designer's work have in common.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use tempfile::TempDir;

use super::Rig;
use crate::{
    game::{Screen, Start, board::Board},
    grid::{Grid, Tile},
    level::Level,
};

/// A folder with a file in it.
pub(in crate::game) fn file_holding(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, text).unwrap();
    (folder, file)
}

/// A Tiled map of one row and one layer, whose only tile is the image `tile.png`.
pub(in crate::game) fn tiled_map(layer: &str, row: &str) -> String {
    let width = row.split(',').count();
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="{width}" height="1" tilewidth="4" tileheight="4">
  <tileset firstgid="1" name="set" tilewidth="4" tileheight="4" tilecount="1" columns="1">
    <image source="tile.png" width="4" height="4"/>
  </tileset>
  <layer id="1" name="{layer}" width="{width}" height="1"><data encoding="csv">{row}</data></layer>
</map>"#
    )
}

/// The terrain as text.
pub(in crate::game) fn rows(grid: &Grid) -> Vec<String> {
    let symbol = |x, y| grid.terrain(Tile::new(x, y)).symbol().unwrap_or('?');
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

impl Rig {
    pub(super) fn editing(file: &Path) -> Self {
        Self::game(Start::Edit(Level::open(file).unwrap()))
    }

    pub(super) fn playing(file: &Path) -> Self {
        Self::game(Start::Play(Level::open(file).unwrap()))
    }

    pub(super) fn is_on(&self, screen: Screen) -> bool {
        **self.get::<State<Screen>>() == screen
    }

    pub(super) fn board(&self) -> Vec<String> {
        rows(self.get::<Board>().grid())
    }

    /// Drags with the left button.
    pub(super) fn stroke(&mut self, from: [i32; 2], to: [i32; 2]) {
        self.drag(MouseButton::Left, self.place_of(from.into()), self.place_of(to.into()));
    }

    /// Taps a key, and lets a new screen or dialog settle.
    pub(super) fn hit(&mut self, key: KeyCode) {
        self.tap(key);
        self.frames(4);
    }

    pub(super) fn chord(&mut self, key: KeyCode) {
        self.holding(KeyCode::ControlLeft, |rig| rig.hit(key));
    }

    pub(super) fn drop_file(&mut self, file: &Path) {
        let (window, path_buf) = (Entity::PLACEHOLDER, file.to_owned());
        self.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(6);
    }

    /// As [`Rig::run_until`], but leaves other threads the time to do their part.
    #[track_caller]
    pub(super) fn wait_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        self.run_until(|rig| {
            thread::sleep(Duration::from_millis(2));
            is_done(rig)
        });
    }
}
