//! Draws where a unit is going.

use bevy_egui::egui::Color32;

use super::Figure;
use crate::{
    crowd::{Crowd, UnitState, Waypoint},
    game::{
        palette,
        sketch::{Mark, Sketch},
    },
};

/// The way ahead of a figure, and the goals that it has queued. Too slow for a whole crowd.
pub(in crate::game) fn draw(
    sketch: &mut Sketch,
    crowd: &Crowd,
    figure: &Figure,
    width: f32,
    colour: Color32,
) {
    let Some(unit) = crowd.unit(figure.unit) else { return };
    let mut last = figure.position;
    for Waypoint { at: point, by_link, .. } in crowd.waypoints(figure.unit) {
        if by_link {
            sketch.dotted_line(last, point, width + 1.0, colour);
        } else {
            sketch.line(last, point, width, colour);
        }
        last = point;
    }
    if last != figure.position {
        sketch.mark(Mark::Disc, last, sketch.pixels(width * 3.0), colour);
    }
    for goal in unit.queued_goals() {
        let point = unit.size().centre_on(goal);
        sketch.dotted_line(last, point, width + 1.0, colour);
        sketch.circle(point, sketch.pixels(width * 2.0), width * 0.7, colour);
        last = point;
    }
    if let Some(goal) = unit.goal().filter(|_| unit.state() == UnitState::Unreachable) {
        sketch.mark(
            Mark::Cross,
            unit.size().centre_on(goal),
            sketch.pixels(12.0).max(0.5),
            palette::BAD,
        );
    }
}
