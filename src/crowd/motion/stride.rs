//! Carrying out a move that has been granted: a stride, a jump through a link, or a shove.

use glam::DVec2;

use super::TICK;
use crate::{
    crowd::{
        Unit, UnitId,
        planning::Counter,
        space::{TINY, flood::Flood, line, middle, tile_under, walls},
        world::World,
    },
    grid::WalkMap,
};

/// The farthest that a body moves in one round: too short to jump over another, or through a wall.
pub const LONGEST: f64 = 0.25;

/// A push from outside, which carries a unit whatever it wants.
#[derive(Clone, Copy, Debug)]
pub struct Shove {
    /// In tiles a second.
    pub velocity: DVec2,
    pub seconds_left: f64,
}

impl Shove {
    pub(super) fn wish(self, time_left: f64) -> DVec2 {
        (self.velocity * time_left.min(self.seconds_left)).clamp_length_max(LONGEST)
    }
}

impl Unit {
    /// Tiles a second on the ground under it.
    #[inline]
    pub(super) fn pace(&self) -> f64 {
        match self.route.footing.cost {
            0 | 1 => f64::from(self.speed),
            cost => f64::from(self.speed) / f64::from(cost),
        }
    }

    /// One that waits moves only when pushed, and then as fast as it can.
    #[inline]
    fn throttled_pace(&self) -> f64 {
        self.pace() * if self.gait.throttle > 0.0 { self.gait.throttle.into() } else { 1.0 }
    }

    /// Whether a step of one round would take it into a wall.
    #[inline]
    pub(super) fn hits_wall(&self, map: &WalkMap, step: DVec2) -> bool {
        !self.route.footing.is_roomy && !walls::is_clear(map, self.place + step)
    }

    /// Whether it would end such a step clear of walls and bodies.
    #[inline]
    pub(super) fn has_room(&self, world: &World, step: DVec2) -> bool {
        !self.hits_wall(&world.maps[self.map], step)
            && world.room_for(self).is_vacant(self.place + step)
    }

    /// How far it can go along `heading` at one pace in this round.
    #[inline]
    pub(super) fn reach(&self, map: &WalkMap, heading: DVec2) -> f64 {
        let distance = (self.pace() * self.gait.time_left).min(LONGEST);
        let cost_at = |place| map.terrain_cost(tile_under(place));
        let is_even = map.census().only().is_some()
            || cost_at(self.place + heading * distance) == cost_at(self.place);
        if is_even {
            distance
        } else {
            distance.min(line::distance_to_next_tile(self.place, heading).max(LONGEST / 16.0))
        }
    }

    /// Moves by `step`, which must end on a free place, in the time that `effort` tiles take.
    #[inline]
    pub(super) fn stride(&mut self, step: DVec2, effort: f64) {
        // Even the shortest stride takes some time, or a tick might never end.
        let seconds = (effort / self.throttled_pace()).max(TICK / 200.0);
        self.gait.time_left = (self.gait.time_left - seconds).max(0.0);
        self.gait.goes_on =
            self.gait.time_left > TINY && step.length_squared() * 4.0 > effort * effort;
        self.gait.momentum.gain(step);
        self.place += step;
        if self.place.distance_squared(self.gait.aim) < TINY * TINY / 4.0 {
            self.place = self.gait.aim;
        }
    }

    #[inline]
    pub(super) fn has_left_its_tile(&self) -> bool {
        tile_under(self.place) != self.route.at
    }

    /// Has its route follow it onto another tile. False if nothing connects the two.
    pub(super) fn follow_route(&mut self, map: &WalkMap, traffic: &mut impl Counter) -> bool {
        let tile = tile_under(self.place);
        // On a cut corner, its centre may pass over the very corner of a wall's tile.
        if !map.is_open(tile) {
            return true;
        }
        self.gait.needs_aim |= self.gait.is_off_line;
        self.gait.link_time = 0.0;
        self.refuge.take_if(|refuge| !refuge.follow(tile, map));
        self.route.follow(tile, self.gait.is_off_line, map, traffic)
    }
}

