//! Draws what a level holds besides whole tiles: shapes, sides and the areas of markers.

use bevy::{math::Affine2, prelude::*};
use bevy_egui::egui::Color32;

use super::{Shown, scenery::Scenery};
use crate::app::render::{Mark, Sketch, TeamColour, View, palette};
use crate::level::{Level, outline::Outline};
use crate::picture::Colour;

/// A shape is filled with strips of about this many pixels.
const STRIP: f32 = 3.0;

pub(super) fn draw(
    (shown, scenery, view): (Shown, Res<Scenery>, Res<View>),
    mut sketch: ResMut<Sketch>,
) {
    let Some(level) = shown.level() else { return };
    // A map's own art shows the things themselves.
    shapes(level, &view, !scenery.is_shown(), &mut sketch);
    sides(level, &mut sketch);
    let teams = level.teams();
    for marker in &level.markers {
        let (min, max) = marker.extent().corners(marker.at);
        if marker.on_touch {
            sketch.outline(Rect { min, max }, 2.5, TeamColour::Violet.colour());
        } else if (max - min).max_element() > 1.0 && (shown.is_edited() || marker.is_goal()) {
            let colour = palette::on_screen(Colour::of_marker(marker, &teams));
            sketch.outline(Rect { min, max }, 2.0, colour);
        }
    }
}

fn shapes(level: &Level, view: &View, are_filled: bool, sketch: &mut Sketch) {
    for shape in &level.fixtures.shapes {
        let (outline, colour) = (&shape.outline, palette::terrain(shape.terrain));
        let (min, max) = outline.bounds();
        let seen = view.visible();
        if min.cmpgt(seen.max).any() || max.cmplt(seen.min).any() {
            continue;
        }
        if outline.is_closed && are_filled {
            fill(outline, seen, colour, sketch);
        }
        let width = (view.zoom() * if outline.is_closed { 0.05 } else { 0.12 }).max(1.5);
        let edge = colour.lerp_to_gamma(palette::NIGHT, 0.6);
        outline.edges().for_each(|(from, to)| sketch.line(from, to, width, edge));
    }
}

fn fill(outline: &Outline, seen: Rect, colour: Color32, sketch: &mut Sketch) {
    let strip = sketch.pixels(STRIP);
    let to_tiles = Affine2::from_scale_angle_translation(Vec2::splat(strip), 0.0, seen.min);
    let (in_strips, size) =
        (outline.moved(to_tiles.inverse()), (seen.size() / strip).as_ivec2() + 1);
    for (y, span) in in_strips.spans(size.x, size.y) {
        let end = |x: i32| to_tiles.transform_point2(Vec2::new(x as f32, y as f32 + 0.5));
        sketch.line(end(span.start), end(span.end), STRIP + 1.5, colour);
    }
}

fn sides(level: &Level, sketch: &mut Sketch) {
    let is_open = |tile| level.grid.terrain(tile).is_open();
    let width = (0.1 / sketch.pixels(1.0)).max(1.5);
    for barrier in level.fixtures.barriers() {
        if is_open(barrier.tile) && is_open(barrier.tile.step(barrier.side.direction())) {
            let ((from, to), way) = (barrier.ends(), barrier.way());
            sketch.line(from, to, width, palette::EDGE);
            if barrier.is_one_way {
                let at = from.midpoint(to) + way * 0.12;
                sketch.turned_mark(Mark::Chevron, at, way * 0.45, TeamColour::Violet.colour());
            }
        }
    }
}
