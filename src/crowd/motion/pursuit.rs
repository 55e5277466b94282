//! Keeping within a range of a unit or a point.

use glam::{DVec2, Vec2};

use crate::crowd::{Unit, UnitId, space::MARGIN, task::Target, unit::Duty, world::World};

/// A pursuer asks for a new path when its target has moved by this share of the distance to it.
const DRIFT: f64 = 0.25;

/// Where a pursuer's target is, and how near it must get. `None` if that has been removed.
fn quarry(world: &World, unit: &Unit) -> Option<(DVec2, f64)> {
    match unit.task?.target {
        Target::Around(point, within) => Some((point.as_dvec2(), within.into())),
        Target::Unit(id, within) => {
            let target = world.units.get(id)?;
            let touching = world.bodies[id].spacing(unit.size.radius()) + 20.0 * MARGIN;
            let least = if unit.passes_through || target.passes_through { 0.0 } else { touching };
            Some((target.centre(), f64::from(within).max(least)))
        }
        Target::Tile(_) | Target::Point(_) => None,
    }
}

/// Whether a push would take a pursuer out of range, and not merely round its edge.
pub(super) fn would_oust(world: &World, unit: &Unit, normal: DVec2, depth: f64) -> bool {
    quarry(world, unit).is_some_and(|(point, within)| {
        let (outwards, distance) = (unit.centre() - point).normalize_and_length();
        normal.dot(outwards) > 0.5 && distance + depth > within
    })
}

/// How much farther a pursuer must go to be just within range.
#[inline]
pub(super) fn shortfall(world: &World, unit: &Unit) -> Option<f64> {
    let (point, within) = unit.is_pursuing.then(|| quarry(world, unit))??;
    let gap = unit.centre().distance(point) - within;
    Some(if gap > 0.0 { gap + 5.0 * MARGIN } else { 0.0 })
}

/// Stops each pursuer that is within range, and sends on each whose target has got away.
pub fn review(world: &mut World) {
    for slot in 0..world.units.slots() {
        if let Some(unit) = world.units.in_slot(slot).filter(|unit| unit.is_pursuing) {
            review_one(world, unit.id);
        }
    }
}

fn review_one(world: &mut World, id: UnitId) {
    let unit = &world.units[id];
    let Some((point, within)) = quarry(world, unit) else {
        let queued = std::mem::take(&mut world.units[id].queued);
        world.halt(id, Duty::Idle);
        world.units[id].queued = queued;
        return;
    };
    let (distance, goal) = (unit.centre().distance(point), world.place_of(unit.size, point));
    let is_still = match unit.task.map(|task| task.target) {
        Some(Target::Unit(target, _)) => world.bodies[target].velocity == Vec2::ZERO,
        _ => true,
    };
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
