//! Pictures of levels, drawn without a window.
//!
//! A [`Canvas`] begins as a level's ground, and takes tints, lines, shapes and text on top. All
//! places and lengths are in tiles, so a drawing looks the same at any scale.

mod art;
mod colour;
mod features;
mod fixtures;
mod ground;
mod shapes;
mod text;

#[cfg(feature = "game")]
pub(crate) use art::art;
pub(crate) use colour::Colour;
use tiny_skia::Pixmap;

use crate::{files::PICTURE_STAMP, grid::Grid, level::Level};

/// A picture of a grid.
#[derive(Clone)]
pub(crate) struct Canvas {
    pixels: Pixmap,
    /// Pixels per tile.
    scale: u32,
    columns: i32,
    rows: i32,
}

impl Canvas {
    /// The longest side of a picture, in pixels.
    pub(crate) const MAX_SIDE: u32 = 8192;

    /// The most pixels per tile, from 1 to 64, at which `grid` fits in a square of `side` pixels.
    pub(crate) fn scale_to_fit(grid: &Grid, side: u32) -> u32 {
        (side / grid.width().max(grid.height()) as u32).clamp(1, 64)
    }

    /// The terrain alone, at `scale` pixels per tile, or as near as [`Canvas::MAX_SIDE`] allows.
    pub(crate) fn of_terrain(grid: &Grid, scale: u32) -> Self {
        let mut canvas = Self::blank(grid, scale);
        canvas.draw_ground(grid);
        canvas
    }

    /// The terrain, perhaps under the level's own art, with all that stands on it.
    pub(crate) fn of_level(level: &Level, scale: u32, with_art: bool) -> Self {
        let mut canvas = Self::of_terrain(&level.bare_grid(), scale);
        canvas.draw_unpainted(level);
        let has_art = with_art && canvas.draw_art(level).is_some();
        canvas.draw_shapes(level, has_art);
        canvas.draw_sides(level);
        canvas.draw_areas(level);
        canvas.draw_links(&level.grid);
        canvas.draw_markers(level);
        canvas
    }

    fn blank(grid: &Grid, scale: u32) -> Self {
        let (columns, rows) = (grid.width(), grid.height());
        let scale = scale.clamp(1, Self::MAX_SIDE / columns.max(rows) as u32);
        let pixels = Pixmap::new(columns as u32 * scale, rows as u32 * scale);
        Self { pixels: pixels.expect("a grid has tiles"), scale, columns, rows }
    }

    /// The length in tiles of so many pixels: for what must stay visible on a large map.
    pub(crate) fn pixels(&self, count: f32) -> f32 {
        count / self.scale as f32
    }

    /// The picture as a PNG file, stamped as Footwork's own.
    pub(crate) fn png(&self) -> Vec<u8> {
        let opaque = self.pixels.pixels().iter();
        let rgb: Vec<u8> = opaque.flat_map(|dot| [dot.red(), dot.green(), dot.blue()]).collect();
        let (mut file, width, height) = (Vec::new(), self.pixels.width(), self.pixels.height());
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_filter(png::Filter::Up);
        (encoder.add_text_chunk(PICTURE_STAMP.0.into(), PICTURE_STAMP.1.into()))
            .and_then(|()| encoder.write_header()?.write_image_data(&rgb))
            .expect("memory takes any picture");
        file
    }
}
