//! Which part of the level is on the screen, and conversions between the two.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, epaint::MarginF32};

use crate::grid::Grid;

/// The camera as a value: set this, and the picture follows.
#[derive(Resource, Clone, Debug)]
pub(crate) struct View {
    /// The point in the window's top-left corner.
    origin: Vec2,
    zoom: f32,
    window: egui::Rect,
    free: egui::Rect,
    framed: Option<(Rect, MarginF32)>,
}

impl Default for View {
    fn default() -> Self {
        let window = egui::Rect::from_min_size(Pos2::ZERO, egui::vec2(1280.0, 720.0));
        Self { origin: Vec2::ZERO, zoom: 32.0, window, free: window, framed: None }
    }
}

impl View {
    const MAX_ZOOM: f32 = 128.0;

    /// The side of a tile on the screen.
    pub(crate) fn zoom(&self) -> f32 {
        self.zoom
    }

    /// The part of the window that panels leave free.
    pub(crate) fn free(&self) -> egui::Rect {
        self.free
    }

    pub(crate) fn to_screen(&self, point: Vec2) -> Pos2 {
        Pos2::from(((point - self.origin) * self.zoom).to_array())
    }

    pub(crate) fn to_point(&self, screen: Pos2) -> Vec2 {
        self.origin + Vec2::new(screen.x, screen.y) / self.zoom
    }

    /// The points behind a part of the screen.
    pub(crate) fn to_points(&self, screen: egui::Rect) -> Rect {
        Rect::from_corners(self.to_point(screen.min), self.to_point(screen.max))
    }

    /// The points that the window shows.
    pub(crate) fn visible(&self) -> Rect {
        self.to_points(self.window)
    }

    /// Shows the whole of `grid`, as [`View::frame`] does.
    pub(crate) fn fit(&mut self, grid: &Grid) {
        self.frame(bounds(grid).inflate(0.75));
    }

    /// Keeps `region` fitted to the free part of the window, until the view is moved otherwise.
    pub(crate) fn frame(&mut self, region: Rect) {
        self.frame_within(region, MarginF32::ZERO);
    }

    /// The same, with `margin` of the screen left around it.
    pub(crate) fn frame_within(&mut self, region: Rect, margin: MarginF32) {
        let room = self.free - margin;
        self.zoom = zoom_to_fit(region, room).min(Self::MAX_ZOOM);
        self.pan(region.center() - self.to_point(room.center()));
        self.framed = Some((region, margin));
    }

    /// Puts `point` in the middle of the free part of the window.
    pub(crate) fn look_at(&mut self, point: Vec2) {
        self.pan(point - self.to_point(self.free.center()));
    }

    /// Moves the view by a distance in tiles.
    pub(crate) fn pan(&mut self, by: Vec2) {
        self.origin += by;
        self.framed = None;
    }

    /// Zooms in by `factor`, within limits, while the point behind `anchor` stays there.
    pub(crate) fn zoom_about(&mut self, anchor: Pos2, factor: f32, grid: &Grid) {
        let furthest =
            (zoom_to_fit(bounds(grid), self.free) * 0.7).min(self.zoom).min(Self::MAX_ZOOM);
        let pinned = self.to_point(anchor);
        self.zoom = (self.zoom * factor).clamp(furthest, Self::MAX_ZOOM);
        self.pan(pinned - self.to_point(anchor));
    }

    /// Pulls the view back before the level is out of sight.
    pub(crate) fn keep_in_sight(&mut self, grid: &Grid) {
        let seen = self.to_points(self.free);
        let allowed =
            Rect::from_center_size(bounds(grid).center(), bounds(grid).size() + seen.size() * 0.7);
        self.origin += seen.center().clamp(allowed.min, allowed.max) - seen.center();
    }

    /// Takes the window's size and the part of it that panels leave. A window of another size shows
    /// as much of the level as before.
    pub(crate) fn lay_out(&mut self, window: egui::Rect, free: egui::Rect) {
        // A minimised window has no size.
        if !window.is_positive() {
            return;
        }
        if window != self.window {
            let middle = self.to_point(self.window.center());
            self.zoom =
                (self.zoom * (window.area() / self.window.area()).sqrt()).min(Self::MAX_ZOOM);
            self.origin += middle - self.to_point(window.center());
        }
        (self.window, self.free) = (window, free);
        if let Some((region, margin)) = self.framed {
            self.frame_within(region, margin);
        }
    }
}

fn zoom_to_fit(region: Rect, room: egui::Rect) -> f32 {
    (Vec2::new(room.width(), room.height()).max(Vec2::splat(32.0)) / region.size()).min_element()
}

/// The points that `grid` covers.
pub(crate) fn bounds(grid: &Grid) -> Rect {
    Rect::new(0.0, 0.0, grid.width() as f32, grid.height() as f32)
}
