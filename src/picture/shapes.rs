//! Tints, lines and shapes.

use glam::Vec2;
use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Stroke, StrokeDash, Transform};

use super::{Canvas, Colour};
use crate::grid::Tile;

impl Canvas {
    /// Lays a colour over one tile.
    pub(crate) fn tint(&mut self, tile: Tile, colour: Colour) {
        let scale = self.scale as i32;
        for y in tile.y * scale..(tile.y + 1) * scale {
            for x in tile.x * scale..(tile.x + 1) * scale {
                self.blend(x, y, colour);
            }
        }
    }

    /// Tints each tile that has a heat, from 0 to 1.
    pub(crate) fn heat_map(&mut self, heat: impl Fn(Tile) -> Option<f32>) {
        for y in 0..self.rows {
            for tile in (0..self.columns).map(|x| Tile::new(x, y)) {
                if let Some(level) = heat(tile) {
                    self.tint(tile, Colour::heat(level));
                }
            }
        }
    }

    /// A line through `points`.
    pub(crate) fn line(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        self.stroke(self.path(points), width, colour, false);
    }

    /// A dashed line through `points`.
    pub(crate) fn dashes(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        self.stroke(self.path(points), width, colour, true);
    }

    /// A line with a head at `to`.
    pub(crate) fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let head = (to - from).normalize_or_zero() * width * 3.5;
        self.line(&[from, to - head], width, colour);
        self.polygon(&[to, to - head + head.perp() * 0.6, to - head - head.perp() * 0.6], colour);
    }

    /// A filled shape with these corners.
    pub(crate) fn polygon(&mut self, corners: &[Vec2], colour: Colour) {
        self.fill(self.path(corners), colour);
    }

    /// A filled circle.
    pub(crate) fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.fill(self.circle(centre, radius), colour);
    }

    /// The outline of a circle.
    pub(crate) fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.stroke(self.circle(centre, radius), width, colour, false);
    }

    /// Lays a colour over one pixel, if it is in the picture.
    #[inline]
    pub(super) fn blend(&mut self, x: i32, y: i32, colour: Colour) {
        let (width, height) = (self.pixels.width() as i32, self.pixels.height() as i32);
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let pixel = &mut self.pixels.data_mut()[(y * width + x) as usize * 4..][..4];
            let below = Colour([pixel[0], pixel[1], pixel[2], u8::MAX]);
            pixel.copy_from_slice(&below.mix(colour.faded(1.0), f32::from(colour.0[3]) / 255.0).0);
        }
    }

    fn path(&self, points: &[Vec2]) -> Option<Path> {
        let mut points = points.iter().map(|&point| point * self.scale as f32);
        let (mut path, first) = (PathBuilder::new(), points.next()?);
        path.move_to(first.x, first.y);
        points.for_each(|point| path.line_to(point.x, point.y));
        path.finish()
    }

    fn circle(&self, centre: Vec2, radius: f32) -> Option<Path> {
        let scale = self.scale as f32;
        PathBuilder::from_circle(centre.x * scale, centre.y * scale, radius * scale)
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            let (paint, unmoved) = (colour.paint(), Transform::identity());
            self.pixels.fill_path(&path, &paint, FillRule::Winding, unmoved, None);
        }
    }

    /// No line is thinner than a pixel.
    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour, dashed: bool) {
        let Some(path) = path else { return };
        let width = (width * self.scale as f32).max(1.0);
        let dash = StrokeDash::new(vec![width * 2.0, width * 2.5], 0.0).filter(|_| dashed);
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
        self.pixels.stroke_path(&path, &colour.paint(), &stroke, Transform::identity(), None);
    }
}
