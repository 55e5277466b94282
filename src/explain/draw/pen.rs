//! What a search is drawn with: a picture's canvas, or the game's window.

use glam::Vec2;

use crate::picture::{Canvas, Colour};

/// Draws shapes. All places and lengths are in tiles.
pub(crate) trait Pen {
    /// The side of a tile in pixels.
    fn zoom(&self) -> f32;

    /// Fills a convex shape.
    fn polygon(&mut self, corners: &[Vec2], colour: Colour);

    fn line(&mut self, points: &[Vec2], width: f32, colour: Colour);

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour);

    /// One line of letters that are all about half as wide as `height`.
    fn text(&mut self, centre: Vec2, height: f32, colour: Colour, text: &str);

    /// The length of so many pixels: for what must stay visible from far away.
    fn pixels(&self, count: f32) -> f32 {
        count / self.zoom()
    }

    /// The edge of a shape.
    fn outline(&mut self, corners: &[Vec2], width: f32, colour: Colour) {
        // It begins and ends halfway along a side, where the seam does not show.
        let seam = corners[0].midpoint(corners[corners.len() - 1]);
        self.line(&[&[seam], corners, &[seam]].concat(), width, colour);
    }

    /// A line with a head at `to`, which is `head` long.
    fn arrow(&mut self, from: Vec2, to: Vec2, head: f32, colour: Colour) {
        let back = (from - to).normalize_or_zero() * head;
        self.line(&[from, to + back * 0.9], head * 0.33, colour);
        self.polygon(&[to, to + back + back.perp() * 0.6, to + back - back.perp() * 0.6], colour);
    }

    fn dots(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Colour) {
        let gaps = (from.distance(to) / (radius * 3.5)).clamp(1.0, 500.0).round();
        for dot in 0..=gaps as u16 {
            self.disc(from.lerp(to, f32::from(dot) / gaps), radius, colour);
        }
    }
}

impl Pen for Canvas {
    fn zoom(&self) -> f32 {
        self.pixels(1.0).recip()
    }

    fn polygon(&mut self, corners: &[Vec2], colour: Colour) {
        self.polygon(corners, colour);
    }

    fn line(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        self.line(points, width, colour);
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.disc(centre, radius, colour);
    }

    fn text(&mut self, centre: Vec2, height: f32, colour: Colour, text: &str) {
        self.text(centre, height, colour, text);
    }
}
