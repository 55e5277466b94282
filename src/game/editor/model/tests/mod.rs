//! Tests of the editing model, with their maps drawn as text.

mod files;
mod history;
mod resizing;
mod tools;

use super::*;
use crate::{
    game::tests::rows,
    grid::{Grid, Tile},
    level::Level,
};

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
