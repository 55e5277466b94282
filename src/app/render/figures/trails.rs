//! Draws where a unit is going.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;

use super::Figure;
use crate::app::render::{
    palette,
    sketch::{Mark, Sketch},
};
use crate::crowd::{UnitState, Waypoint};
use crate::game::{Ground, WalkUnit};

/// The way ahead of a figure, and the goals that it has queued. Too slow for a whole crowd.
pub(crate) fn draw(
    sketch: &mut Sketch,
    ground: &Ground,
    (figure, unit): (&Figure, &WalkUnit),
    width: f32,
    colour: Color32,
) {
    let (crowd, cell) = (ground.crowd(), ground.to_world(Vec2::X).x);
    let Some(unit) = crowd.unit(**unit) else { return };
    // Until its search is answered, which in a pause may be long, only the goal is known.
    let awaited = unit.awaited_goal();
    let mut last = figure.position;
    for Waypoint { at, by_link, .. } in
        crowd.waypoints(unit.id()).into_iter().filter(|_| awaited.is_none())
    {
        let point = at * cell;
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
    for goal in awaited.into_iter().chain(unit.queued_goals()) {
        let point = unit.size().centre_on(goal) * cell;
        sketch.dotted_line(last, point, width + 1.0, colour);
        sketch.circle(point, sketch.pixels(width * 2.0), width * 0.7, colour);
        last = point;
    }
    if let Some(goal) = unit.goal().filter(|_| unit.state() == UnitState::Unreachable) {
        sketch.mark(
            Mark::Cross,
            unit.size().centre_on(goal) * cell,
            sketch.pixels(12.0).max(0.5),
            palette::BAD,
        );
    }
}
