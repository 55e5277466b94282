//! Works out which piece of which image each tile of a Tiled map shows.

use std::path::Path;

use glam::{Affine2, Vec2};

use super::tileset::{self, Tileset};
use crate::level::{
    art::{Easel, Stamp, flipping},
    folder::Folder,
    import::drawing::{Layer, unflipped},
};

/// Adds what a layer shows: its image, its tiles and its tile objects.
pub(super) fn add(
    easel: &mut Easel,
    folder: &mut Folder,
    tilesets: &[Tileset],
    layer: &Layer,
    image: Option<&Path>,
) {
    if layer.opacity <= 0.0 {
        return;
    }
    if let Some((sheet, size)) = image.and_then(|file| easel.sheet(folder, file, None)) {
        let placing = Affine2::from_scale_angle_translation(size, 0.0, layer.offset);
        easel.stamp(Stamp { sheet, corner: Vec2::ZERO, size, placing, opacity: layer.opacity });
    }
    let mut add = |number: u32, place: &dyn Fn(Vec2) -> Affine2| {
        let tileset = tileset::holding(tilesets, unflipped(number))?;
        let stamp = cut(easel, folder, tileset, number)?;
        let shift = Affine2::from_translation(layer.offset + tileset.offset);
        let placing = shift * place(stamp.size) * stamp.placing;
        easel.stamp(Stamp { placing, opacity: layer.opacity, ..stamp });
        Some(())
    };
    for (cell, number) in layer.cells() {
        // A tile larger than its cell grows up and to the right.
        let foot = Vec2::new(cell.x as f32, cell.y as f32 + 1.0) * layer.cell;
        add(number, &|size| {
            Affine2::from_scale_angle_translation(size, 0.0, foot - size * Vec2::Y)
        });
    }
    for object in &layer.objects {
        let stretched = |_| object.placing * Affine2::from_scale(object.size);
        object.tile.and_then(|number| add(number, &stretched));
    }
}

/// The piece that a tile number stands for, flipped within the unit square.
fn cut(easel: &mut Easel, folder: &mut Folder, tileset: &Tileset, number: u32) -> Option<Stamp> {
    if easel.has_given_up() {
        return None;
    }
    if tileset.missing.is_some() {
        easel.give_up("a tileset is missing".into());
    }
    let id = unflipped(number) - tileset.first;
    let file = tileset.images.get(&id).or(tileset.image.as_ref())?;
    let (sheet, whole) = easel.sheet(folder, file, tileset.clear_colour)?;
    let (corner, size) = if tileset.images.contains_key(&id) {
        (Vec2::ZERO, whole)
    } else {
        let pitch = tileset.tile + tileset.spacing;
        let columns = ((whole.x - tileset.margin + tileset.spacing) / pitch.x) as u32;
        let place = Vec2::new(id.checked_rem(columns)? as f32, (id / columns) as f32);
        (tileset.margin + place * pitch, tileset.tile)
    };
    let bit = |place: u32| number >> place & 1 == 1;
    Some(Stamp { sheet, corner, size, placing: flipping(bit(29), bit(31), bit(30)), opacity: 1.0 })
}