/// A [stride](Unit::stride) that others see at once.
#[inline]
pub fn walk(world: &mut World, id: UnitId, step: DVec2, effort: f64) {
    let unit = &mut world.units[id];
    unit.stride(step, effort);
    show_move(world, id);
}

#[inline]
fn show_move(world: &mut World, id: UnitId) {
    let unit = &mut world.units[id];
    world.bodies.move_to(id, unit.centre());
    if unit.has_left_its_tile() && !unit.follow_route(&world.maps[unit.map], &mut world.traffic) {
        start_afresh(world, id);
    }
}

/// Has a unit that has lost its route stand and ask for another.
pub fn start_afresh(world: &mut World, id: UnitId) {
    let unit = &mut world.units[id];
    world.requests.ask(unit, unit.home());
    world.stand(id);
}

/// Carries a unit on by its shove, which ends when its time is up or at the first thing in its way.
pub fn carry(world: &mut World, id: UnitId) {
    let Some(mut shove) = world.units[id].shove.take() else { return };
    let unit = &world.units[id];
    let (room, wish) = (world.room_for(unit), shove.wish(unit.gait.time_left));
    let (mut free, mut taken) = (0.0, 1.0);
    let is_clear = room.is_at(unit.place + wish);
    while !is_clear && taken - free > 0.01 {
        let share = f64::midpoint(free, taken);
        *(if room.is_at(unit.place + wish * share) { &mut free } else { &mut taken }) = share;
    }
    drop(room);
    let (seconds, unit) = (wish.length() / shove.velocity.length(), &mut world.units[id]);
    shove.seconds_left -= seconds;
    unit.shove = (is_clear && shove.seconds_left > TINY).then_some(shove);
    unit.gait.time_left = if unit.is_pushed() { unit.gait.time_left - seconds } else { 0.0 };
    unit.gait.goes_on = unit.gait.time_left > TINY;
    unit.gait.look_again(true);
    unit.place += wish * if is_clear { 1.0 } else { free };
    show_move(world, id);
    world.changes += 1;
    let unit = &world.units[id];
    if !unit.is_pushed() {
        let (place, previous) = (unit.place, unit.previous_place);
        world.relocate(id, place);
        world.units[id].previous_place = previous;
    }
}

/// Spends a unit's time on the link at its feet, and then puts it out at or beside the far end.
///
/// False if it has no link to take.
pub fn jump(world: &mut World, id: UnitId) -> bool {
    let unit = &mut world.units[id];
    let (map, at) = (&world.maps[unit.map], unit.route.at);
    let Some(exit) = unit.route.next_link() else { return false };
    let is_ready =
        unit.place == middle(at) || unit.gait.is_in_company() || unit.gait.link_time > 0.0;
    let cost =
        map.link_cost(at, exit).filter(|_| is_ready && !unit.is_firm() && unit.refuge.is_none());
    let Some(cost) = cost else { return false };
    let left = f64::from(cost.seconds_at(unit.speed)) - unit.gait.link_time;
    let spent = left.clamp(0.0, unit.gait.time_left);
    unit.gait.link_time += spent;
    unit.gait.time_left -= spent;
    if left - spent > TICK / 1000.0 {
        return true;
    }
    let mut flood = Flood::default();
    flood.begin(exit);
    let around = std::iter::from_fn(|| flood.next(map, |_| true)).take(9);
    let place = world.room_for(&world.units[id]).nearest(middle(exit), around);
    let World { units, maps, traffic, .. } = world;
    let unit = &mut units[id];
    unit.gait.is_hindered |= place.is_none();
    if let Some(place) = place {
        let map = &maps[unit.map];
        unit.route.stand_on(exit, map);
        unit.route.replace(1, std::iter::empty(), map, traffic);
        let tile = tile_under(place);
        let is_attached = tile == exit || unit.route.follow(tile, true, map, traffic);
        (unit.gait.link_time, unit.gait.goes_on) = (0.0, unit.gait.time_left > TINY);
        if is_attached { world.put(id, place) } else { world.relocate(id, place) }
    }
    true
}
