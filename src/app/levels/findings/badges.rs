//! Writes on the map: the names of markers, and a number for each finding.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, vec2};

use super::{Findings, colour, describe};
use crate::analysis::Finding;
use crate::app::input::Pointer;
use crate::app::levels::Shown;
use crate::app::render::{View, palette};
use crate::app::ui::{Gui, widgets};
use crate::level::Level;

const RADIUS: f32 = 10.0;
/// With more markers than this in view, their names would hide the map.
const MOST_NAMES: usize = 60;

pub(crate) fn badges(
    gui: Gui,
    (shown, findings): (Shown, Res<Findings>),
    (view, pointer): (Res<View>, Res<Pointer>),
    buttons: Res<ButtonInput<MouseButton>>,
) {
    let Some(level) = shown.level().filter(|_| findings.is_shown || shown.is_edited()) else {
        return;
    };
    let painter = gui.painter();
    // What would cover something that matters more is left out.
    let mut taken: Vec<egui::Rect> = Vec::new();
    let mut claim = |place: egui::Rect| {
        let is_free = gui.free().intersects(place) && !taken.iter().any(|it| it.intersects(place));
        taken.extend(is_free.then_some(place));
        is_free
    };
    let mut numbered: Vec<_> = findings.numbered().collect();
    numbered.sort_by_key(|entry| !findings.is_chosen(entry.1));
    let cursor = pointer.point().filter(|_| buttons.get_pressed().len() == 0);
    for (number, finding) in numbered {
        let tip = view.to_screen(finding.at.centre() - Vec2::Y * 0.2);
        let centre = tip - vec2(0.0, RADIUS * 1.7);
        let place = egui::Rect::from_center_size(centre, egui::Vec2::splat(RADIUS * 1.7));
        if claim(place) {
            pin(
                &painter,
                centre,
                tip,
                number,
                colour(finding.severity),
                findings.is_chosen(finding),
            );
            if cursor.is_some_and(|point| place.expand(2.0).contains(view.to_screen(point))) {
                explain(&gui, centre, number, finding);
            }
        }
    }
    name_markers(&painter, level, &view, claim);
}

fn pin(painter: &Painter, centre: Pos2, tip: Pos2, number: usize, fill: Color32, is_chosen: bool) {
    let edge =
        if is_chosen { Stroke::new(3.0, Color32::WHITE) } else { Stroke::new(1.5, palette::NIGHT) };
    let stem = vec![centre - vec2(RADIUS * 0.8, 0.0), centre + vec2(RADIUS * 0.8, 0.0), tip];
    painter.add(Shape::convex_polygon(stem, edge.color, edge));
    painter.circle(centre, RADIUS, fill, edge);
    let font = FontId::proportional(if number < 100 { 13.0 } else { 10.0 });
    painter.text(centre, Align2::CENTER_CENTER, number, font, Color32::BLACK);
}

fn explain(gui: &Gui, badge: Pos2, number: usize, finding: &Finding) {
    let place = (Align2::LEFT_TOP, badge + vec2(RADIUS * 2.0, -RADIUS));
    widgets::popup(gui.context(), ("finding", number), place, palette::EDGE, |ui| {
        ui.set_max_width(260.0);
        describe(ui, number, finding);
    });
}

fn name_markers(
    painter: &Painter,
    level: &Level,
    view: &View,
    mut claim: impl FnMut(egui::Rect) -> bool,
) {
    let seen = view.to_points(view.free());
    let in_view = || level.markers.iter().filter(|marker| seen.contains(marker.at.centre()));
    if in_view().nth(MOST_NAMES).is_some() {
        return;
    }
    for marker in in_view() {
        let below = view.to_screen(marker.at.centre()) + vec2(0.0, (view.zoom() * 0.5).max(8.0));
        widgets::tag(painter, below, Align2::CENTER_TOP, &marker.to_string(), &mut claim);
    }
}
