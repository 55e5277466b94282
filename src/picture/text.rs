//! Lettering.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};
use glam::Vec2;
use tiny_skia::Pixmap;

use super::{Canvas, Colour};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR).expect("the font is embedded")
});

impl Canvas {
    /// One line of text around `centre`, with letters `height` high.
    pub(crate) fn text(&mut self, centre: Vec2, height: f32, colour: Colour, text: &str) {
        let scale = self.scale as f32;
        let font = FONT.as_scaled(height * scale);
        let mut left = (centre.x - width_of(text, height) / 2.0) * scale;
        let baseline = (centre.y * scale + (font.ascent() + font.descent()) / 2.0).round();
        for letter in text.chars() {
            let mut glyph = font.scaled_glyph(letter);
            glyph.position = ab_glyph::point(left, baseline);
            left += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let ink = colour.faded(coverage * f32::from(colour.0[3]) / 255.0);
                self.blend(corner.x as i32 + x as i32, corner.y as i32 + y as i32, ink);
            });
        }
    }

    /// Small white text on a pill, moved as far as it takes to stay in the picture.
    pub(crate) fn label(&mut self, centre: Vec2, background: Colour, text: &str) {
        let (half, height) = (self.label_size(text) / 2.0, self.pixels(13.0));
        let far = Vec2::new(self.columns as f32, self.rows as f32);
        let centre = centre.min(far - half).max(half);
        let reach = Vec2::new((half.x - half.y).max(self.pixels(0.1)), 0.0);
        self.line(&[centre - reach, centre + reach], half.y * 2.0, background);
        self.text(centre, height, Colour::WHITE, text);
    }

    pub(super) fn label_size(&self, text: &str) -> Vec2 {
        Vec2::new(width_of(text, self.pixels(13.0)) + self.pixels(10.0), self.pixels(17.0))
    }

    /// Adds a strip with one line of text below the picture.
    pub(crate) fn caption(&mut self, text: &str) {
        const STRIP: u32 = 30;
        let (width, top) = (self.pixels.width(), self.pixels.height());
        let mut taller = Pixmap::new(width, top + STRIP).expect("a picture has pixels");
        let (above, strip) = taller.data_mut().split_at_mut(self.pixels.data().len());
        above.copy_from_slice(self.pixels.data());
        strip.chunks_exact_mut(4).for_each(|pixel| pixel.copy_from_slice(&Colour::INK.0));
        self.pixels = taller;
        let fitting = self.pixels(width as f32 - 12.0) / width_of(text, 1.0);
        let centre = Vec2::new(width as f32 / 2.0, (top + STRIP / 2) as f32) * self.pixels(1.0);
        self.text(centre, self.pixels(16.0).min(fitting.max(0.0)), Colour::WHITE, text);
    }
}

fn width_of(text: &str, height: f32) -> f32 {
    let font = FONT.as_scaled(height);
    text.chars().map(|letter| font.h_advance(font.glyph_id(letter))).sum()
}
