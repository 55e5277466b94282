//! The whole board in a corner.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Area, Context, Mesh, Painter, Pos2, Sense, Stroke, StrokeKind,
};

use super::widgets;
use crate::app::input::Minimap;
use crate::app::render::{Board, Figure, Thumbnail, View, palette, view};

/// All that it takes to show the minimap.
#[derive(SystemParam)]
pub(crate) struct MinimapPanel<'w, 's> {
    place: ResMut<'w, Minimap>,
    thumbnail: ResMut<'w, Thumbnail>,
    board: Res<'w, Board>,
    view: Res<'w, View>,
    figures: Query<'w, 's, &'static Figure>,
}

impl MinimapPanel<'_, '_> {
    /// The most units that get a dot. Of a larger crowd, a sample does.
    const MOST_DOTS: usize = 2000;

    /// Shows it in the window's bottom-right corner, no larger than `room`. `extras` paints on the
    /// terrain, under the units, and is given the way from a point to the screen.
    pub(crate) fn show(
        &mut self,
        context: &Context,
        room: egui::Vec2,
        extras: impl FnOnce(&Painter, &dyn Fn(Vec2) -> Pos2),
    ) {
        let corner = context.viewport_rect().shrink(9.0).right_bottom();
        self.show_at(context, (Align2::RIGHT_BOTTOM, corner), room, extras);
    }

    /// The same, with `pivot` at `place`.
    pub(crate) fn show_at(
        &mut self,
        context: &Context,
        (pivot, place): (Align2, Pos2),
        room: egui::Vec2,
        extras: impl FnOnce(&Painter, &dyn Fn(Vec2) -> Pos2),
    ) {
        let area = Area::new(Minimap::id()).pivot(pivot).fixed_pos(place).fade_in(false);
        area.show(context, |ui| {
            widgets::card().corner_radius(4).inner_margin(2).show(ui, |ui| {
                let size =
                    widgets::fitted(self.thumbnail.aspect(), room).max(egui::Vec2::splat(12.0));
                let (response, painter) = ui.allocate_painter(size, Sense::hover());
                self.place.0 = response.rect;
                widgets::picture(&painter, self.thumbnail.texture(context), response.rect);
                extras(&painter, &|point| self.to_screen(point));
                painter.add(self.dots());
                let seen = self
                    .view
                    .to_points(self.view.free())
                    .intersect(view::bounds(self.board.grid()));
                let seen =
                    egui::Rect::from_min_max(self.to_screen(seen.min), self.to_screen(seen.max));
                painter.rect_stroke(seen, 0, Stroke::new(1.5, palette::TEXT), StrokeKind::Middle);
            });
        });
    }

    fn to_screen(&self, point: Vec2) -> Pos2 {
        self.place.to_screen(point, self.board.grid())
    }

    fn dots(&self) -> Mesh {
        let count = self.figures.iter().len();
        let side = if count > 300 { 2.0 } else { 3.5 };
        let mut mesh = Mesh::default();
        for figure in self.figures.iter().step_by(count / Self::MOST_DOTS + 1) {
            let size = egui::Vec2::splat(side * figure.appearance.scale);
            let dot = egui::Rect::from_center_size(self.to_screen(figure.position), size);
            mesh.add_colored_rect(dot, figure.appearance.team_colour.colour());
        }
        mesh
    }
}
