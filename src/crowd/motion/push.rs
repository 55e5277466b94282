//! One unit's demand that a friend should move.

use glam::DVec2;

use super::pursuit;
use crate::crowd::{
    Unit,
    space::{Limit, TINY},
    world::World,
};

#[derive(Clone, Copy)]
pub struct Push {
    /// Away from the pusher.
    pub normal: DVec2,
    pub depth: f64,
    /// Out of the pusher's line of travel.
    aside: DVec2,
    is_faster: bool,
}

impl Push {
    /// What a unit that hopes to make a `step` demands of `other`, who is in its way.
    ///
    /// It queues behind one who is leaving anyway, unless it is pushed itself.
    pub fn new(
        world: &World,
        unit: &Unit,
        step: DVec2,
        other: &Unit,
        is_pushed: bool,
    ) -> Option<Self> {
        let (body, wish) = (&world.bodies[other.id], other.gait.wish);
        let limit = |step| body.limit(unit.centre() + step, unit.size.radius());
        let foreseen = limit(step - wish);
        let misses = foreseen.gap >= 0.0;
        let Limit { normal, gap } = if misses {
            limit(step)
        } else {
            Limit { gap: foreseen.gap + wish.dot(foreseen.normal), ..foreseen }
        };
        let (normal, depth, is_faster) = (-normal, TINY - gap, unit.speed > other.speed);
        let is_leaving = misses || body.intent.as_dvec2().dot(normal) > 0.0 && !is_faster;
        let queues = is_leaving && !is_pushed && !unit.patience.insists();
        let target = |unit: &Unit| unit.task.map(|task| task.target);
        let ousts = unit.is_pursuing
            && other.is_in_range
            && (target(unit) == target(other) || !unit.patience.insists())
            && pursuit::would_oust(world, other, normal, depth);
        let side = step.perp().normalize_or_zero();
        let aside = if side.dot(normal) < 0.0 { -side } else { side };
        (other.makes_way_for(unit) && !queues && !ousts).then_some(Self {
            normal,
            depth,
            aside,
            is_faster,
        })
    }

    /// The move nearest to `wish` that meets the demand. One too slow for that only steps aside.
    pub fn bend(self, wish: DVec2, longest: f64) -> DVec2 {
        if self.is_faster && self.depth > longest {
            return (self.aside + self.normal / 3.0).normalize_or_zero() * longest;
        }
        let wish = if wish == DVec2::ZERO { self.aside * self.depth } else { wish };
        wish + self.normal * (self.depth - wish.dot(self.normal)).max(0.0)
    }
}
