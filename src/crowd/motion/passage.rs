//! Taking turns at a passage: a unit stands off while others come through it the other way.
//!
//! One that waited at the mouth would be in their way. One that went at the first gap in their
//! stream would only be pushed back, so each who passes holds the passage for a moment.

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::gait::MOMENT;
use crate::{
    crowd::{
        Team, Unit, UnitId,
        planning::route::HORIZON,
        space::{Body, inset, middle, walls},
        unit::Duty,
        world::World,
    },
    grid::Tile,
};

/// A unit's going through a tile of a passage.
#[derive(Clone, Copy, Debug)]
pub struct Passing {
    tile: Tile,
    by: UnitId,
    team: Team,
    heading: Vec2,
    tick: u64,
}

impl Passing {
    #[inline]
    pub fn of(unit: &Unit, body: &Body, tick: u64) -> Option<Self> {
        let is_passing = unit.route.footing.is_narrow
            && unit.duty == Duty::Travel
            && unit.refuge.is_none()
            && body.is_solid()
            && body.velocity.dot(body.intent) > 0.0;
        let (tile, by, team) = (unit.route.at, unit.id, unit.team);
        is_passing.then(|| Self { tile, by, team, heading: body.intent.normalize(), tick })
    }
}

/// Who holds each tile of a passage.
#[derive(Clone, Debug, Default)]
pub struct Passages(FxHashMap<Tile, Passing>);

impl Passages {
    pub fn update(&mut self, passings: impl Iterator<Item = Passing>, tick: u64) {
        self.0.retain(|_, passing| passing.tick + u64::from(MOMENT) > tick + 1);
        self.0.extend(passings.map(|passing| (passing.tile, passing)));
    }

    /// Whether a unit must wait before the passage that it is about to enter.
    #[inline]
    pub fn hold_back(&self, world: &World, unit: &Unit) -> bool {
        let Some(steps) = unit.route.steps_to_passage else { return false };
        let is_narrow = |tile| walls::is_narrow(&world.maps[unit.map], tile);
        let passage = unit.route.ahead().skip(steps.into()).take(HORIZON);
        let passage = passage.take_while(|step| is_narrow(step.tile()));
        let is_against = |(tile, (dx, dy))| {
            let way = Vec2::new(dx as f32, dy as f32);
            let holds = |it: &Passing| {
                it.team == unit.team && it.by != unit.id && it.heading.dot(way) < -0.3
            };
            self.0.get(&tile).is_some_and(holds)
                || steps == 0 && is_oncoming(world, unit, tile, way)
        };
        (unit.refuge.is_none() && !unit.patience.is_exhausted())
            && passage.filter_map(|step| Some((step.tile(), step.way()?.offset()))).any(is_against)
    }
}

/// Whether anybody at all is on a tile of a passage, and wants out the other `way`.
fn is_oncoming(world: &World, unit: &Unit, tile: Tile, way: Vec2) -> bool {
    let comes = |body: &Body| {
        body.intent.dot(way) < 0.0 && {
            let other = &world.units[body.id];
            other.duty == Duty::Travel
                && !other.patience.has_given_up()
                && (other.route.footing.is_narrow || other.size < unit.size)
        }
    };
    world.bodies.find(middle(tile) + inset(unit.size), unit.size.radius(), comes).is_some()
}
