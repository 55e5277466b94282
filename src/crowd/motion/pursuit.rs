//! Keeping within a range of a unit or a point.

use glam::{DVec2, Vec2};

use crate::crowd::{
    Unit, UnitId,
    space::{Bodies, MARGIN},
    task::Target,
    unit::Duty,
    world::World,
};

/// A pursuer asks for a new path when its target has moved by this share of the distance to it.
const DRIFT: f64 = 0.25;

/// Where a pursuer's target is, and how near it must get.
fn quarry(bodies: &Bodies, unit: &Unit) -> Option<(DVec2, f64)> {
    match unit.task?.target {
        Target::Around(point, within) => Some((point.as_dvec2(), within.into())),
        Target::Unit(id, within) => {
            let target = bodies.get(id)?;
            let touching = target.spacing(unit.size.radius()) + 20.0 * MARGIN;
            let least = if unit.passes_through || !target.is_solid() { 0.0 } else { touching };
            Some((target.centre, f64::from(within).max(least)))
        }
        Target::Tile(_) | Target::Point(_) => None,
    }
}

/// Whether a push would take a pursuer out of range, and not merely round its edge.
pub(super) fn would_oust(world: &World, unit: &Unit, normal: DVec2, depth: f64) -> bool {
    quarry(&world.bodies, unit).is_some_and(|(point, within)| {
        let (outwards, distance) = (unit.centre() - point).normalize_and_length();
        normal.dot(outwards) > 0.5 && distance + depth > within
    })
}

/// How much farther a pursuer must go to be just within range.
#[inline]
pub(super) fn shortfall(bodies: &Bodies, unit: &Unit) -> Option<f64> {
    let (point, within) = unit.is_pursuing.then(|| quarry(bodies, unit))??;
    let gap = unit.centre().distance(point) - within;
    Some(if gap > 0.0 { gap + 5.0 * MARGIN } else { 0.0 })
}

/// Stops each pursuer that is within range, and sends on each whose target has got away.
pub fn review(world: &mut World) {
    if !std::mem::take(&mut world.may_have_pursuers) {
        return;
    }
    for row in 0..world.units.indices() {
        if let Some(unit) = world.units.rows()[row].as_ref().filter(|unit| unit.is_pursuing) {
            review_one(world, unit.id);
            world.may_have_pursuers = true;
        }
    }
}

fn review_one(world: &mut World, id: UnitId) {
    let unit = &world.units[id];
    let followed = match unit.task.map(|task| task.target) {
        Some(Target::Unit(target, _)) => Some(target),
        _ => None,
    };
    let is_there = followed.is_none_or(|target| world.units.get(target).is_some());
    let Some((point, within)) = quarry(&world.bodies, unit).filter(|_| is_there) else {
        let queued = std::mem::take(&mut world.units[id].queued);
        world.halt(id, Duty::Idle);
        world.units[id].queued = queued;
        return;
    };
    let (distance, goal) = (unit.centre().distance(point), world.place_of(unit.size, point));
    let is_still = followed.is_none_or(|target| world.bodies[target].velocity == Vec2::ZERO);
    let unit = &mut world.units[id];
    let was_in_range = std::mem::replace(&mut unit.is_in_range, distance <= within + MARGIN);
    let Some(task) = &mut unit.task else { return };
    let has_drifted = task.goal.distance(goal) > distance * DRIFT;
    // One that found no room in range has given up, until something changes.
    let has_stopped = unit.duty == Duty::Stay && !unit.patience.has_given_up();
    if has_drifted && !unit.is_in_range {
        unit.patience = Default::default();
    }
    if unit.is_in_range {
        // Behind a target that moves, it keeps its route for the next tick.
        if is_still || unit.duty == Duty::Stay {
            (unit.duty, unit.request) = (Duty::Stay, None);
            unit.patience.set_out();
            if !unit.is_home() && unit.refuge.is_none() {
                world.stand(id);
            }
        }
    } else if has_drifted || has_stopped && (was_in_range || !task.falls_short()) {
        (task.goal, task.end, unit.duty) = (goal, goal, Duty::Travel);
        world.requests.ask(unit, goal);
    }
}
