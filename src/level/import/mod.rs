//! Maps from other editors.
//!
//! Each reader turns its file into [`Drawing`]s, which know nothing of walls. One set of rules then
//! decides what blocks, what costs and what marks a place, whichever editor it came from.

mod drawing;
mod ldtk;
mod markers;
mod names;
mod outline;
mod rules;
mod terrain;
mod tiled;
mod walls;

use std::{path::Path, sync::Arc};

use drawing::Drawing;
use serde::de::DeserializeOwned;

use super::{Level, LevelError, folder::Folder, format::Format};
use crate::{
    files,
    grid::{Grid, GridError},
};

/// Reads a Tiled map or an LDtk project. `walls` names what blocks, if the user has said.
pub(super) fn read(
    format: Format,
    file: &Path,
    text: &str,
    walls: Option<&str>,
    folder: &mut Folder,
) -> Result<Vec<Level>, LevelError> {
    let drawings = match format {
        Format::Tmx => vec![tiled::tmx::read(file, text, folder)?],
        Format::Ldtk => ldtk::read(file, text, folder)?,
        _ => vec![tiled::tmj::read(file, text, folder)?],
    };
    let choice = walls::choose(file, &drawings, walls)?;
    let mut budget = Budget::default();
    let levels = drawings.into_iter().map(|drawing| level_from(drawing, &choice, &mut budget));
    levels.collect::<Result<_, _>>().map_err(|cause| LevelError::new(file, cause))
}

fn level_from(
    drawing: Drawing,
    choice: &walls::Choice,
    budget: &mut Budget,
) -> Result<Level, String> {
    drawing.require_finite()?;
    let tile = choice.tile_size(&drawing);
    let mut notes = vec![choice.to_string()];
    let grid = terrain::paint(&drawing, choice, tile, budget, &mut notes)?;
    if grid.tiles().all(|tile| grid.terrain(tile).is_open()) {
        notes.push(format!("no tile of `{}` is a wall by that rule", drawing.name));
    }
    let mut level = Level::new(&drawing.name, grid);
    markers::place(&drawing, choice, tile, &mut level, &mut notes);
    notes.extend(drawing.notes);
    match drawing.easel.finish(tile) {
        Ok(art) => level.source.art = art.map(Arc::new),
        Err(cause) => notes.push(format!("shown without its art: {cause}")),
    }
    level.source.notes = notes;
    level.source.is_imported = true;
    Ok(level)
}

/// Counts the tiles that a file asks to have stored or painted, to stop before it takes too long.
#[derive(Default)]
struct Budget {
    spent: u64,
}

impl Budget {
    /// Four full layers of the largest level.
    const TILES: u64 = 1 << 26;

    fn spend_on_layer(&mut self, width: u32, height: u32) -> Result<(), String> {
        let (width, height) = (width as usize, height as usize);
        if width.max(height) > Grid::MAX_SIDE {
            return Err(GridError::TooLarge { width, height }.to_string());
        }
        self.spend((width * height) as u64)
    }

    fn spend(&mut self, tiles: u64) -> Result<(), String> {
        self.spent = self.spent.saturating_add(tiles);
        if self.spent > Self::TILES {
            let limit = Self::TILES;
            return Err(format!(
                "its layers are past the limit of {limit} tiles (4 × 4096 × 4096)"
            ));
        }
        Ok(())
    }
}

/// Parses `text` as the JSON of `what`.
fn parse_json<T: DeserializeOwned>(file: &Path, text: &str, what: &str) -> Result<T, LevelError> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = files::in_plain_words(message.split(" at line ").next().unwrap_or_default());
        LevelError::at(file, error.line(), format!("this is not {what}: {cause}"))
    })
}

/// A JSON value as the text of a property.
fn property_text(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The file that `file` refers to as `relative`.
fn beside(file: &Path, relative: &str) -> std::path::PathBuf {
    file.parent().unwrap_or(Path::new("")).join(relative.replace('\\', "/"))
}
