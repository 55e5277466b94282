//! The end of a unit's tick: what it has reached, and what it makes of having been held up.

use glam::Vec2;

use super::{
    TICK, arrival,
    gait::{MOMENT, WHILE},
    refuge,
};
use crate::crowd::{
    Unit, UnitId,
    space::{Body, Queue, flood::Flood, tile_under},
    unit::Duty,
    world::World,
};

/// The world's counts of ticks and of changes.
#[derive(Clone, Copy)]
pub struct Now {
    pub ticks: u64,
    pub changes: u64,
}

/// The part that a unit does by itself. True if it did what may have opened a way for others.
#[inline]
pub fn take_stock(unit: &mut Unit, body: &mut Body, now: Now) -> bool {
    body.velocity = ((unit.place - unit.previous_place) * (1.0 / TICK)).as_vec2();
    let (is_home, gait) = (unit.is_home(), &mut unit.gait);
    let is_hindered = std::mem::take(&mut gait.is_hindered) || unit.refuge.is_some();
    gait.needs_aim |= is_hindered && is_time_to_reflect(unit.id, now.ticks);
    let swerves = body.intent != Vec2::ZERO && (gait.turn != Vec2::X || gait.touched > 0);
    unit.patience.note_tick(is_hindered, swerves, now.ticks, now.changes);
    let is_nearer = unit.duty == Duty::Travel && unit.patience.note_progress(unit.route.len());
    let is_rooted = unit.rooted > 0;
    gait.count_tick(is_home, unit.route.footing.is_narrow);
    if unit.is_pursuing || is_rooted || unit.refuge.is_some() || gait.nudge.is_some() {
        gait.wake();
    }
    unit.rooted = unit.rooted.saturating_sub(1);
    if is_home {
        (body.intent, body.queue) = (Vec2::ZERO, Queue::default());
    }
    is_nearer || is_rooted
}

/// Whether [`attend`] may have anything to do for a unit. For most on their way, it has not.
#[inline]
pub fn has_business(unit: &Unit, now: Now) -> bool {
    let has_met = unit.gait.nudge.is_some() || unit.gait.met.is_some() || unit.refuge.is_some();
    (has_met || may_settle(unit))
        || is_time_to_reflect(unit.id, now.ticks) && unit.presence_now() != unit.presence
}

/// The part that involves others.
pub fn attend(world: &mut World, id: UnitId, flood: &mut Flood) {
    if world.units[id].is_home() {
        arrive(world, id);
    }
    if world.units[id].gait.nudge.is_some() {
        review_nudge(world, id, flood);
    }
    refuge::review(world, id);
    let unit = &mut world.units[id];
    if let Some(other) = unit.gait.met.take() {
        arrival::join_up(world, id, other);
        arrival::trade(world, id, other);
    }
    if is_time_to_reflect(id, world.ticks) {
        world.show_presence(id);
        let unit = &world.units[id];
        if unit.duty == Duty::Idle && unit.patience.has_given_up() {
            world.stand(id);
        }
    }
    let unit = &world.units[id];
    if may_settle(unit) && !unit.is_home() && !unit.stays_aside() {
        arrival::review_home(world, id, flood);
    }
}

#[inline]
fn is_time_to_reflect(id: UnitId, ticks: u64) -> bool {
    id.has_turn(ticks, 2 * u64::from(MOMENT))
}

/// Whether it is near its home, or will get no nearer.
#[inline]
fn may_settle(unit: &Unit) -> bool {
    unit.route.len() <= 2 * unit.size.side() as usize || unit.patience.has_given_up()
}

fn arrive(world: &mut World, id: UnitId) {
    let unit = &mut world.units[id];
    unit.gait.steer(Vec2::X, 1.0);
    if unit.is_asleep() {
        unit.patience.rest(world.changes);
        unit.gait.pressed = 0;
    }
    if unit.request.is_some() {
        return;
    }
    if let Some(task) = unit.queued.pop_front() {
        world.begin_task(id, task);
    } else if unit.duty == Duty::Travel {
        unit.duty = Duty::Stay;
        if unit.is_pursuing {
            unit.patience.give_up(world.ticks, world.changes);
        }
        world.show_presence(id);
    }
}

/// A push that goes on, or that comes where there is no room, needs a refuge. Any other is soon
/// forgotten, though a unit with nowhere to go waits for those who mean to cross its home.
fn review_nudge(world: &mut World, id: UnitId, flood: &mut Flood) {
    let unit = &world.units[id];
    let Some(mut nudge) = unit.gait.nudge else { return };
    let pressed = if nudge.age == 0 && nudge.is_contrary { unit.gait.pressed + 1 } else { 0 };
    let is_due = pressed >= if unit.route.footing.is_narrow { 2 } else { 5 * MOMENT };
    let is_on_its_way =
        unit.refuge.as_ref().is_some_and(|it| it.from == nudge.first && it.aim().is_some());
    // Its own route is one of those that end on its home, or cross it.
    let is_home_crossed =
        world.traffic.routes(tile_under(unit.route.end)) > i16::from(!unit.route.is_empty());
    let memory = match unit.duty {
        Duty::Travel => MOMENT,
        _ if !unit.is_home() && is_home_crossed => u8::MAX,
        _ => 3 * WHILE,
    };
    nudge.age += 1;
    let unit = &mut world.units[id];
    unit.gait.pressed = if is_due { 0 } else { pressed };
    unit.gait.nudge = Some(nudge).filter(|nudge| nudge.age < memory);
    if is_due && !is_on_its_way {
        refuge::seek(world, id, nudge, flood);
    }
}
