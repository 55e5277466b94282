//! Composes an imported map's own art.

use glam::Vec2;
#[cfg(feature = "game")]
use image::RgbaImage;
use tiny_skia::{ColorU8, FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};

use super::Canvas;
use crate::level::{Level, art::Sheet};

/// How many times over the stamps may cover the picture before the rest is left out.
const MAX_COATS: f32 = 64.0;

/// The picture that the level's tilesets make, if it has them: exactly as large as its grid, no
/// side longer than `max_side` pixels (or a pixel per tile), and clear where nothing is drawn.
#[cfg(feature = "game")]
pub(crate) fn art(level: &Level, max_side: u32) -> Option<RgbaImage> {
    let fitting = max_side / level.grid.width().max(level.grid.height()) as u32;
    let mut canvas = Canvas::blank(&level.grid, level.source.art.as_ref()?.scale.min(fitting));
    let (width, height) = (canvas.pixels.width(), canvas.pixels.height());
    canvas.draw_art(level)?;
    RgbaImage::from_raw(width, height, canvas.pixels.take_demultiplied())
}

impl Canvas {
    /// Draws the level's own art. Gives `None`, and draws nothing, if it has none that can be read.
    pub(crate) fn draw_art(&mut self, level: &Level) -> Option<()> {
        let art = level.source.art.as_ref()?;
        let sheets: Vec<Pixmap> = art.sheets.iter().map(decode).collect::<Option<_>>()?;
        let (scale, area) = (self.scale as f32, (self.columns * self.rows) as f32);
        let shrinks = self.scale < art.scale;
        let quality = if shrinks { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        let mut paint_left = area * MAX_COATS;
        for stamp in &art.stamps {
            paint_left -= stamp.placing.matrix2.determinant().abs().min(area);
            if paint_left < 0.0 {
                break;
            }
            // The stamp is a unit square, which `placing` moves and the pattern fills.
            let [a, b, c, d, e, f] = stamp.placing.to_cols_array().map(|part| part * scale);
            let shrink = Vec2::ONE / stamp.size;
            let window = Transform::from_translate(-stamp.corner.x, -stamp.corner.y)
                .post_scale(shrink.x, shrink.y);
            let sheet = sheets[stamp.sheet].as_ref();
            let shader = Pattern::new(sheet, SpreadMode::Pad, quality, stamp.opacity, window);
            let paint = Paint { shader, anti_alias: false, ..Paint::default() };
            let square = Rect::from_xywh(0.0, 0.0, 1.0, 1.0)?;
            self.pixels.fill_rect(square, &paint, Transform::from_row(a, b, c, d, e, f), None);
        }
        Some(())
    }
}

fn decode(sheet: &Sheet) -> Option<Pixmap> {
    let ((width, height), pixels) = sheet.decode()?;
    let mut pixmap = Pixmap::new(width, height)?;
    for (pixel, [red, green, blue, opacity]) in pixmap.pixels_mut().iter_mut().zip(pixels) {
        *pixel = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
    }
    Some(pixmap)
}
