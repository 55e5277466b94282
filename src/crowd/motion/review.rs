//! The end of a unit's tick: what it has reached, and what it makes of having been held up.

use glam::Vec2;

use super::{
    TICK, arrival,
    gait::{MOMENT, WHILE},
    refuge,
};
use crate::crowd::{
    UnitId,
    space::{Queue, flood::Flood, tile_under, walls},
    unit::Duty,
    world::World,
};

#[inline]
pub fn review(world: &mut World, id: UnitId, flood: &mut Flood) {
    let (unit, body) = (&mut world.units[id], &mut world.bodies[id]);
    body.velocity = ((unit.place - unit.previous_place) * (1.0 / TICK)).as_vec2();
    let (is_home, gait) = (unit.is_home(), &mut unit.gait);
    let is_hindered = std::mem::take(&mut gait.is_hindered) || unit.refuge.is_some();
    unit.patience.note_tick(is_hindered, gait.turn != Vec2::X, world.ticks, world.changes);
    let is_nearer = unit.duty == Duty::Travel && unit.patience.note_progress(unit.route.len());
    world.changes += u64::from(is_nearer || unit.rooted > 0);
    gait.count_tick(is_home, walls::is_narrow(&world.maps[unit.map], unit.route.at));
    if unit.is_pursuing || unit.rooted > 0 || unit.refuge.is_some() || gait.nudge.is_some() {
        gait.wake();
    }
    unit.rooted = unit.rooted.saturating_sub(1);
    if is_home {
        (body.intent, body.queue) = (Vec2::ZERO, Queue::default());
        arrive(world, id);
    }
    if world.units[id].gait.nudge.is_some() {
        review_nudge(world, id, flood);
    }
    refuge::review(world, id);
    let unit = &mut world.units[id];
    unit.route
        .set_paused(unit.duty != Duty::Travel && unit.gait.nudge.is_some(), &mut world.traffic);
    if let Some(other) = unit.gait.met.take() {
        arrival::join_up(world, id, other);
        arrival::trade(world, id, other);
    }
    if (world.ticks + id.index() as u64).is_multiple_of(2 * u64::from(MOMENT)) {
        world.show_presence(id);
        let unit = &mut world.units[id];
        unit.gait.needs_aim |= is_hindered;
        if unit.duty == Duty::Idle && unit.patience.has_given_up() {
            world.stand(id);
        }
    }
    let unit = &world.units[id];
    let is_near_home = unit.route.len() <= 2 * unit.size.side() as usize;
    if (is_near_home || unit.patience.has_given_up()) && !unit.is_home() && !unit.stays_aside() {
        arrival::review_home(world, id, flood);
    }
}

fn arrive(world: &mut World, id: UnitId) {
    let unit = &mut world.units[id];
    unit.gait.steer(Vec2::X, 1.0);
    if unit.is_asleep() {
        unit.patience = Default::default();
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
    let is_due =
        pressed >= if walls::is_narrow(&world.maps[unit.map], unit.route.at) { 2 } else { WHILE };
    let is_on_its_way =
        unit.refuge.as_ref().is_some_and(|it| it.from == nudge.first && it.aim().is_some());
    let memory = match unit.duty {
        Duty::Travel => MOMENT,
        _ if !unit.is_home() && world.traffic.is_crossed(tile_under(unit.route.end)) => u8::MAX,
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
