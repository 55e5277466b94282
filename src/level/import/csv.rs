//! One tile layer, as Tiled exports it to CSV.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::Path,
};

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
    let has_numbers = |text| fields(text).any(|field| number(field).is_some());
    if !has_numbers(first.text) && rows().skip(1).all(|row| has_numbers(row.text)) {
        return Err(LevelError::at(file, first.line, "this is a heading, and no row of tile ids"));
    }
    // Other tools count tiles from 1, and write 0 for none.
    let has_gaps = rows().any(|row| fields(row.text).any(|field| number(field) == Some(-1)));
    let empty = if has_gaps { -1 } else { 0 };

    let (mut kinds, mut known, mut numbers) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for row in rows() {
        let fault = |cause| LevelError::at(file, row.line, cause);
        let found = fields(row.text).count();
        if found != width {
            return Err(fault(format!("this row has {found} tiles, but the first has {width}")));
        }
        for field in fields(row.text) {
            numbers.push(match known.entry(field) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(_) if field.is_empty() || number(field) == Some(empty) => 0,
                Entry::Vacant(new) => {
                    kinds.insert(kinds.len() as u32 + 1, kind(field).map_err(fault)?);
                    *new.insert(kinds.len() as u32)
                }
            });
        }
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

/// A spreadsheet may have written 5 as `5.0`.
fn number(field: &str) -> Option<i64> {
    let number: f64 = field.parse().ok()?;
    (number.fract() == 0.0).then_some(number as i64)
}

/// A flipped tile's id has its top bits set, and may be written as a negative number.
fn kind(field: &str) -> Result<Kind, String> {
    match number(field) {
        Some(id) => Ok(Kind { id: unflipped(id as u32), ..Kind::default() }),
        None if field.starts_with(char::is_alphabetic) => {
            Ok(Kind { id: u32::MAX, tags: Tags::named(field), ..Kind::default() })
        }
        None => Err(format!("`{field:.20}` is neither the id nor the name of a tile")),
    }
}
