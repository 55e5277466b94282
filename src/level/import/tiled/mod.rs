//! Tiled maps: what the XML and the JSON forms have in common.

mod layer_data;
mod stamps;
mod tileset;
pub(super) mod tmj;
pub(super) mod tmx;
mod xml;

use std::path::{Path, PathBuf};

use glam::{Affine2, IVec2, Vec2};
use layer_data::Packed;
use tileset::Tileset;

use super::{
    Budget,
    drawing::{Drawing, Layer, Object, Tags, unflipped},
};
use crate::{
    grid::{Grid, GridError},
    level::{LevelError, folder::Folder},
};

/// A map whose tile layers are still packed, so that their size can be refused unread.
struct Map {
    header: Header,
    tilesets: Vec<Tileset>,
    layers: Vec<PackedLayer>,
}

struct Header {
    orientation: String,
    columns: usize,
    rows: usize,
    tile: Vec2,
    is_infinite: bool,
}

struct PackedLayer {
    layer: Layer,
    chunks: Vec<Packed>,
    /// The picture of an image layer.
    image: Option<PathBuf>,
}

impl Header {
    fn check(&self) -> Result<(), String> {
        if !self.orientation.eq_ignore_ascii_case("orthogonal") {
            let kind = self.orientation.replace("staggered", "staggered isometric");
            return Err(format!("this map is {kind}, and Footwork reads only orthogonal maps"));
        }
        if !self.is_infinite && self.columns.max(self.rows) > Grid::MAX_SIDE {
            return Err(GridError::TooLarge { width: self.columns, height: self.rows }.to_string());
        }
        if !(1.0..=4096.0).contains(&self.tile.min_element()) || self.tile.max_element() > 4096.0 {
            return Err("a tile's width and height are from 1 to 4096 pixels".into());
        }
        Ok(())
    }
}

impl Map {
    fn into_drawing(mut self, file: &Path, folder: &mut Folder) -> Result<Drawing, LevelError> {
        let fault = |cause| LevelError::new(file, cause);
        self.header.check().map_err(fault)?;
        self.unpack(file)?;
        if self.header.is_infinite {
            self.crop().map_err(fault)?;
        }
        self.tilesets.sort_by_key(|tileset| tileset.first);
        let Header { columns, rows, tile, .. } = self.header;
        let mut drawing = Drawing {
            name: file.file_stem().unwrap_or_default().to_string_lossy().into(),
            size: Vec2::new(columns as f32, rows as f32) * tile,
            tile,
            ..Drawing::default()
        };
        for tileset in &self.tilesets {
            let kinds = tileset.kinds.iter();
            drawing
                .kinds
                .extend(kinds.map(|(id, kind)| (tileset.first.saturating_add(*id), kind.clone())));
            drawing.notes.extend(
                tileset
                    .missing
                    .as_ref()
                    .map(|cause| format!("read without a tileset's properties and art: {cause}")),
            );
        }
        for PackedLayer { mut layer, image, .. } in self.layers {
            layer.cell = tile;
            for object in &mut layer.objects {
                inherit_from_tile(object, &drawing, &self.tilesets);
            }
            stamps::add(&mut drawing.easel, folder, &self.tilesets, &layer, image.as_deref());
            drawing.layers.push(layer);
        }
        Ok(drawing)
    }

    fn unpack(&mut self, file: &Path) -> Result<(), LevelError> {
        let mut budget = Budget::default();
        for chunk in self.layers.iter().flat_map(|layer| &layer.chunks) {
            budget
                .spend_on_layer(chunk.width, chunk.height)
                .map_err(|cause| LevelError::new(file, cause))?;
        }
        for PackedLayer { layer, chunks, .. } in &mut self.layers {
            for chunk in chunks.drain(..) {
                let line = chunk.line;
                layer.chunks.push(chunk.unpack().map_err(|cause| {
                    let cause = format!("layer `{}` {cause}", layer.tags.name);
                    LevelError { line, ..LevelError::new(file, cause) }
                })?);
            }
        }
        Ok(())
    }

    /// Makes an infinite map the bounding box of its tiles.
    fn crop(&mut self) -> Result<(), String> {
        let cells = self.layers.iter().flat_map(|packed| packed.layer.cells());
        let (min, max) = cells
            .map(|(tile, _)| IVec2::new(tile.x, tile.y))
            .fold((IVec2::MAX, IVec2::MIN), |(min, max), tile| (min.min(tile), max.max(tile)));
        if min.x > max.x {
            return Err("this infinite map has no tiles".into());
        }
        let size = max - min + 1;
        (self.header.columns, self.header.rows) = (size.x as usize, size.y as usize);
        self.header.is_infinite = false;
        let shift = min.as_vec2() * self.header.tile;
        for PackedLayer { layer, .. } in &mut self.layers {
            layer
                .chunks
                .iter_mut()
                .for_each(|chunk| chunk.corner = chunk.corner.offset(-min.x, -min.y));
            if layer.chunks.is_empty() {
                layer.offset -= shift;
            }
        }
        self.header.check()
    }
}

/// A layer, with what it takes over from the group that it is in.
fn layer_in(group: &Layer, mut tags: Tags, offset: Vec2, opacity: f32, visible: bool) -> Layer {
    for (name, value) in &group.tags.properties {
        tags.properties.entry(name.clone()).or_insert_with(|| value.clone());
    }
    Layer {
        tags,
        groups: group.titles().map(str::to_owned).collect(),
        offset: group.offset + offset,
        opacity: group.opacity * opacity * f32::from(visible),
        ..Layer::default()
    }
}

/// The group that a map's outermost layers are in.
fn root_group() -> Layer {
    Layer { opacity: 1.0, ..Layer::default() }
}

/// Where an object stands that is turned by `degrees` about `position`.
fn placing(position: Vec2, degrees: f32) -> Affine2 {
    Affine2::from_angle_translation(degrees.to_radians(), position)
}

/// An object that shows a tile has that tile's class, and hangs from the tileset's anchor.
fn inherit_from_tile(object: &mut Object, drawing: &Drawing, tilesets: &[Tileset]) {
    let Some(number) = object.tile.map(unflipped) else { return };
    if let Some(kind) = drawing.kinds.get(&number).filter(|_| object.tags.class.is_empty()) {
        object.tags.class.clone_from(&kind.tags.class);
    }
    if object.size == Vec2::ZERO {
        object.size = drawing.tile;
    }
    let anchor = tileset::holding(tilesets, number).map_or(Vec2::Y, |tileset| tileset.anchor);
    object.placing *= Affine2::from_translation(-anchor * object.size);
}
