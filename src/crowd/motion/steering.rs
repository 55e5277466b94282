//! Turning early to miss those in sight, after Moussaïd, Helbing and Theraulaz (2011).
//!
//! Each of a fan of headings loses some progress by its angle, and some by how soon it would run
//! into somebody. The unit takes the one that loses least.

use std::array;

use glam::{DVec2, Vec2};

use crate::{
    crowd::{
        Unit,
        space::{Body, walls},
        world::World,
    },
    grid::WalkMap,
};

/// How far a unit looks beyond its own edge, in tiles.
const SIGHT: f32 = 1.2;
/// What it loses by turning left, so that two who meet turn apart, and by changing its mind.
const HABIT: f32 = 0.1;
/// The cosine and sine of each heading: straight on, then to the right and the left by turns.
const FAN: [[f32; 12]; 2] = [
    [1.0, 0.985, 0.985, 0.94, 0.94, 0.848, 0.848, 0.707, 0.707, 0.423, 0.423, 0.087],
    [0.0, 0.174, -0.174, 0.342, -0.342, 0.53, -0.53, 0.707, -0.707, 0.906, -0.906, 0.996],
];

pub struct Steering<'a> {
    unit: &'a Unit,
    own: &'a Body,
    heading: Vec2,
    sight: f32,
    /// From the unit to the end of its route, if that is near.
    to_end: Option<Vec2>,
    losses: [f32; 12],
}

impl<'a> Steering<'a> {
    pub fn new(unit: &'a Unit, own: &'a Body, heading: Vec2) -> Self {
        let is_near_end = unit.route.len() <= 3 && unit.refuge.is_none();
        let to_end = is_near_end.then(|| (unit.route.end - unit.place).as_vec2());
        let sight = SIGHT + own.radius;
        let sight = to_end.map_or(sight, |to_end| to_end.length().min(sight));
        Self { unit, own, heading, sight, to_end, losses: [0.0; 12] }
    }

    /// The centre and radius of a disc that covers what lies ahead.
    pub fn field_of_view(&self) -> (DVec2, f32) {
        let ahead = self.heading * self.sight * 0.6;
        (self.own.centre + ahead.as_dvec2(), self.own.radius + self.sight * 0.7)
    }

    #[inline]
    pub fn see(&mut self, world: &World, body: &Body) {
        let offset = (body.centre - self.own.centre).as_vec2();
        let (pace, spacing) =
            (self.own.intent.dot(self.heading), body.spacing(self.own.radius) as f32);
        let weight = self.hindrance(world, body, pace);
        // Steering clear of one who stands on its goal, it would circle for ever.
        let is_on_end = self.to_end.is_some_and(|end| offset.distance(end) < spacing);
        if weight > 0.0 && !is_on_end {
            let seen = |vector| Vec2::new(self.heading.dot(vector), self.heading.perp_dot(vector));
            let soonness = soonness(seen(offset), seen(body.velocity) / pace, spacing, self.sight);
            self.losses = array::from_fn(|index| self.losses[index].max(soonness[index] * weight));
        }
    }

    /// How much of its pace the unit would lose by walking into `body`. Above 1, it would be stuck.
    fn hindrance(&self, world: &World, body: &Body, pace: f32) -> f32 {
        if body.intent != Vec2::ZERO {
            return (0.8 - body.intent.dot(self.heading) / pace).min(1.0);
        }
        let other = &world.units[body.id];
        let loss = match other.makes_way_for(self.unit) {
            true if self.unit.can_trade_with(other) => 0.0,
            true => 0.8 * pace / other.speed,
            false => f32::INFINITY,
        };
        loss.min(1.5)
    }

    /// How the unit should turn, as a unit vector where X is straight on.
    pub fn turn(&self, map: &WalkMap) -> Vec2 {
        let Self { unit, heading, losses, .. } = *self;
        if losses[0] == 0.0 {
            return Vec2::X;
        }
        let mut best = (f32::MAX, Vec2::X);
        for (index, loss) in losses.into_iter().enumerate() {
            let turn = Vec2::new(FAN[0][index], FAN[1][index]);
            let rightwards = if unit.gait.keeps_left { -turn.y } else { turn.y };
            let habit = 1.0 - turn.dot(unit.gait.turn) - rightwards.min(0.0);
            let loss = loss + 1.0 - turn.x + habit * HABIT;
            let probe = || unit.place + turn.rotate(heading).as_dvec2() * walls::RADIUS;
            if loss < best.0 && (index == 0 || walls::is_clear(map, probe())) {
                best = (loss, turn);
            }
        }
        best.1.normalize()
    }
}

/// For each heading, from 1 if it meets a neighbour at once to 0 if not within `sight`.
///
/// The neighbour's `offset` and `velocity` are as the unit sees them, which moves at 1 along X.
#[inline]
fn soonness(offset: Vec2, velocity: Vec2, spacing: f32, sight: f32) -> [f32; 12] {
    let gap = (offset.length_squared() - spacing * spacing).max(0.0);
    array::from_fn(|index| {
        let (x, y) = (FAN[0][index] - velocity.x, FAN[1][index] - velocity.y);
        let closing = offset.x * x + offset.y * y;
        let discriminant = closing * closing - (x * x + y * y) * gap;
        let distance = gap / (closing + discriminant.abs().sqrt());
        if (closing > 0.0) & (discriminant > 0.0) { 1.0 - distance / sight } else { 0.0 }
    })
}
