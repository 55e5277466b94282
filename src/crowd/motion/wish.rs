//! The move that a unit would like to make, and whether it can make that without asking anybody.

use glam::{DVec2, Vec2};

use super::{Gait, aim::Ground, pursuit, stride};
use crate::{
    crowd::{
        Unit,
        planning::Tally,
        space::{Bodies, TINY},
    },
    grid::WalkMap,
};

/// How a unit would move if nobody were in its way, in tiles a second.
#[inline]
pub fn intent(unit: &mut Unit, ground: Ground, tally: &mut Tally) -> Vec2 {
    let (heading, distance) = to_aim(unit, ground, tally).as_vec2().normalize_and_length();
    if distance < TINY as f32 { Vec2::ZERO } else { heading * unit.pace() as f32 }
}

/// The move that a unit would like to make in this round, and its length.
#[inline]
pub fn wish(unit: &mut Unit, bodies: &Bodies, ground: Ground, tally: &mut Tally) -> (DVec2, f64) {
    let to_aim = to_aim(unit, ground, tally);
    let (heading, distance) = to_aim.normalize_and_length();
    if distance < TINY {
        return (to_aim, distance);
    }
    let Gait { turn, throttle, .. } = unit.gait;
    unit.gait.is_hindered |= throttle < 0.5;
    let turns = turn != Vec2::X && distance > stride::LONGEST;
    let heading = if turns { turn.as_dvec2().rotate(heading) } else { heading };
    let shortfall = pursuit::shortfall(bodies, unit).filter(|_| unit.refuge.is_none());
    let reach = unit.reach(&ground.maps[unit.map], heading) * f64::from(throttle);
    let length = reach.min(distance).min(shortfall.unwrap_or(distance));
    (heading * length, length)
}

/// Zero if the unit means to stay where it is.
#[inline]
fn to_aim(unit: &mut Unit, ground: Ground, tally: &mut Tally) -> DVec2 {
    if unit.is_firm() || unit.stays_aside() || unit.is_in_range && unit.refuge.is_none() {
        return DVec2::ZERO;
    }
    ground.take_aim(unit, tally);
    unit.gait.aim - unit.place
}

/// Whether a unit's wish misses the walls, and takes no more than its half of the gap to each other
/// body. Any number of such moves can be made at once.
#[inline]
pub fn is_free(unit: &Unit, (wish, length): (DVec2, f64), bodies: &Bodies, map: &WalkMap) -> bool {
    let (centre, radius) = (unit.centre(), unit.size.radius());
    let mut is_free = !unit.hits_wall(map, wish);
    if is_free && !unit.passes_through {
        bodies.near(centre, radius + 2.0 * length as f32, |body| {
            // A little stricter than `body.limit` on twice the wish, and needs no root.
            let (away, spacing) = (centre - body.centre, body.spacing(radius));
            is_free &= (body.id == unit.id) | ((away + 4.0 * wish).dot(away) >= spacing * spacing);
        });
    }
    is_free
}
