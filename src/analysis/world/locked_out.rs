//! What no order of play reaches.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use super::{
    Spot, Thing,
    entries::Entry,
    rooms::{RoomId, Rooms},
    states::States,
};
use crate::{
    analysis::finding::{Case, Finding, Kind, Severity},
    level::{Marker, conventions::item},
};

/// The markers and the maps that lie behind doors which never open.
pub(super) fn find(rooms: &Rooms, entry: &Entry, states: &States) -> Vec<(usize, Finding)> {
    if !entry.open_rooms.iter().any(|&room| rooms[room].patch.has_door) {
        return Vec::new();
    }
    let (world, barriers) = (rooms.world, barriers(rooms, states));
    let mut own_rooms = HashMap::<Thing, Vec<RoomId>>::new();
    for &room in &entry.open_rooms {
        rooms[room].patch.things.iter().for_each(|&it| own_rooms.entry(it).or_default().push(room));
    }
    let (mut shut, mut givers) = (Vec::new(), HashMap::<String, Vec<(Thing, bool)>>::new());
    for level in entry.levels(rooms) {
        for (thing, marker) in Thing::all(level, &world.levels[level]) {
            let places = own_rooms.remove(&thing).unwrap_or_else(|| rooms_of(rooms, thing));
            let is_reached = places.iter().any(|room| states.rooms.contains(room));
            marker
                .gives
                .iter()
                .for_each(|it| givers.entry(item(it)).or_default().push((thing, is_reached)));
            let barrier = places.iter().find_map(|room| barriers.get(room));
            shut.extend(
                barrier.filter(|_| !is_reached).map(|&it| (level, Some(thing), marker.at, it)),
            );
        }
    }
    let mut visited: BTreeSet<_> = states.rooms.iter().map(|&room| rooms[room].level).collect();
    for (&room, &barrier) in barriers.iter().filter(|it| visited.insert(rooms[*it.0].level)) {
        let (level, cell) = (rooms[room].level, rooms[room].first);
        shut.push((level, None, rooms.floors[level].footing.tile_of(cell), barrier));
    }

    let finding = |(level, thing, at, barrier): (usize, Option<Thing>, _, Thing)| {
        let (marker, lock) = (thing.map(|thing| thing.marker(world)), barrier.marker(world));
        let what = marker.map_or("this map".into(), |marker| format!("`{marker}`"));
        let behind = format!(
            "no order of play reaches {what}: it lies behind {}",
            barrier.in_words(world, level)
        );
        let (message, fix) = match lock.needs.is_empty() {
            true => (format!("{behind}, which ends the game"), "make a way round the goal".into()),
            false => {
                let (why, fix) = why_shut(rooms, lock, &givers, level);
                let lead = if thing == Some(barrier) {
                    format!("{what} never opens: it")
                } else {
                    behind + ", which"
                };
                (format!("{lead} {why}"), fix)
            }
        };
        let case = Case::new(Severity::Error, Kind::LockedOut);
        let case = marker.map_or(case.clone(), |marker| case.at(at).of(marker));
        (level, Finding::new(case, at, message, fix))
    };
    shut.into_iter().map(finding).collect()
}

/// A warp's arrival counts as a start for its own map, so only here does it show when a goal is
/// on an island of maps that lead to each other.
pub(super) fn stranded_goals(rooms: &Rooms, entries: &[Entry]) -> Vec<(usize, Finding)> {
    let arrivals: Vec<_> = rooms
        .ways
        .iter()
        .filter(|way| way.warp.is_some())
        .flat_map(|way| rooms.of_all(&way.to))
        .collect();
    let played = || entries.iter().flat_map(|entry| &entry.open_rooms).map(|&room| &rooms[room]);
    let visited: BTreeSet<_> = played().map(|room| room.level).collect();
    let reached: BTreeSet<_> = played().filter_map(|room| room.patch.goal).collect();
    let entered =
        rooms.after(&arrivals, |_| true).into_iter().filter_map(|it| rooms[it].patch.goal);
    let stranded: BTreeSet<_> =
        entered.filter(|it| visited.contains(&it.level()) && !reached.contains(it)).collect();
    let finding = |goal: Thing| {
        let marker = goal.marker(rooms.world);
        let case = Case::new(Severity::Error, Kind::LockedOut).at(marker.at).of(marker);
        let message = format!(
            "no order of play reaches `{marker}`: the warps that lead to it are out of reach"
        );
        (goal.level(), Finding::new(case, marker.at, message, "add a way to one of those warps"))
    };
    stranded.into_iter().map(finding).collect()
}

fn rooms_of(rooms: &Rooms, thing: Thing) -> Vec<RoomId> {
    let (level, marker) = (thing.level(), thing.marker(rooms.world));
    let cells = rooms.floors[level].footing.spots(marker).into_iter();
    rooms.of_all(&cells.map(|cell| Spot { level, cell }).collect::<Vec<_>>())
}

/// For each room that only locks keep the player from, the first door or goal on the way there.
fn barriers(rooms: &Rooms, states: &States) -> BTreeMap<RoomId, Thing> {
    let mut pending = VecDeque::new();
    for &room in &states.rooms {
        for step in rooms[room].moves.iter().filter(|step| !states.rooms.contains(&step.to)) {
            let things = rooms[step.to].patch.things.iter().copied();
            let door = things.into_iter().find(|it| !it.marker(rooms.world).needs.is_empty());
            pending.extend(door.or(rooms[room].patch.goal).map(|barrier| (step.to, barrier)));
        }
    }
    let mut barriers = BTreeMap::new();
    while let Some((room, barrier)) = pending.pop_front() {
        if !states.rooms.contains(&room) && !barriers.contains_key(&room) {
            barriers.insert(room, barrier);
            pending.extend(rooms[room].moves.iter().map(|step| (step.to, barrier)));
        }
    }
    barriers
}

/// What a door lacks, and the fix. `givers` has for each item what gives it, and if that is reached.
fn why_shut(
    rooms: &Rooms,
    door: &Marker,
    givers: &HashMap<String, Vec<(Thing, bool)>>,
    here: usize,
) -> (String, String) {
    let sources = |name: &str| givers.get(&item(name)).map_or(&[][..], Vec::as_slice);
    let reached = |name: &str| sources(name).iter().filter(|source| source.1).count();
    let name = door.needs.iter().min_by_key(|name| reached(name)).map_or("", String::as_str);
    match sources(name) {
        [] => (
            format!("needs `{name}`, and nothing in play gives that"),
            "add such a key, or correct the name".into(),
        ),
        [(first, _), ..] if reached(name) == 0 => (
            format!("needs `{name}`, and that is out of reach"),
            format!("move {} to this side of the door", first.in_words(rooms.world, here)),
        ),
        _ => (
            format!("needs `{name}`, and the player never gets there with that in hand"),
            format!("add another `{name}` on the way to the door"),
        ),
    }
}
