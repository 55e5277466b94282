//! Plays a whole game in every order: across its maps, with its keys, doors and switches.
//!
//! Each map is cut into [`Rooms`] at its doors, keys and goals, and links, warps and shared edges
//! join them. A state of play is a room and an inventory. [`States`] holds all that can come about,
//! which tells what is locked out, and which moves lose the game for good.

mod entries;
mod floor;
mod inventory;
mod locked_out;
mod rooms;
mod soft_locks;
mod solution;
mod states;
mod ways;

use std::collections::HashSet;

use entries::Entry;
use floor::Floor;
use inventory::Inventories;
use rooms::Rooms;
pub(crate) use solution::Solution;
use states::States;

use super::finding::{Case, Finding, Kind, Severity};
use crate::{
    grid::Tile,
    level::{Level, Marker},
    world::World,
};

/// What its world says about one level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Part {
    pub findings: Vec<Finding>,
    /// Whether play was followed across it, so that its traps are among those findings.
    pub is_played: bool,
    /// Whether play begins on it.
    pub is_entry: bool,
    /// Each tile from which a warp or an edge leads on, with the level and tile where it arrives.
    pub exits: Vec<(Tile, usize, Tile)>,
    /// The route to a goal, on the level where it begins.
    pub solution: Option<Solution>,
}

/// A cell of one level's footing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Spot {
    level: usize,
    cell: Tile,
}

/// A marker of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Thing {
    level: u32,
    index: u32,
}

impl Thing {
    fn all(level: usize, of: &Level) -> impl Iterator<Item = (Self, &Marker)> {
        (0..).zip(&of.markers).map(move |(index, it)| (Self { level: level as u32, index }, it))
    }

    fn level(self) -> usize {
        self.level as usize
    }

    fn marker(self, world: &World) -> &Marker {
        &world.levels[self.level()].markers[self.index as usize]
    }

    /// "`chest` at 3,4", and on which level if not on `here`.
    fn in_words(self, world: &World, here: usize) -> String {
        let marker = self.marker(world);
        format!("`{marker}` at {}", place_in_words(world, self.level(), marker.at, here))
    }
}

fn place_in_words(world: &World, level: usize, tile: Tile, here: usize) -> String {
    let name = &world.levels[level].name;
    if level == here { tile.to_string() } else { format!("{tile} of `{name}`") }
}

/// Gives the part of each level, and notes on each where it is entered from the others.
pub(crate) fn tour(world: &mut World) -> Vec<Part> {
    let mut parts = vec![Part::default(); world.levels.len()];
    if world.neighbours.is_empty() && !world.levels.iter().any(has_mechanisms) {
        return parts;
    }
    let mut inventories = Inventories::new(world);
    let floors = world.levels.iter().enumerate();
    let floors: Vec<_> =
        floors.map(|(index, level)| Floor::new(index, level, &inventories)).collect();
    let ways = ways::find(world, &floors, &mut parts);
    let rooms = Rooms::new(world, floors, ways);
    let entries = entries::choose(&rooms, &mut parts);
    let mut judged = HashSet::new();
    for entry in &entries {
        let mut found = play(&rooms, entry, &mut inventories, &mut parts);
        found.retain(|(level, finding)| judged.insert((*level, finding.case.clone())));
        found.into_iter().for_each(|(level, finding)| parts[level].findings.push(finding));
    }
    for (level, finding) in locked_out::stranded_goals(&rooms, &entries) {
        parts[level].findings.push(finding);
    }
    let entrances = entries::entrances(&rooms, &entries);
    for (level, entrances) in world.levels.iter_mut().zip(entrances) {
        level.source.entrances = entrances;
    }
    parts
}

fn has_mechanisms(level: &Level) -> bool {
    level.markers.iter().any(Marker::is_mechanism)
}

/// The findings of all the play that begins at `entry`, each with its level.
fn play(
    rooms: &Rooms,
    entry: &Entry,
    inventories: &mut Inventories,
    parts: &mut [Part],
) -> Vec<(usize, Finding)> {
    entry.open_rooms.iter().for_each(|&room| parts[rooms[room].level].is_played = true);
    let Spot { level, cell } = entry.spots[0];
    let Some(states) = States::explore(rooms, entry, inventories) else {
        let message = format!(
            "the search of keys and doors was cut short after {} states, so the level may have \
             soft-locks and locked-out markers",
            States::LIMIT
        );
        let fix = "check its parts as levels of their own, or let fewer keys be taken in any order";
        let case = Case::new(Severity::Error, Kind::CutShort).of("keys and doors");
        let at = rooms.floors[level].footing.tile_of(cell);
        return vec![(level, Finding::new(case, at, message, fix))];
    };
    if states.reaches_a_goal(rooms) {
        parts[level].solution = Solution::find(rooms, entry, inventories);
    }
    let mut found = locked_out::find(rooms, entry, &states);
    found.extend(soft_locks::find(rooms, entry, &states, inventories));
    found
}
