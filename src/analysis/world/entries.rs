//! Where play begins in a world, and the maps that it never gets to.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    Part, Spot, has_mechanisms,
    rooms::{RoomId, Rooms},
};
use crate::{
    analysis::{
        finding::{Case, Finding, Kind, Severity},
        words,
    },
    grid::Tile,
};

/// One beginning of play.
pub(super) struct Entry {
    pub spots: Vec<Spot>,
    /// All that could be reached if no door were locked.
    pub open_rooms: BTreeSet<RoomId>,
    /// Whether no start is marked. A game that places its player by script may move it so too.
    pub is_guess: bool,
}

impl Entry {
    fn new(rooms: &Rooms, spots: Vec<Spot>, is_guess: bool) -> Option<Self> {
        let open_rooms = rooms.after(&rooms.of_all(&spots), |_| true);
        (!open_rooms.is_empty()).then_some(Self { spots, open_rooms, is_guess })
    }

    pub(super) fn levels(&self, rooms: &Rooms) -> BTreeSet<usize> {
        self.open_rooms.iter().map(|&room| rooms[room].level).collect()
    }

    /// How grave it is that something cannot be reached from here, or left.
    pub(super) fn severity(&self, rooms: &Rooms) -> Severity {
        let is_doubtful = self.is_guess && rooms.world.levels.len() > 1;
        if is_doubtful { Severity::Warning } else { Severity::Error }
    }
}

/// The game's beginning: the maps that its project names, or the start that leads to most maps, or
/// the best-connected place. After it come those of the maps that it leaves out.
pub(super) fn choose(rooms: &Rooms, parts: &mut [Part]) -> Vec<Entry> {
    let levels = &rooms.world.levels;
    let mut by_level = vec![Vec::new(); levels.len()];
    rooms.all().for_each(|room| by_level[rooms[room].level].push(room));
    let spot = |room: RoomId| Spot { level: rooms[room].level, cell: rooms[room].first };
    let start = |level: usize| {
        Some(Spot {
            level,
            cell: rooms.floors[level].footing.stand(levels[level].start_marker()?)?,
        })
    };
    let middle = |level: usize| rooms.hub(by_level[level].iter().copied()).map(spot);

    let named = rooms.world.starts.iter().filter_map(|&it| start(it).or_else(|| middle(it)));
    let mut candidates: Vec<_> =
        (0..levels.len()).filter_map(|it| Entry::new(rooms, vec![start(it)?], false)).collect();
    candidates.sort_by_cached_key(|entry| Reverse(entry.levels(rooms).len()));
    candidates.splice(..0, Entry::new(rooms, named.collect(), false));
    let leads_elsewhere = |(index, part): (usize, &Part)| part.exits.iter().any(|it| it.1 != index);
    let is_linked =
        parts.iter().enumerate().any(leads_elsewhere) || !rooms.world.neighbours.is_empty();
    let guesses = match is_linked {
        true => Vec::from_iter(candidates.is_empty().then(|| heart(rooms).map(spot)).flatten()),
        false => (0..levels.len())
            .filter(|&it| levels[it].start().is_none())
            .filter_map(middle)
            .collect(),
    };
    candidates.extend(guesses.into_iter().filter_map(|spot| Entry::new(rooms, vec![spot], true)));
    if let Some(main) = candidates.first().filter(|_| is_linked) {
        main.spots.iter().for_each(|spot| parts[spot.level].is_entry = true);
        unreachable_maps(rooms, main, parts);
    }

    let mut covered = BTreeSet::new();
    candidates.retain(|entry| {
        let (first, reached) = (entry.spots[0].level, entry.levels(rooms));
        let is_plain = reached.len() == 1 && !has_mechanisms(&levels[first]);
        let is_new = !covered.contains(&first) && !is_plain;
        covered.extend(reached.into_iter().filter(|_| is_new));
        is_new
    });
    candidates
}

/// The hub of the most maps that can all be walked to from each other.
fn heart(rooms: &Rooms) -> Option<RoomId> {
    const TRIES: usize = 16;
    let mut hubs: Vec<_> = rooms.all().filter(|&room| rooms[room].way.is_none()).collect();
    hubs.sort_by_cached_key(|&room| Reverse(rooms.standing(room)));
    hubs.into_iter().take(TRIES).min_by_key(|&hub| {
        let mut sources = BTreeMap::<_, Vec<_>>::new();
        for from in rooms.after(&[hub], |_| true) {
            rooms[from]
                .moves
                .iter()
                .for_each(|step| sources.entry(step.to).or_default().push(from));
        }
        let (mut levels, mut pending) = (BTreeSet::new(), vec![hub]);
        while let Some(room) = pending.pop() {
            levels.insert(rooms[room].level);
            pending.extend(sources.remove(&room).unwrap_or_default());
        }
        Reverse(levels.len())
    })
}

fn unreachable_maps(rooms: &Rooms, main: &Entry, parts: &mut [Part]) {
    let (levels, reached) = (&rooms.world.levels, main.levels(rooms));
    let mut sources = BTreeMap::<_, (Tile, BTreeSet<_>)>::new();
    for (from, part) in parts.iter().enumerate() {
        for &(_, to, tile) in part.exits.iter().filter(|exit| exit.1 != from) {
            sources.entry(to).or_insert((tile, BTreeSet::new())).1.insert(&levels[from].name);
        }
    }
    let origin = &levels[main.spots[0].level].name;
    for (index, level) in levels.iter().enumerate().filter(|it| !reached.contains(&it.0)) {
        let why = sources.get(&index).map_or("no warp or open edge leads to it".into(), |it| {
            let names = words::list(it.1.iter().map(|name| format!("`{name}`")));
            format!("its only ways in, from {names}, are out of reach too")
        });
        let severity =
            if level.start().is_some() { Severity::Warning } else { main.severity(rooms) };
        let at = sources.get(&index).map(|it| it.0).or(level.start()).unwrap_or_default();
        let message = format!("this map cannot be reached from `{origin}`: {why}");
        let fix = "add a way in, or if a script leads here, list it under `start` in footwork.toml";
        parts[index].findings.push(Finding::new(
            Case::new(severity, Kind::UnreachableMap),
            at,
            message,
            fix,
        ));
    }
}

/// For each level, the tiles that count as starts: where any warp arrives, and where the player can
/// cross an edge. On a map that is never reached, every open edge counts.
pub(super) fn entrances(rooms: &Rooms, entries: &[Entry]) -> Vec<Vec<Tile>> {
    let reached: BTreeSet<_> = entries.iter().flat_map(|entry| &entry.open_rooms).collect();
    let visited: BTreeSet<_> = reached.iter().map(|&&room| rooms[room].level).collect();
    let mut entrances = vec![BTreeSet::new(); rooms.world.levels.len()];
    for way in &rooms.ways {
        let Some((level, tile)) = way.arrival else { continue };
        let is_used = || rooms.of_all(&way.from).iter().any(|room| reached.contains(room));
        if way.warp.is_some() || !visited.contains(&level) || is_used() {
            entrances[level].insert(tile);
        }
    }
    entrances.into_iter().map(Vec::from_iter).collect()
}
