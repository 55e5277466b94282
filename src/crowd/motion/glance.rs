//! A look at those around, which sets how a unit turns and slows until it next looks.

use glam::Vec2;

use super::{
    gait::WHILE,
    headway::{Headway, SHUNNED},
    passage::Passages,
    steering::Steering,
};
use crate::crowd::{
    Unit, UnitId,
    space::{Body, Queue},
    world::World,
};

/// The ticks between a unit's looks.
const INTERVAL: u64 = 3;

/// How a unit goes on until it next looks.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// How it turns from its aim to miss others, as a unit vector where X is straight on.
    pub turn: Vec2,
    /// The share of its pace at which it keeps its distance from those ahead.
    pub throttle: f32,
}

#[inline]
pub fn is_due(unit: &Unit, body: &Body, ticks: u64) -> bool {
    body.intent != Vec2::ZERO && !unit.passes_through && unit.id.has_turn(ticks, INTERVAL)
}

/// A look at the one whom a unit waits for, if that still holds it up. In a jam, most need no more
/// for a while.
#[inline]
pub fn ahead(world: &World, id: UnitId) -> Option<Queue> {
    let own = world.bodies.get(id).filter(|_| !id.has_turn(world.ticks, WHILE.into()))?;
    let leader = world.bodies.get(own.queue.leader?).filter(|leader| leader.is_solid())?;
    let mut headway = Headway::new(own);
    headway.see(leader, own.intent.normalize_or_zero());
    (headway.throttle() == 0.0).then(|| headway.queue(true))
}

/// A unit's course among all those in sight, and what it tells those behind it.
pub fn around(world: &World, passages: &Passages, unit: &Unit) -> (Course, Queue) {
    let own = &world.bodies[unit.id];
    let heading = own.intent.normalize_or(Vec2::X);
    let (mut steering, mut headway) = (Steering::new(unit, own, heading), Headway::new(own));
    let (centre, radius) = steering.field_of_view();
    world.bodies.touching(centre, radius, |body| {
        if body.id != unit.id {
            steering.see(world, body);
            headway.see(body, heading);
        }
    });
    // In a passage, any gap is that much less of it used.
    let throttle = if unit.gait.in_passage > 0 { 1.0 } else { headway.throttle() };
    let throttle = if passages.hold_back(world, unit) { 0.0 } else { throttle };
    let turn = steering.turn(&world.maps[unit.map]);
    let queue = if unit.patience.has_given_up() { SHUNNED } else { headway.queue(throttle == 0.0) };
    (Course { turn, throttle }, queue)
}
