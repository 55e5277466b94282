//! One tile layer, as Tiled exports it to CSV.

use std::{collections::BTreeMap, path::Path};

use glam::Vec2;

use super::{
    Budget,
    drawing::{Chunk, Drawing, Kind, Layer, unflipped},
};
use crate::{
    grid::Tile,
    level::{LevelError, details::Tags, rows},
};

/// The layer is named like the file. A field is a tile's id or its name, or -1 for no tile.
pub(super) fn read(file: &Path, text: &str) -> Result<Drawing, LevelError> {
    let rows = || rows::of(text, 1).filter(|row| fields(row.text).any(|field| !field.is_empty()));
    let first = rows().next().ok_or_else(|| LevelError::new(file, "the layer has no tiles"))?;
    let (width, height) = (fields(first.text).count(), rows().count());
    let spent = Budget::default().spend_on_layer(width as u32, height as u32);
    spent.map_err(|cause| LevelError::new(file, cause))?;
    let has_numbers = |text| fields(text).any(|field| field.parse::<i64>().is_ok());
    if !has_numbers(first.text) && rows().skip(1).all(|row| has_numbers(row.text)) {
        return Err(LevelError::at(file, first.line, "this is a heading, and no row of tile ids"));
    }
    // Other tools count tiles from 1, and write 0 for none.
    let empty =
        if rows().any(|row| fields(row.text).any(|field| field == "-1")) { "-1" } else { "0" };

    let (mut kinds, mut known, mut numbers) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    known.extend([(empty, 0), ("", 0)]);
    for row in rows() {
        let found = fields(row.text).count();
        if found != width {
            let cause = format!("this row has {found} tiles, but the first has {width}");
            return Err(LevelError::at(file, row.line, cause));
        }
        numbers.extend(fields(row.text).map(|field| {
            *known.entry(field).or_insert_with(|| {
                kinds.insert(kinds.len() as u32 + 1, kind(field));
                kinds.len() as u32
            })
        }));
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let layer = Layer {
        tags: Tags::named(&name),
        grid: Vec2::ONE,
        cell: Vec2::ONE,
        chunks: vec![Chunk { corner: Tile::default(), width, numbers }],
        ..Layer::default()
    };
    let size = Vec2::new(width as f32, height as f32);
    Ok(Drawing { name, size, tile: Vec2::ONE, layers: vec![layer], kinds, ..Drawing::default() })
}

fn fields(row: &str) -> impl Iterator<Item = &str> {
    row.split_terminator([',', ';', '\t']).map(|field| field.trim().trim_matches('"'))
}

/// A flipped tile's id has its top bits set, and may be written as a negative number.
fn kind(field: &str) -> Kind {
    match field.parse::<i64>() {
        Ok(id) => Kind { id: unflipped(id as u32), ..Kind::default() },
        Err(_) => Kind { id: u32::MAX, tags: Tags::named(field), ..Kind::default() },
    }
}
