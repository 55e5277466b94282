//! Tests of the editing model, with their maps drawn as text.

mod files;
mod history;
mod resizing;
mod tools;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::grid::{Grid, Tile};
use crate::level::Level;

fn level(rows: &[&str]) -> Level {
    Level::from_bytes("test.txt", rows.join("\n").as_bytes()).unwrap()
}

fn draft(rows: &[&str]) -> Draft {
    Draft::new(level(rows))
}

fn pen(tool: Tool) -> Pen {
    let mut pen = Pen::default();
    pen.tool = tool;
    pen
}

/// Presses on the first tile, drags over the others, and lets go.
fn stroke(pen: &mut Pen, draft: &mut Draft, intent: Intent, tiles: &[[i32; 2]]) {
    pen.press(draft, tiles[0].into(), intent);
    tiles.iter().for_each(|&tile| pen.drag(draft, tile.into()));
    pen.release(draft);
}

fn draw(pen: &mut Pen, draft: &mut Draft, tiles: &[[i32; 2]]) {
    stroke(pen, draft, Intent::Draw, tiles);
}

/// Such as `blue/core 3,4`.
fn markers(level: &Level) -> Vec<String> {
    level.markers.iter().map(|marker| format!("{marker} {}", marker.at)).collect()
}

/// A folder with a file in it.
pub(crate) fn file_holding(name: &str, text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, text).unwrap();
    (folder, file)
}

/// A Tiled map of one row and one layer, whose only tile is the image `tile.png`.
pub(crate) fn tiled_map(layer: &str, row: &str) -> String {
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
pub(crate) fn rows(grid: &Grid) -> Vec<String> {
    let symbol = |x, y| grid.terrain(Tile::new(x, y)).symbol().unwrap_or('?');
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}
