//! Draws keys, doors and warps. A key has the colour of the doors that it opens.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Shown;
use crate::app::render::{Mark, Sketch, TeamColour, View, palette};
use crate::level::{Marker, conventions::item};
use crate::world::quest::Quest;

/// What the player has taken and opened. Only a game that is being played has it.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Progress(Quest);

pub(super) fn draw(
    (shown, progress): (Shown, Option<Res<Progress>>),
    (view, time): (Res<View>, Res<Time<Real>>),
    mut sketch: ResMut<Sketch>,
) {
    let Some(level) = shown.level() else { return };
    for marker in level.markers.iter().filter(|marker| marker.is_mechanism()) {
        let is_done = progress.as_ref().is_some_and(|progress| progress.is_done(level, marker));
        let (min, max) = marker.extent().corners(marker.at);
        let middle = min.midpoint(max);
        if let Some(name) = marker.needs.first() {
            // A replay does not say which doors are open, and its units walk through those.
            let is_shut = !is_done && (progress.is_some() || shown.is_edited());
            door(&mut sketch, Rect::from_corners(min, max), colour(name), is_shut, view.zoom());
        } else if let Some(name) = marker.gives.first().filter(|_| !is_done) {
            key(&mut sketch, marker, colour(name), view.zoom());
        }
        if marker.warp.is_some() {
            let swirl =
                Vec2::from_angle(time.elapsed_secs_wrapped() * -2.0) * sketch.pixels(10.0).max(1.0);
            sketch.turned_mark(Mark::Portal, middle, swirl, TeamColour::Violet.colour());
        }
    }
}

/// The colour that an item's name mentions, or else one that follows from the name.
pub(crate) fn colour(name: &str) -> Color32 {
    let colours = [
        ("gold", palette::GOLD),
        ("red", TeamColour::Red.colour()),
        ("blue", TeamColour::Blue.colour()),
        ("green", TeamColour::Green.colour()),
        ("violet", TeamColour::Violet.colour()),
        ("silver", palette::FAINT_TEXT),
    ];
    let name = item(name);
    let number = name.bytes().fold(0, |number, byte| (number * 31 + usize::from(byte)) % 1009);
    colours.iter().find(|it| name.contains(it.0)).unwrap_or(&colours[number % colours.len()]).1
}

fn door(sketch: &mut Sketch, area: Rect, colour: Color32, is_shut: bool, zoom: f32) {
    if !is_shut {
        return sketch.outline(area.inflate(-0.06), 2.0, colour);
    }
    for (inset, fill) in [(0.0, palette::NIGHT), (0.07, colour)] {
        let slab = area.inflate(-inset);
        let [left, right] = [slab.min.x, slab.max.x].map(|x| Vec2::new(x, slab.center().y));
        sketch.line(left, right, slab.height() * zoom, fill);
    }
    let hole = area.center() - Vec2::Y * 0.08;
    sketch.mark(Mark::Disc, hole, 0.28, palette::NIGHT);
    sketch.line(hole, hole + Vec2::Y * 0.3, 0.12 * zoom, palette::NIGHT);
}

fn key(sketch: &mut Sketch, marker: &Marker, colour: Color32, zoom: f32) {
    let size = sketch.pixels(16.0).max(0.9);
    let point = |x, y| marker.at.centre() + Vec2::new(x, y) * size;
    sketch.mark(Mark::Disc, point(0.0, 0.0), size, palette::NIGHT);
    sketch.mark(Mark::Disc, point(-0.19, 0.0), size * 0.38, colour);
    for (from, to) in [(point(-0.1, 0.0), point(0.37, 0.0)), (point(0.28, 0.0), point(0.28, 0.19))]
    {
        sketch.line(from, to, 0.11 * size * zoom, colour);
    }
    sketch.mark(Mark::Disc, point(-0.21, 0.0), size * 0.14, palette::NIGHT);
}
