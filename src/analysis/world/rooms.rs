//! The world as a small graph: stretches of ground on which nothing changes, and the moves between.

use std::{
    collections::{BTreeSet, HashSet},
    ops::Index,
};

use super::{
    Spot,
    floor::{Floor, Patch},
    ways::Way,
};
use crate::{analysis::per_tile::PerTile, grid::Tile, world::World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct RoomId(u32);

/// Cells that steps connect and that have the same things on them, or else the inside of a warp.
pub(super) struct Room {
    pub level: usize,
    /// One of its cells, or for a warp the tile of its marker.
    pub first: Tile,
    pub cells: usize,
    pub patch: Patch,
    /// The way that it is the inside of.
    pub way: Option<usize>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub to: RoomId,
    /// The tiles at the ends of its link, if it takes one.
    pub link: Option<[Tile; 2]>,
}

pub(super) struct Rooms<'a> {
    pub world: &'a World,
    pub floors: Vec<Floor>,
    pub ways: Vec<Way>,
    rooms: Vec<Room>,
    of_cell: Vec<PerTile<Option<RoomId>>>,
}

impl<'a> Rooms<'a> {
    pub(super) fn new(world: &'a World, floors: Vec<Floor>, ways: Vec<Way>) -> Self {
        let mut rooms = Self { world, floors, ways, rooms: Vec::new(), of_cell: Vec::new() };
        let mut moves = BTreeSet::new();
        (0..world.levels.len()).for_each(|level| rooms.cut_up(level, &mut moves));
        (0..rooms.ways.len()).for_each(|way| rooms.join(way, &mut moves));
        moves.into_iter().for_each(|(from, step)| rooms.rooms[from.0 as usize].moves.push(step));
        rooms
    }

    fn cut_up(&mut self, level: usize, moves: &mut BTreeSet<(RoomId, Move)>) {
        let floor = &self.floors[level];
        let (map, cells) = (&floor.footing.map, floor.footing.grid(&self.world.levels[level]));
        let (mut of_cell, mut borders) = (PerTile::new(cells, None), Vec::new());
        for first in cells.tiles().filter(|&cell| map.is_open(cell)) {
            if of_cell[first].is_some() {
                continue;
            }
            let (id, mut pending, mut cells) = (RoomId(self.rooms.len() as u32), vec![first], 0);
            of_cell[first] = Some(id);
            while let Some(cell) = pending.pop() {
                cells += 1;
                for (next, _) in floor.steps(cell) {
                    if !floor.are_alike(cell, next) {
                        borders.push((id, next));
                    } else if of_cell[next].replace(id).is_none() {
                        pending.push(next);
                    }
                }
            }
            let patch = floor.patch(first).clone();
            self.rooms.push(Room { level, first, cells, patch, way: None, moves: Vec::new() });
        }
        let steps = borders.into_iter().filter_map(|(from, next)| Some((from, of_cell[next]?)));
        moves.extend(steps.map(|(from, to)| (from, Move { to, link: None })));
        // A ledge is one move, however long it is.
        let mut ledges = HashSet::new();
        for hop in map.hops().all() {
            let Some((from, to)) = of_cell[hop.from].zip(of_cell[hop.to]) else { continue };
            let jump = floor.footing.jump(hop.from, hop.to);
            if from != to && (!jump.is_step || ledges.insert((from, to))) {
                moves.insert((from, Move { to, link: Some([jump.from, jump.to]) }));
            }
        }
        self.of_cell.push(of_cell);
    }

    fn join(&mut self, index: usize, moves: &mut BTreeSet<(RoomId, Move)>) {
        let way = &self.ways[index];
        let (from, to) = (self.of_all(&way.from), self.of_all(&way.to));
        let mut connect = |from: &[RoomId], to: &[RoomId]| {
            let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| (from, to)));
            moves.extend(pairs.map(|(from, to)| (from, Move { to, link: None })));
        };
        let Some(warp) = way.warp else { return connect(&from, &to) };
        let (inside, marker) = ([RoomId(self.rooms.len() as u32)], warp.marker(self.world));
        connect(&from, &inside);
        connect(&inside, &to);
        let has_door = !marker.needs.is_empty();
        let patch = Patch { things: vec![warp], has_door, goal: None };
        let (level, first) = (warp.level(), marker.at);
        self.rooms.push(Room {
            level,
            first,
            cells: 0,
            patch,
            way: Some(index),
            moves: Vec::new(),
        });
    }

    pub(super) fn of_all(&self, spots: &[Spot]) -> Vec<RoomId> {
        let rooms = spots.iter().filter_map(|spot| self.of_cell[spot.level][spot.cell]);
        rooms.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = RoomId> + use<> {
        (0..self.rooms.len() as u32).map(RoomId)
    }

    /// All that can be reached from `first`, going on only from the rooms that `lets_through`.
    pub(super) fn after(
        &self,
        first: &[RoomId],
        lets_through: impl Fn(&Room) -> bool,
    ) -> BTreeSet<RoomId> {
        let (mut found, mut pending) = (BTreeSet::new(), first.to_vec());
        while let Some(room) = pending.pop() {
            if found.insert(room) && lets_through(&self[room]) {
                pending.extend(self[room].moves.iter().map(|step| step.to));
            }
        }
        found
    }

    /// Whether play goes no further: at a goal, or on a map that was not read.
    pub(super) fn is_end(&self, room: &Room) -> bool {
        room.patch.goal.is_some() || room.way.is_some_and(|way| self.ways[way].arrival.is_none())
    }

    /// The room with ways to the most maps, and of those the largest.
    pub(super) fn hub(&self, among: impl Iterator<Item = RoomId>) -> Option<RoomId> {
        among.filter(|&room| self[room].way.is_none()).max_by_key(|&room| self.standing(room))
    }

    /// To how many other maps a room has ways, and how large it is.
    pub(super) fn standing(&self, room: RoomId) -> (usize, usize) {
        let next = self[room].moves.iter().map(|step| &self[step.to]);
        let level =
            |it: &Room| it.way.and_then(|way| self.ways[way].arrival).map_or(it.level, |to| to.0);
        let others = next.map(level).filter(|&level| level != self[room].level);
        (others.collect::<HashSet<_>>().len(), self[room].cells)
    }
}

impl Index<RoomId> for Rooms<'_> {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.rooms[id.0 as usize]
    }
}
