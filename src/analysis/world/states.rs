//! Every state that play can get into.

use std::collections::{BTreeSet, hash_map};

use rustc_hash::FxHashMap;

use super::{
    entries::Entry,
    inventory::{Inventories, Inventory},
    rooms::{Move, Room, RoomId, Rooms},
};

#[derive(Clone, Copy)]
pub(super) struct State {
    pub room: RoomId,
    pub inventory: Inventory,
    /// The state and the move that first led to it.
    pub parent: Option<(u32, Move)>,
}

pub(super) struct States {
    /// Breadth first.
    pub all: Vec<State>,
    /// Each move between states: where to, where from, and its place among that room's moves.
    pub moves: Vec<(u32, u32, u32)>,
    /// The rooms of all the states.
    pub rooms: BTreeSet<RoomId>,
}

impl States {
    /// The most states that are searched.
    pub(super) const LIMIT: usize = 500_000;

    /// Nothing, past the limit.
    pub(super) fn explore(
        rooms: &Rooms,
        entry: &Entry,
        inventories: &mut Inventories,
    ) -> Option<Self> {
        Self::search(rooms, entry, inventories, false).or_else(|| {
            // Where every move can be taken back, only the order of spending keys matters.
            is_reversible(rooms, entry).then(|| Self::search(rooms, entry, inventories, true))?
        })
    }

    fn search(
        rooms: &Rooms,
        entry: &Entry,
        inventories: &mut Inventories,
        hoards: bool,
    ) -> Option<Self> {
        inventories.clear();
        let (mut all, mut moves, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        for room in rooms.of_all(&entry.spots) {
            let first = inventories.enter(Inventory::default(), &rooms[room].patch.things);
            let first = first.unwrap_or_default();
            let inventory = if hoards { hoard(rooms, room, first, inventories) } else { first };
            numbers.insert((room, inventory), all.len() as u32);
            all.push(State { room, inventory, parent: None });
        }
        let mut from = 0;
        while let Some(&State { room, inventory: before, .. }) = all.get(from as usize) {
            let goes_on = !rooms.is_end(&rooms[room]);
            for (place, &step) in (0..).zip(&rooms[room].moves).filter(|_| goes_on) {
                let Some(after) = inventories.enter(before, &rooms[step.to].patch.things) else {
                    continue;
                };
                let is_new = hoards && after != before;
                let inventory =
                    if is_new { hoard(rooms, step.to, after, inventories) } else { after };
                let to = match numbers.entry((step.to, inventory)) {
                    hash_map::Entry::Occupied(known) => *known.get(),
                    hash_map::Entry::Vacant(new) => {
                        all.push(State { room: step.to, inventory, parent: Some((from, step)) });
                        *new.insert(all.len() as u32 - 1)
                    }
                };
                moves.push((to, from, place));
            }
            // Long inventories and rooms with many doors count for what they take up.
            if all.len().max(inventories.weight / 32).max(moves.len() / 32) > Self::LIMIT {
                return None;
            }
            from += 1;
        }
        moves.sort_unstable();
        Some(Self { rooms: all.iter().map(|state| state.room).collect(), all, moves })
    }

    pub(super) fn reaches_a_goal(&self, rooms: &Rooms) -> bool {
        self.rooms.iter().any(|&room| rooms[room].patch.goal.is_some())
    }

    /// For each state, whether play can get from it into a room that `is_aim`.
    pub(super) fn that_can_reach(&self, is_aim: impl Fn(RoomId) -> bool) -> Vec<bool> {
        let mut can: Vec<_> = self.all.iter().map(|state| is_aim(state.room)).collect();
        let mut pending: Vec<_> = (0..).zip(&can).filter(|it| *it.1).map(|it| it.0).collect();
        while let Some(to) = pending.pop() {
            let into = &self.moves[self.moves.partition_point(|step| step.0 < to)..];
            for &(_, from, _) in into.iter().take_while(|step| step.0 == to) {
                pending.extend((!std::mem::replace(&mut can[from as usize], true)).then_some(from));
            }
        }
        can
    }
}

/// Whether there is a way back from every move that passes no door.
fn is_reversible(rooms: &Rooms, entry: &Entry) -> bool {
    let is_free = |room: &Room| !room.patch.has_door && !rooms.is_end(room);
    entry.open_rooms.iter().all(|&from| {
        rooms[from].moves.iter().all(|step| {
            let next = &rooms[step.to];
            rooms.is_end(next)
                || next.moves.iter().any(|back| back.to == from)
                || is_free(&rooms[from]) && rooms.after(&[step.to], is_free).contains(&from)
        })
    })
}

/// The inventory after taking every key in reach, and opening every door that uses none up.
fn hoard(
    rooms: &Rooms,
    room: RoomId,
    mut inventory: Inventory,
    inventories: &mut Inventories,
) -> Inventory {
    loop {
        let (before, mut seen, mut pending) = (inventory, BTreeSet::from([room]), vec![room]);
        while let Some(room) = pending.pop() {
            for step in rooms[room].moves.iter().filter(|_| !rooms.is_end(&rooms[room])) {
                let (next, things) = (&rooms[step.to], &rooms[step.to].patch.things);
                if !rooms.is_end(next)
                    && !inventories.would_spend(inventory, things)
                    && let Some(after) = inventories.enter(inventory, things)
                    && seen.insert(step.to)
                {
                    inventory = after;
                    pending.push(step.to);
                }
            }
        }
        if inventory == before || inventories.weight / 32 > States::LIMIT {
            return inventory;
        }
    }
}
