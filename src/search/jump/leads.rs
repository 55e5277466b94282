//! Works out [`Cell::leads`]: which ways lead anywhere from each tile.

use super::stops::Cell;
use crate::grid::{Direction, Directions, WalkMap};

/// The leads of every tile. `stops` holds the directions of arrival that stop at each.
pub(super) fn all(map: &WalkMap, stops: &[Directions], sweeps: Directions) -> Vec<Directions> {
    let mut leads: Vec<_> = (0..stops.len()).map(|it| map.steps_at(it).and(sweeps)).collect();
    for way in Directions::STRAIGHT.without(sweeps) {
        let pass_back = if Directions::ACROSS.contains(way) { along_rows } else { along_columns };
        pass_back(map, stops, &mut leads, way);
    }
    leads
}

/// Catches up with a change to a tile, to its steps or to its stops.
pub(super) fn refresh(map: &WalkMap, cells: &mut [Cell], sweeps: Directions, changed: usize) {
    let own = &mut cells[changed].leads;
    *own = own.without(sweeps).or(map.steps_at(changed).and(sweeps));
    for way in Directions::STRAIGHT.without(sweeps) {
        let Cell { terrain, stops, leads, .. } = cells[changed];
        let (lead, mut index) = (entering(way, terrain, stops, leads), changed);
        // The border is blocked, and so a stop: this ends there at the latest.
        loop {
            index = map.layout().step(index, way.turned(4));
            let cell = &mut cells[index];
            if cell.leads.and(Directions::only(way)) == lead {
                break;
            }
            cell.leads.0 ^= Directions::only(way).0;
            if cell.stops.contains(way) {
                break;
            }
        }
    }
}

/// `way`, if a run that enters a tile of this cost, stops and leads ends at a jump point.
#[inline(always)]
fn entering(way: Direction, cost: u8, stops: Directions, leads: Directions) -> Directions {
    if cost > 0 { stops.or(leads).and(Directions::only(way)) } else { Directions::NONE }
}

/// Adds the leads east or west. Each tile hands its own on to the one before it.
fn along_rows(map: &WalkMap, stops: &[Directions], leads: &mut [Directions], way: Direction) {
    let tiles = leads.iter_mut().zip(map.costs()).zip(stops);
    let hand_on = |lead, ((leads, &cost), &stops): ((&mut Directions, _), _)| {
        *leads = leads.or(lead);
        entering(way, cost, stops, lead)
    };
    match way {
        Direction::East => tiles.rfold(Directions::NONE, hand_on),
        _ => tiles.fold(Directions::NONE, hand_on),
    };
}

/// Adds the leads north or south, a whole row at a time.
fn along_columns(map: &WalkMap, stops: &[Directions], leads: &mut [Directions], way: Direction) {
    let stride = map.layout().stride();
    let mut handed = vec![Directions::NONE; stride];
    let rows = leads.chunks_mut(stride).zip(map.costs().chunks(stride)).zip(stops.chunks(stride));
    let hand_on = |((leads, costs), stops): ((&mut [Directions], &[u8]), &[Directions])| {
        for (((leads, &cost), &stops), lead) in
            leads.iter_mut().zip(costs).zip(stops).zip(&mut handed)
        {
            *leads = leads.or(*lead);
            *lead = entering(way, cost, stops, *lead);
        }
    };
    match way {
        Direction::South => rows.rev().for_each(hand_on),
        _ => rows.for_each(hand_on),
    }
}
