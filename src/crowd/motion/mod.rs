//! How units move along their routes, in rounds of two halves.
//!
//! First each unit makes a *wish*: a short move towards its aim, turned and slowed for those it
//! sees. Then wishes are granted, by right of way where they clash. No move is made that would
//! overlap a wall or a body, so safety rests on that one check, whatever the rest decides.

mod aim;
mod arrival;
mod gait;
mod headway;
mod passage;
mod patience;
pub mod pursuit;
mod push;
mod refuge;
mod review;
mod right_of_way;
mod sliding;
mod steering;
mod stride;

use glam::{DVec2, Vec2};

use super::{
    TICKS_PER_SECOND, UnitId,
    space::{TINY, flood::Flood},
    world::World,
};
use headway::Headway;
use right_of_way::RightOfWay;
use steering::Steering;

pub use gait::Gait;
pub use patience::Patience;
pub use refuge::Refuge;
pub use stride::Shove;

/// The length of a tick, in seconds.
const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// A unit looks at those around it once in so many ticks.
const GLANCE: u64 = 3;

#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// The units that have time left in this tick, and somewhere to go.
    walkers: Vec<UnitId>,
    right_of_way: RightOfWay,
    flood: Flood,
    /// How many units have lately had to mind others.
    pub crowding: usize,
}

impl Motion {
    pub fn begin(&mut self, world: &mut World) {
        self.walkers.clear();
        for unit in world.units.iter_mut() {
            (unit.previous_place, unit.gait.time_left) = (unit.place, TICK);
            if !unit.is_home() || unit.is_pushed() || unit.refuge.is_some() {
                self.walkers.push(unit.id);
            }
        }
    }

    pub fn has_round(&self) -> bool {
        !self.walkers.is_empty()
    }

    pub fn make_wishes(&mut self, world: &mut World) {
        for &id in &self.walkers {
            if world.units.get(id).is_some() {
                world.units[id].gait.wish = wish(world, id);
            }
        }
    }

    pub fn grant_wishes(&mut self, world: &mut World) {
        self.right_of_way.settle(world, &mut self.walkers);
    }

    pub fn end(&mut self, world: &mut World) {
        self.walkers.clear();
        self.crowding = 0;
        for slot in 0..world.units.slots() {
            if let Some(unit) = world.units.in_slot(slot).filter(|unit| !unit.is_asleep()) {
                self.crowding += usize::from(unit.gait.is_in_company());
                review::review(world, unit.id, &mut self.flood);
            }
        }
        world.ticks += 1;
    }
}

/// The move that a unit would like to make in this round.
fn wish(world: &mut World, id: UnitId) -> DVec2 {
    let shortfall = pursuit::shortfall(world, &world.units[id]).unwrap_or(f64::INFINITY);
    let World { units, maps, traffic, bodies, .. } = world;
    let unit = &mut units[id];
    bodies[id].intent = Vec2::ZERO;
    if unit.is_firm() || unit.stays_aside() || shortfall == 0.0 && unit.refuge.is_none() {
        return DVec2::ZERO;
    }
    let map = &maps[unit.map];
    aim::take_aim(unit, map, traffic, world.smoothing);
    let (heading, distance) = (unit.gait.aim - unit.place).normalize_and_length();
    if distance < TINY {
        return unit.gait.aim - unit.place;
    }
    bodies[id].intent = (heading * unit.pace(map)).as_vec2();
    let is_due = (world.ticks + id.index() as u64).is_multiple_of(GLANCE);
    if is_due && unit.gait.time_left == TICK && !unit.passes_through {
        look_around(world, id, heading.as_vec2());
    }
    let unit = &mut world.units[id];
    let Gait { turn, throttle, .. } = unit.gait;
    unit.gait.is_hindered |= throttle < 0.5;
    let turns = turn != Vec2::X && distance > stride::LONGEST;
    let heading = if turns { turn.as_dvec2().rotate(heading).normalize() } else { heading };
    let farthest = if unit.refuge.is_some() { distance } else { distance.min(shortfall) };
    heading * (unit.reach(&world.maps[unit.map], heading) * f64::from(throttle)).min(farthest)
}

/// Sets how a unit turns and slows, until it next looks.
fn look_around(world: &mut World, id: UnitId, heading: Vec2) {
    let (unit, own) = (&world.units[id], &world.bodies[id]);
    let (mut steering, mut headway) = (Steering::new(unit, own, heading), Headway::new(own));
    if !unit.patience.has_given_up() {
        let (centre, radius) = steering.field_of_view();
        world.bodies.touching(centre, radius, |body| {
            if body.id != id {
                steering.see(world, body);
                headway.see(body, heading);
            }
        });
    }
    let turn = steering.turn(&world.maps[unit.map]);
    // In a passage, any gap is that much less of it used.
    let throttle = if unit.gait.in_passage > 0 { 1.0 } else { headway.throttle() };
    let throttle = if passage::is_oncoming(world, unit) { 0.0 } else { throttle };
    world.bodies[id].queue = headway.queue(throttle);
    world.units[id].gait.steer(turn, throttle);
}
