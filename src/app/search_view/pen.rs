//! Draws a search with egui.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, Shape, Stroke};

use crate::app::render::palette::on_screen;
use crate::explain::draw::Pen;
use crate::picture::Colour;

/// The font's size over the height of a line of it.
const EM: f32 = 0.86;

pub(crate) struct ScreenPen<'painter> {
    painter: &'painter Painter,
    origin: Pos2,
    zoom: f32,
}

impl<'painter> ScreenPen<'painter> {
    /// One that puts the point 0,0 at `origin`, and makes a tile `zoom` pixels wide.
    pub(crate) fn at(painter: &'painter Painter, origin: Pos2, zoom: f32) -> Self {
        Self { painter, origin, zoom }
    }

    fn place(&self, point: Vec2) -> Pos2 {
        self.origin + egui::vec2(point.x, point.y) * self.zoom
    }

    fn places(&self, points: &[Vec2]) -> Vec<Pos2> {
        points.iter().map(|&point| self.place(point)).collect()
    }
}

impl Pen for ScreenPen<'_> {
    fn zoom(&self) -> f32 {
        self.zoom
    }

    fn polygon(&mut self, corners: &[Vec2], fill: Colour) {
        self.painter.add(Shape::convex_polygon(
            self.places(corners),
            on_screen(fill),
            Stroke::NONE,
        ));
    }

    fn line(&mut self, points: &[Vec2], width: f32, ink: Colour) {
        self.painter.line(self.places(points), Stroke::new(width * self.zoom, on_screen(ink)));
    }

    fn disc(&mut self, centre: Vec2, radius: f32, fill: Colour) {
        self.painter.circle_filled(self.place(centre), radius * self.zoom, on_screen(fill));
    }

    fn text(&mut self, centre: Vec2, height: f32, ink: Colour, text: &str) {
        // Each size of a font is rendered anew, so zooming keeps to a few.
        let font = FontId::monospace((height * self.zoom * EM).round().max(1.0));
        self.painter.text(self.place(centre), Align2::CENTER_CENTER, text, font, on_screen(ink));
    }
}
