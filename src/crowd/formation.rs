//! Gives each member of a group a place of its own around the goal.

use std::collections::BTreeMap;

use glam::Vec2;
use rustc_hash::FxHashSet;

use super::{
    UnitId,
    space::{Body, Footprint, flood, inset, middle},
    task::{Group, Target, Task},
    unit::Duty,
    world::{World, reach},
};
use crate::grid::{Size, Tile};

/// A group keeps its shape if that lies within this many times the room it needs.
const LOOSEST_SHAPE: usize = 2;

/// Tiles that have been promised to someone.
#[derive(Default)]
pub(super) struct Taken(FxHashSet<Tile>);

impl Taken {
    fn is_free(&self, spot: Footprint) -> bool {
        spot.tiles().all(|tile| !self.0.contains(&tile))
    }

    /// Takes `spot`, if all of it is free.
    pub fn take(&mut self, spot: Footprint) -> bool {
        let is_free = self.is_free(spot);
        if is_free {
            self.0.extend(spot.tiles());
        }
        is_free
    }
}

/// Hands each of `members`, which are sorted, its task.
pub(super) fn share_out(
    world: &mut World,
    members: &[UnitId],
    target: Target,
    group: Group,
    mut hand: impl FnMut(&mut World, UnitId, Task),
) {
    // Those of one size and kind that can get equally near.
    let mut parties = BTreeMap::<_, (Task, Vec<UnitId>)>::new();
    for &id in members {
        let unit = &world.units[id];
        let goal = match target {
            Target::Tile(tile) => middle(tile),
            Target::Point(at) | Target::Around(at, _) => world.place_of(unit.size, at.as_dvec2()),
            Target::Unit(other, _) => {
                world.place_of(unit.size, world.units.get(other).unwrap_or(unit).centre())
            }
        };
        let (nearest, end) = reach(&mut world.maps, &world.bodies, unit.map, unit.route.at, goal);
        let task = Task { target, group, goal, nearest, end };
        if members.len() == 1 || task.range().is_some() {
            hand(world, id, task);
        } else {
            parties
                .entry((unit.size, unit.costs, nearest))
                .or_insert((task, Vec::new()))
                .1
                .push(id);
        }
    }
    let mut taken = Taken::default();
    // The largest choose first: the small fit in between.
    for (task, party) in parties.into_values().rev() {
        for (id, slot) in slots(world, &party, task.nearest, members, &mut taken) {
            hand(world, id, Task { end: middle(slot), ..task });
        }
    }
}

fn slots(
    world: &World,
    party: &[UnitId],
    centre: Tile,
    group: &[UnitId],
    taken: &mut Taken,
) -> Vec<(UnitId, Tile)> {
    let leader = &world.units[party[0]];
    let keeps_its_place = |body: &Body| {
        let unit = &world.units[body.id];
        let stays =
            unit.duty == Duty::Stay || unit.duty != Duty::Travel && !unit.makes_way_for(leader);
        stays && group.binary_search(&body.id).is_err()
    };
    let is_usable = |&tile: &Tile| {
        let centre = middle(tile) + inset(leader.size);
        world.bodies.find(centre, leader.size.radius(), keeps_its_place).is_none()
    };
    let nearby = || flood::nearest_first(&world.maps[leader.map], centre).filter(is_usable);

    let mut places: Vec<_> = party.iter().map(|&id| (id, world.units[id].tile())).collect();
    let room = party.len() * leader.size.side().pow(2) as usize * LOOSEST_SHAPE;
    let room: Vec<_> = nearby().take(room).collect();
    let shape = shifted(&places, centre, &room.iter().copied().collect());
    let is_free = |&(_, tile): &(UnitId, Tile)| taken.is_free(leader.footprint_on(tile));
    if let Some(shape) = shape.filter(|it| it.iter().all(is_free) && is_spaced(it, leader.size)) {
        shape.iter().for_each(|&(_, tile)| _ = taken.take(leader.footprint_on(tile)));
        return shape;
    }

    let nearest = room.iter().copied().chain(nearby().skip(room.len()));
    let free = nearest.filter(|&tile| taken.take(leader.footprint_on(tile)));
    // Those for whom there is no room get as near as they can.
    let mut slots: Vec<_> = free.chain(std::iter::repeat(centre)).take(party.len()).collect();
    pair_up(&mut places, &mut slots);
    places.into_iter().map(|(id, _)| id).zip(slots).collect()
}

/// The same places with their middle on `centre`, if they all fall within `room`.
fn shifted(
    places: &[(UnitId, Tile)],
    centre: Tile,
    room: &FxHashSet<Tile>,
) -> Option<Vec<(UnitId, Tile)>> {
    let sum: Vec2 = places.iter().map(|(_, tile)| tile.centre()).sum();
    let middle = Tile::under(sum / places.len() as f32);
    let shift = |tile: Tile| tile.offset(centre.x - middle.x, centre.y - middle.y);
    places.iter().map(|&(id, tile)| room.get(&shift(tile)).map(|&slot| (id, slot))).collect()
}

/// Units in mid-stride may be nearest to overlapping tiles.
fn is_spaced(places: &[(UnitId, Tile)], size: Size) -> bool {
    let mut taken = Taken::default();
    places.iter().all(|&(_, tile)| taken.take(Footprint { tile, size }))
}

/// Orders both lists so that left goes with left and top with top, and few walks cross.
fn pair_up(places: &mut [(UnitId, Tile)], slots: &mut [Tile]) {
    if slots.len() < 2 {
        return;
    }
    let spread = |along: fn(&Tile) -> i32| {
        let (least, most) = slots
            .iter()
            .map(along)
            .fold((i32::MAX, i32::MIN), |(least, most), value| (least.min(value), most.max(value)));
        most - least
    };
    let is_wide = spread(|tile| tile.x) >= spread(|tile| tile.y);
    let key = |tile: Tile| if is_wide { (tile.x, tile.y) } else { (tile.y, tile.x) };
    places.sort_unstable_by_key(|&(id, tile)| (key(tile), id));
    slots.sort_unstable_by_key(|&tile| key(tile));
    let half = slots.len() / 2;
    pair_up(&mut places[..half], &mut slots[..half]);
    pair_up(&mut places[half..], &mut slots[half..]);
}
