//! The moves after which the game can no longer be won.

use std::{
    collections::{BTreeMap, HashSet},
    iter,
};

use super::{
    Thing,
    entries::Entry,
    inventory::Inventories,
    place_in_words,
    rooms::{Move, RoomId, Rooms},
    states::States,
};
use crate::{
    analysis::finding::{Case, Finding, Kind, Severity},
    grid::Tile,
    world::World,
};

/// Something that the player does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Deed {
    Use(Thing),
    /// On a level, between two tiles.
    Link(usize, [Tile; 2]),
}

/// A finding for each door, link and warp that can be such a move, with the shortest order of play
/// that makes it one. Without goals, the game is lost where no way leads back to its hub.
pub(super) fn find(
    rooms: &Rooms,
    entry: &Entry,
    states: &States,
    inventories: &Inventories,
) -> Vec<(usize, Finding)> {
    let open = || entry.open_rooms.iter().map(|&room| &rooms[room]);
    let has_goal = open().any(|room| room.patch.goal.is_some());
    let hub = rooms.hub(states.rooms.iter().copied()).filter(|_| !has_goal);
    let can_win = states.that_can_reach(|room| rooms.is_end(&rooms[room]) || Some(room) == hub);

    let mut fatal = BTreeMap::new();
    for &(to, from, place) in &states.moves {
        let (before, after) = (states.all[from as usize], states.all[to as usize]);
        if can_win[from as usize] && !can_win[to as usize] {
            let step = rooms[before.room].moves[place as usize];
            let spends = inventories.would_spend(before.inventory, &rooms[after.room].patch.things);
            let Some(deed) =
                deeds(rooms, before.room, step).nth(usize::from(spends && step.link.is_some()))
            else {
                continue;
            };
            let length = (inventories.deeds(before.inventory).len(), from);
            fatal.entry(deed).and_modify(|it| *it = length.min(*it)).or_insert(length);
        }
    }

    let world = rooms.world;
    let has_keys = world.levels[entry.spots[0].level].markers.iter().any(|it| !it.gives.is_empty());
    let has_locks = has_keys || open().any(|room| room.patch.has_door);
    let kind = if has_goal && has_locks { Kind::SoftLock } else { Kind::OneWayTrap };
    let severity = if has_goal { Severity::Error } else { entry.severity(rooms) };
    let finding = |(deed, (_, from)): (Deed, (usize, u32))| {
        let (level, at, subject, fix) = match deed {
            Deed::Link(level, [from, to]) => {
                (level, from, format!("to {to}"), "make the link two-way, or add a way out")
            }
            Deed::Use(thing) => {
                let marker = thing.marker(world);
                let fix = match marker.uses_up {
                    true => "put another key behind this door, or give it a key of its own",
                    false => "add a way back from where it leads",
                };
                (thing.level(), marker.at, marker.to_string(), fix)
            }
        };
        let loss = match hub.map(|hub| rooms[hub].level) {
            None => "the goal is lost for good".into(),
            Some(hub) if hub == level => "no way leads back to the rest of the map".into(),
            Some(hub) => format!("no way leads back to `{}`", world.levels[hub].name),
        };
        let order =
            order_of_play(rooms, states, from).into_iter().filter(|_| has_locks).chain([deed]);
        let order: Vec<_> = order.map(|deed| deed.in_words(world, level)).collect();
        let message = format!("{loss} if you {}", order.join(", then "));
        let finding = Finding::new(Case::new(severity, kind).at(at).of(subject), at, message, fix);
        (level, Finding { order, ..finding })
    };
    fatal.into_iter().map(finding).collect()
}

/// What a move does: its link first, then the things in the room that it enters.
fn deeds(rooms: &Rooms, from: RoomId, step: Move) -> impl Iterator<Item = Deed> {
    let link = step.link.map(|ends| Deed::Link(rooms[from].level, ends));
    let mut things = rooms[step.to].patch.things.clone();
    things.sort_by_key(|thing| !thing.marker(rooms.world).uses_up);
    link.into_iter().chain(things.into_iter().map(Deed::Use))
}

/// What is done on the way to a state. A key or a door is named the first time, a warp never.
fn order_of_play(rooms: &Rooms, states: &States, last: u32) -> Vec<Deed> {
    let parent = |state: u32| states.all[state as usize].parent;
    let moves: Vec<_> = iter::successors(parent(last), |&(state, _)| parent(state)).collect();
    let all = moves
        .into_iter()
        .rev()
        .flat_map(|(state, step)| deeds(rooms, states.all[state as usize].room, step));
    let mut seen = HashSet::new();
    all.filter(|&deed| match deed {
        Deed::Link(..) => true,
        Deed::Use(thing) => {
            let marker = thing.marker(rooms.world);
            (marker.warp.is_none() || !marker.needs.is_empty()) && seen.insert(thing)
        }
    })
    .collect()
}

impl Deed {
    /// As an order, for a reader who is looking at the level `here`.
    pub(super) fn in_words(self, world: &World, here: usize) -> String {
        let thing = match self {
            Self::Link(level, [from, to]) => {
                return format!(
                    "take the link from {from} to {}",
                    place_in_words(world, level, to, here)
                );
            }
            Self::Use(thing) => thing,
        };
        let (marker, what) = (thing.marker(world), thing.in_words(world, here));
        match &marker.warp {
            _ if !marker.needs.is_empty() => format!("open {what}"),
            Some(warp) => {
                let place = place_in_words(world, thing.level(), marker.at, here);
                format!("take the warp to `{}` at {place}", warp.level)
            }
            None if marker.is_goal() => format!("reach {what}"),
            None if marker.gives.iter().all(|item| item.starts_with("switch")) => {
                format!("press {what}")
            }
            None => format!("take {what}"),
        }
    }
}
