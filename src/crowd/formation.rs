//! Gives each member of a group a place of its own around the goal.

use std::collections::BTreeMap;

use glam::Vec2;
use rustc_hash::FxHashSet;

use super::{
    Crowd, UnitId,
    claims::Spot,
    flood,
    orders::{Errand, Group},
    unit::Duty,
};
use crate::grid::{Size, Tile};

/// A group keeps its shape if that lies within this many times the room it needs.
const LOOSEST_SHAPE: usize = 2;

/// The members of a group that have one size and can get equally near, so can share a search.
pub(super) type Party = Vec<(UnitId, Errand)>;

/// Tiles that have been promised to someone.
#[derive(Default)]
pub(super) struct Taken(FxHashSet<Tile>);

impl Taken {
    fn is_free(&self, spot: Spot) -> bool {
        spot.tiles().all(|tile| !self.0.contains(&tile))
    }

    /// Takes `spot`, if all of it is free.
    pub fn take(&mut self, spot: Spot) -> bool {
        let is_free = self.is_free(spot);
        if is_free {
            self.0.extend(spot.tiles());
        }
        is_free
    }
}

impl Crowd {
    /// `members` must be sorted.
    pub(super) fn form_parties(&mut self, members: &[UnitId], goal: Tile) -> Vec<Party> {
        let group = Group { number: self.planner.next_number(), members: members.len() };
        let mut parties = BTreeMap::<(Size, Tile), Vec<UnitId>>::new();
        for &id in members {
            let Spot { tile, size } = self.units[id].spot();
            let nearest = self.finders.get(size).nearest_reachable(tile, goal);
            parties.entry((size, nearest)).or_default().push(id);
        }
        let mut taken = Taken::default();
        // The largest choose first: the small fit in between.
        let largest_first = parties.into_iter().rev().map(|((size, nearest), party)| {
            let slots = match members {
                &[only] => vec![(only, nearest)],
                _ => self.slots(&party, Spot { tile: nearest, size }, members, &mut taken),
            };
            slots
                .into_iter()
                .map(|(id, slot)| (id, Errand { goal, nearest, slot, group }))
                .collect()
        });
        largest_first.collect()
    }

    fn slots(
        &self,
        party: &[UnitId],
        centre: Spot,
        group: &[UnitId],
        taken: &mut Taken,
    ) -> Vec<(UnitId, Tile)> {
        let leader = &self.units[party[0]];
        let keeps_its_place = |id: UnitId| {
            let unit = &self.units[id];
            let stays =
                unit.duty != Duty::Travel && (unit.duty != Duty::Idle || unit.team != leader.team);
            stays && group.binary_search(&id).is_err()
        };
        let is_usable = |&tile: &Tile| {
            !self.claims.others_on(leader.spot_on(tile), leader.id).any(keeps_its_place)
        };
        let map = self.finders.map(centre.size);
        let nearby = || flood::nearest_first(map, centre.tile, |_| true).filter(is_usable);

        let mut places: Vec<_> = party.iter().map(|&id| (id, self.units[id].tile())).collect();
        let room = party.len() * centre.tiles().count() * LOOSEST_SHAPE;
        let shape = shifted(&places, centre.tile, &nearby().take(room).collect());
        let is_free = |&(_, tile): &(UnitId, Tile)| taken.is_free(leader.spot_on(tile));
        if let Some(shape) =
            shape.filter(|shape| shape.iter().all(is_free) && is_spaced(shape, centre.size))
        {
            shape.iter().for_each(|&(_, tile)| _ = taken.take(leader.spot_on(tile)));
            return shape;
        }

        let free = nearby().filter(|&tile| taken.take(leader.spot_on(tile)));
        // Those for whom there is no room get as near as they can.
        let mut slots: Vec<_> =
            free.chain(std::iter::repeat(centre.tile)).take(party.len()).collect();
        pair_up(&mut places, &mut slots);
        places.into_iter().map(|(id, _)| id).zip(slots).collect()
    }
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
    places.iter().all(|&(_, tile)| taken.take(Spot { tile, size }))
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
