//! Maps from other editors.
//!
//! Each reader turns its file into [`Drawing`]s, which know nothing of walls. One set of rules then
//! decides what blocks, what costs and what marks a place, whichever editor it came from.

mod coat;
mod csv;
mod drawing;
mod ldtk;
mod markers;
pub(super) mod names;
mod notes;
mod properties;
mod rules;
mod sides;
mod stance;
mod teleporters;
mod terrain;
mod tiled;
mod unpainted;
mod walls;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use drawing::Drawing;
pub(super) use names::mentions;
pub(super) use notes::on_ends;
use serde::de::DeserializeOwned;
use walls::Choice;

use super::{
    Level, LevelError, budget::Budget, details::Site, folder::Folder, format::Format, outline,
};

/// Reads a map of Tiled's or a project of LDtk's. `walls` names what blocks, if the user has said.
pub(super) fn read(
    format: Format,
    file: &Path,
    text: &str,
    walls: Option<&str>,
    folder: &mut Folder,
) -> Result<Vec<Level>, LevelError> {
    let drawings = match format {
        Format::Csv => vec![csv::read(file, text)?],
        _ if format == Format::Ldtk || ldtk::is_project(text) => ldtk::read(file, text, folder)?,
        _ => vec![tiled::read(file, text, folder)?],
    };
    let choice = walls::choose(file, &drawings, walls)?;
    let (mut budget, has_several) = (Budget::default(), drawings.len() > 1);
    let levels = drawings.into_iter().map(|drawing| {
        let which = if has_several { format!("level `{}`: ", drawing.name) } else { String::new() };
        level_from(drawing, &choice, &mut budget)
            .map_err(|cause| LevelError::new(file, which + &cause))
    });
    levels.collect()
}

fn level_from(drawing: Drawing, choice: &Choice, budget: &mut Budget) -> Result<Level, String> {
    drawing.require_finite()?;
    let tile = choice.tile_size(&drawing);
    let mut level = terrain::paint(&drawing, choice, tile, budget)?;
    let placed = markers::place(&drawing, choice, tile, &mut level)?;
    teleporters::link(&placed, tile, &mut level)?;
    notes::on_absent_tilesets(&drawing, choice, &mut level.source)?;
    level.source.notes.extend(notes::on_view(&drawing, tile));
    match drawing.easel.finish(tile) {
        Ok(art) => level.source.art = art.map(Arc::new),
        Err(cause) => level.source.notes.push(format!("shown without its art: {cause}")),
    }
    level.source.site = Some(Site { tile, ..drawing.site });
    level.source.is_imported = true;
    Ok(level)
}

/// Parses `text` as the JSON of `what`.
fn parse_json<T: DeserializeOwned>(file: &Path, text: &str, what: &str) -> Result<T, LevelError> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        LevelError::at(file, error.line(), format!("this is not {what}: {cause}"))
    })
}

/// The file that `file` refers to as `relative`.
fn beside(file: &Path, relative: &str) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(relative.replace('\\', "/"))
}
