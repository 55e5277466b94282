//! The point of its route that a unit walks straight towards.

use crate::{
    crowd::{
        Unit,
        planning::{
            Route, Tally, Traffic, legs,
            route::{HORIZON, NEAR},
        },
        space::{Maps, line, middle},
    },
    grid::WalkMap,
};

/// What a unit chooses its aim by.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub maps: &'a Maps,
    pub traffic: &'a Traffic,
    pub smoothing: bool,
}

impl Ground<'_> {
    /// Chooses a new aim if the unit has reached its last, or lost it.
    #[inline]
    pub fn take_aim(self, unit: &mut Unit, tally: &mut Tally) {
        if let Some(refuge) = &unit.refuge {
            (unit.gait.aim, unit.gait.needs_aim) = (refuge.aim().unwrap_or(unit.place), true);
        } else if unit.gait.needs_aim || unit.place == unit.gait.aim {
            let smoothing = self.smoothing && !unit.route.is_written;
            choose(unit, &self.maps[unit.map], self.traffic, tally, smoothing);
        }
    }
}

fn choose(unit: &mut Unit, map: &WalkMap, traffic: &Traffic, tally: &mut Tally, smoothing: bool) {
    unit.gait.needs_aim = false;
    if unit.route.is_empty() || unit.route.next_link().is_some() {
        unit.gait.aim = if unit.route.is_empty() { unit.route.end } else { middle(unit.route.at) };
        return;
    }
    // Among others a long leg would soon be undone, and a guided route must keep to its lane.
    let is_in_traffic = unit.route.guided() > 0 || unit.gait.is_in_company();
    if smoothing && !is_in_traffic && (unit.route.leg == 0 || unit.gait.is_off_line) {
        lay_leg(&mut unit.route, map, traffic, tally);
    }
    let count = if smoothing && !unit.patience.insists() {
        farthest(unit, map, traffic, is_in_traffic)
    } else {
        1
    };
    unit.gait.aim = unit.route.place(count);
    // In traffic it looks again on every tile, and so rounds its corners.
    let laid = (unit.route.leg as usize).max(usize::from(!is_in_traffic));
    unit.gait.is_off_line = smoothing && count != laid;
}

/// How many steps ahead it can aim: to the end of its leg, or else across the next few.
fn farthest(unit: &Unit, map: &WalkMap, traffic: &Traffic, is_in_traffic: bool) -> usize {
    let (route, leg) = (&unit.route, unit.route.leg as usize);
    let is_in_sight = |&count: &usize| line::is_clear(map, unit.place, route.place(count));
    if (leg > NEAR || !is_in_traffic) && (leg == 1 || is_in_sight(&leg)) {
        return leg;
    }
    let is_no_worse = |&count: &usize| {
        let is_barred = |tile| traffic.is_barred(unit.footprint_on(tile), unit.team);
        line::is_even(map, route.at, route.tile(count))
            && !(traffic.may_bar(unit.team)
                && line::steps(map, route.at, route.tile(count)).any(is_barred))
    };
    let near = route.ahead().take(NEAR).take_while(|step| step.way().is_some());
    (2..=near.count()).rev().filter(is_no_worse).find(is_in_sight).unwrap_or(1)
}

/// Lays the first steps of a route along a line, to the farthest tile that allows it.
fn lay_leg(route: &mut Route, map: &WalkMap, traffic: &Traffic, tally: &mut Tally) {
    // Where others walk too, it will be turned aside before it has got far.
    let longest = if traffic.routes(route.tile(1)) > 1 { HORIZON / 2 } else { legs::LONGEST_LEG };
    let steps = route.ahead().take(longest).take_while(|step| step.way().is_some());
    let count = legs::longest(map, steps.count(), |count| route.tile(count));
    let (line, beyond) = (line::steps(map, route.at, route.tile(count)), route.len() - count);
    if count > 1 && !line.clone().eq(route.tiles().take(count)) {
        route.replace(count, line, map, tally);
    }
    route.leg = (route.len() - beyond) as u32;
}
