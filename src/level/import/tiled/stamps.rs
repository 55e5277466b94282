//! Works out which piece of which image each tile of a Tiled map shows.

use std::path::Path;

use glam::{Affine2, Vec2};

use super::{layers::Flat, objects, tileset::Tilesets};
use crate::level::{
    art::{Finish, MAX_STAMPS, Stamp},
    folder::Folder,
    import::{
        beside,
        drawing::{Drawing, Look, unflipped},
    },
};

/// A colour written as `#RRGGBB` or `#AARRGGBB`, as red, green, blue and opacity.
pub(super) fn colour(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim_start_matches('#');
    let [opacity, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue, if digits.len() > 6 { opacity } else { u8::MAX }])
}

pub(super) fn opacity(opacity: Option<f32>, visible: Option<bool>) -> f32 {
    if visible == Some(false) { 0.0 } else { opacity.unwrap_or(1.0) }
}

/// Puts what one layer shows on the drawing's easel.
pub(super) struct Stamper<'a> {
    pub map: &'a Path,
    pub drawing: &'a mut Drawing,
    pub folder: &'a mut Folder,
    pub tilesets: &'a Tilesets,
    pub flat: &'a Flat,
}

impl Stamper<'_> {
    /// `order` is the map's, like `right-down`.
    pub(super) fn add_layer(&mut self, order: &str) {
        self.add_image();
        if self.flat.tint.w > 0.0 && !self.drawing.easel.has_given_up() {
            self.add_cells(order);
            self.add_objects();
        }
    }

    fn finish(&self, clear_colour: &str) -> Finish {
        Finish {
            clear_colour: colour(clear_colour).map(|[rgb @ .., _]| rgb),
            tint: (self.flat.tint.truncate() * 255.0).round().to_array().map(|part| part as u8),
        }
    }

    fn add_image(&mut self) -> Option<()> {
        let Flat { layer, source, tint } = self.flat;
        let file = beside(self.map, Some(&source.image).filter(|image| !image.is_empty())?);
        self.folder.mention(&file);
        let finish = (tint.w > 0.0).then(|| self.finish(&source.transparentcolor))?;
        let (sheet, size) = self.drawing.easel.sheet(self.folder, &file, finish)?;
        let copies = |axis: usize, repeats: bool, side: f32| {
            let first = if repeats { (-layer.offset[axis] / size[axis]).floor() } else { 0.0 };
            let count = if repeats { (side / size[axis]).ceil() + 1.0 } else { 1.0 };
            (0..count as u32)
                .map(move |step| layer.offset[axis] + (first + step as f32) * size[axis])
        };
        for y in copies(1, source.repeaty, self.drawing.size.y) {
            for x in copies(0, source.repeatx, self.drawing.size.x) {
                let placing = Affine2::from_scale_angle_translation(size, 0.0, Vec2::new(x, y));
                let stamp = Stamp { sheet, corner: Vec2::ZERO, size, placing, opacity: tint.w };
                self.drawing.easel.stamp(stamp)?;
            }
        }
        Some(())
    }

    fn add_cells(&mut self, order: &str) {
        let layer = &self.flat.layer;
        let way = |backwards| if order.contains(backwards) { -1 } else { 1 };
        let (across, down) = (way("left"), way("up"));
        let has_image = |number| self.tilesets.holding(number).is_some();
        // One more than fits is enough for the easel to give up.
        let cells = layer.cells().filter(|cell| has_image(cell.1)).take(MAX_STAMPS + 1);
        let mut cells: Vec<_> = cells.collect();
        cells.sort_by_key(|(corner, _)| (corner.y as i64 * down, corner.x as i64 * across));
        for (corner, number) in cells {
            if self.drawing.easel.has_given_up() {
                return;
            }
            self.add(number, 1.0, |look| look.on_cell(corner, layer.cell, number));
        }
    }

    fn add_objects(&mut self) {
        let Flat { layer, source, .. } = self.flat;
        let mut shown: Vec<_> =
            source.objects.iter().filter_map(|it| Some((it, it.gid?))).collect();
        if source.draworder != "index" {
            shown.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
        }
        for (object, number) in shown {
            let (shift, tileset) =
                (Affine2::from_translation(layer.offset), self.tilesets.holding(number));
            let opacity = opacity(object.opacity, object.visible);
            self.add(number, opacity, |look| shift * objects::image_placing(object, look, tileset));
        }
    }

    /// Adds the piece that a tile number stands for.
    fn add(&mut self, number: u32, opacity: f32, place: impl Fn(Look) -> Affine2) -> Option<()> {
        let tileset = self.tilesets.holding(number).filter(|_| opacity > 0.0)?;
        if tileset.absence.is_some() {
            self.drawing.easel.give_up("a tileset is missing".into());
        }
        let source = &tileset.source;
        let own = tileset.tile(number).filter(|tile| !tile.image.is_empty());
        let image = Some(own.map_or(&source.image, |it| &it.image)).filter(|it| !it.is_empty())?;
        let (file, finish) = (beside(&tileset.file, image), self.finish(&source.transparentcolor));
        let (sheet, whole) = self.drawing.easel.sheet(self.folder, &file, finish)?;
        let look = tileset.look(number, self.flat.layer.cell);
        let (corner, size) = match own {
            Some(tile) => {
                (Vec2::new(tile.x, tile.y), tile.width.zip(tile.height).map_or(whole, Vec2::from))
            }
            None => {
                let (id, pitch) = (unflipped(number) - tileset.first, look.size + source.spacing);
                let columns = ((whole.x - source.margin + source.spacing) / pitch.x) as u32;
                let cell = Vec2::new(id.checked_rem(columns)? as f32, (id / columns) as f32);
                (source.margin + cell * pitch, look.size)
            }
        };
        let placing = place(Look { size, ..look });
        let opacity = opacity * self.flat.tint.w;
        self.drawing.easel.stamp(Stamp { sheet, corner, size, placing, opacity })
    }
}
