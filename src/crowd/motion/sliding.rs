//! The move that a unit can make, of the one that it wants to.

use glam::DVec2;

use super::push::Push;
use crate::crowd::{
    Unit, UnitId,
    space::{Body, Limit, slide, walls},
    world::World,
};

/// A unit leans into what it slides along by this much, and so keeps more of its pace.
const LEAN: f64 = 2.0;

/// A move that a unit wants to make.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub wanted: DVec2,
    /// How far it can go in this round.
    pub longest: f64,
    pub push: Option<Push>,
}

#[derive(Clone, Debug, Default)]
pub struct Sliding {
    limits: Vec<Limit>,
    /// Those who were within reach of the last move.
    pub near: Vec<Body>,
    /// Those who have blocked a move, since this was last emptied.
    pub hit: Vec<UnitId>,
}

impl Sliding {
    /// The nearest move among the walls and the bodies that `count`, and whether a wall bent it.
    pub fn nearest(
        &mut self,
        world: &World,
        unit: &Unit,
        Attempt { wanted, longest, push }: Attempt,
        counts: impl Fn(&Body) -> bool,
    ) -> (DVec2, bool) {
        let (map, centre, radius) = (&world.maps[unit.map], unit.centre(), unit.size.radius());
        let straight = if push.is_some() { wanted.clamp_length_max(longest) } else { wanted };
        self.near.clear();
        world.bodies.touching(centre, radius + longest as f32, |body| {
            self.near.extend((body.id != unit.id && !unit.passes_through).then_some(body));
        });
        let earlier_hits = self.hit.len();
        let hit = self.near.iter().filter(|it| it.touches(centre + straight, radius) && counts(it));
        self.hit.extend(hit.map(|body| body.id));
        let hits_wall = unit.hits_wall(map, straight);
        let inertia = push.map(|_| unit.gait.momentum.limit());
        match self.hit[earlier_hits..] {
            _ if hits_wall || inertia.is_some_and(|it| it.slack(straight) < 0.0) => {}
            [] => return (straight, false),
            // A graze. Its limit from here would bend the move by more than it takes to miss.
            [other] => {
                let Limit { normal, gap } =
                    world.bodies[other].limit(centre + straight * 0.99, radius);
                let step = straight * 0.99 - normal * gap.min(0.0);
                let is_slight = -gap < longest / 4.0 && step.length() <= longest;
                if is_slight && unit.has_room(world, step) {
                    return (step, false);
                }
            }
            _ => {}
        }
        self.limits.clear();
        let obstacles = self.near.iter().filter(|body| counts(body));
        self.limits.extend(obstacles.map(|body| body.limit(centre, radius)).chain(inertia));
        if !unit.route.footing.is_roomy {
            walls::limits(map, unit.place, longest, |limit| self.limits.push(limit));
        }
        let step = slide(wanted * LEAN, &self.limits, longest);
        // Wedged, it gets out of the way by any means rather than keep to its own.
        let unmet = push.filter(|push| step.dot(push.normal) < push.depth.min(longest) / 2.0);
        let escape = |push: Push| slide(push.normal * longest * 2.0 * LEAN, &self.limits, longest);
        (unmet.map_or(step, escape), hits_wall)
    }
}
