//! Keeps units from fighting over where to stand.

use std::mem;

use super::stride;
use crate::crowd::{
    Unit, UnitId, formation,
    space::{Body, flood::Flood, inset, room::Room, tile_under},
    task::{Group, Task},
    unit::Duty,
    world::World,
};

impl Unit {
    /// Whether `other` has arrived where this one was sent too, so that any place will do for either.
    pub(super) fn can_trade_with(&self, other: &Self) -> bool {
        let is_free = |unit: &Self| unit.request.is_none() && unit.refuge.is_none();
        self.has_target_of(other)
            && other.duty == Duty::Stay
            && other.makes_way_for(self)
            && is_free(self)
            && is_free(other)
    }

    /// Whether the two are alike, and both mean to end up around the same place.
    fn has_target_of(&self, other: &Self) -> bool {
        let last_stop = |unit: &Self| {
            let task = unit.task.filter(|_| unit.queued.is_empty() && !unit.is_pursuing)?;
            Some((task.target, task.nearest, unit.map, unit.team))
        };
        last_stop(self).is_some_and(|own| Some(own) == last_stop(other))
    }
}

/// Makes one group of those who were sent one by one to where `other` stands, or they would all
/// press on to the same point.
pub fn join_up(world: &mut World, id: UnitId, other: UnitId) {
    let (unit, Some(other)) = (&world.units[id], world.units.get(other)) else { return };
    let is_alone = |task: &Task| task.group.members == 1 && unit.can_trade_with(other);
    let Some(Task { target, group, .. }) = unit.task.filter(is_alone) else { return };
    let is_coming =
        |it: &&Unit| it.duty == Duty::Travel && !it.route.is_written && it.has_target_of(other);
    let members: Vec<_> = world.units.iter().filter(is_coming).map(Unit::id).collect();
    if members.len() > 1 {
        let group = Group { members: members.len(), ..group };
        formation::share_out(world, &members, target, group, World::begin_task);
    }
}

/// If their ways home cross, the one who is there walks on, and the one who comes takes its place.
pub fn trade(world: &mut World, id: UnitId, other_id: UnitId) {
    let Some(other) = world.units.get(other_id) else { return };
    let unit = &world.units[id];
    let cross = (unit.place - other.place).dot(unit.route.end - other.route.end) < 0.0;
    if !cross || !unit.can_trade_with(other) {
        return;
    }
    let [unit, other] = world.units.pair_mut(id, other_id);
    let tiles = [unit.route.at, other.route.at];
    mem::swap(&mut unit.route, &mut other.route);
    mem::swap(&mut unit.task, &mut other.task);
    other.duty = unit.duty;
    for (id, tile) in [id, other_id].into_iter().zip(tiles) {
        let unit = &mut world.units[id];
        unit.patience.set_out();
        unit.gait.nudge = None;
        unit.gait.look_again(true);
        let map = &world.maps[unit.map];
        if tile != unit.route.at && !unit.route.follow(tile, true, map, &mut world.traffic) {
            stride::start_afresh(world, id);
        }
    }
}

/// Gives a unit the nearest free home, if somebody with as good a right stands on its own.
pub fn review_home(world: &mut World, id: UnitId, flood: &mut Flood) {
    let unit = &world.units[id];
    if unit.passes_through || unit.request.is_some() || unit.route.is_written {
        return;
    }
    let (home, radius) = (unit.route.end + inset(unit.size), unit.size.radius());
    let stays = |body: &Body| {
        let other = &world.units[body.id];
        let has_right = !other.makes_way_for(unit)
            || other.duty == Duty::Stay
            || unit.duty == Duty::Idle
            || unit.is_pursuing;
        let is_staying = other.is_firm() && !other.is_pushed()
            || other.duty != Duty::Travel
                && other.route.is_empty()
                && other.place.distance(other.route.end) < 0.05;
        body.id != id && has_right && is_staying
    };
    if world.bodies.find(home, radius, stays).is_none() {
        return;
    }
    let map = &world.maps[unit.map];
    // Of the places that are about as near, the one on its own side.
    let goal = unit.task.filter(|_| unit.is_pursuing).map_or(unit.route.end, |task| task.goal);
    let wanted = goal + (unit.place - goal).clamp_length_max(0.01);
    flood.begin(tile_under(unit.route.end));
    let around = std::iter::from_fn(|| flood.next(map, |_| true));
    let room = Room { map, bodies: &world.bodies, counts: stays };
    let place = room.nearest(wanted, around).unwrap_or(unit.place);
    let unit = &mut world.units[id];
    world.requests.ask(unit, place);
}
