//! Measures how near every tile is to each landmark, a little at a time, and mends that after edits.
//!
//! H is never too high as long as the values of two tiles differ by no more than a move between
//! them costs. A new wall or dearer terrain leaves that true. Only when a tile gets cheaper must
//! the values around it be spread again, and a wall that comes and goes changes none of them.

use crate::{
    grid::{Cost, Direction, Place, Tile, WalkMap},
    search::open_list::OpenList,
};

/// The nearness of a landmark to itself. Nearness is this less the distance, so that a table of
/// zeros, which costs nothing to allocate, says that nothing has been reached yet.
const NEAREST: u64 = u16::MAX as u64;
/// How many tiles are looked at for one node of a budget, in the hunt for regions not yet reached.
const TILES_PER_NODE: usize = 16;
/// After edits to one tile in this many, the table has drifted so far that it is made anew.
const MAX_EDITED_SHARE: usize = 4;

/// The table of nearness, and the work still to do on it.
#[derive(Clone, Debug)]
pub(super) struct Survey<const COUNT: usize> {
    table: Vec<[u16; COUNT]>,
    /// Moves count for their cost shifted right by this, so that the map fits in 16 bits.
    coarseness: u32,
    /// How many landmarks have been measured.
    measured: usize,
    /// The landmark being measured or mended, if any, and its open list.
    current: Option<usize>,
    open: OpenList<Place>,
    /// Up to where all open tiles have been reached from the landmark being measured.
    swept: usize,
    /// The tile that is most remote so far, which will be the next landmark.
    remotest: Option<(u64, Place)>,
    edits: usize,
    cheapened: Vec<Tile>,
    /// How many of the cheapened tiles each landmark has taken in.
    mended: [usize; COUNT],
}

impl<const COUNT: usize> Survey<COUNT> {
    pub(super) fn new() -> Self {
        Self {
            table: Vec::new(),
            coarseness: 0,
            measured: 0,
            current: None,
            open: OpenList::default(),
            swept: 0,
            remotest: None,
            edits: 0,
            cheapened: Vec::new(),
            mended: [0; COUNT],
        }
    }

    #[inline(always)]
    pub(super) fn nearness(&self, place: Place) -> Option<&[u16; COUNT]> {
        self.table.get(place.index())
    }

    /// The least that a walk costs whose ends differ by this much in nearness.
    #[inline(always)]
    pub(super) fn cost_of(&self, gap: u16) -> Cost {
        Cost(u64::from(gap) << self.coarseness)
    }

    pub(super) fn is_ready(&self, landmark: usize) -> bool {
        landmark < self.measured
            && self.current != Some(landmark)
            && self.mended[landmark] == self.cheapened.len()
    }

    pub(super) fn refresh(&mut self, map: &WalkMap, tile: Tile, old_cost: u8) {
        if self.table.is_empty() {
            return;
        }
        if map.terrain_cost(tile).is_some_and(|cost| cost < old_cost || old_cost == 0) {
            self.cheapened.push(tile);
        }
        self.edits += 1;
        if self.edits * MAX_EDITED_SHARE > self.table.len() {
            *self = Self::new();
        }
    }

    /// Works until the budget is spent or every landmark is ready, and tells which.
    pub(super) fn resume(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        while *budget > 0 {
            let Some(landmark) = self.current.or_else(|| self.take_up_next(map)) else { break };
            *budget -= 1;
            if let Some(&tile) = self.cheapened.get(self.mended[landmark]) {
                self.mended[landmark] += 1;
                self.reopen_around(map, landmark, tile);
            } else if let Some((distance, place)) = self.open.pop() {
                self.spread(map, landmark, place, distance);
            } else if landmark == self.measured {
                self.sweep(map, landmark);
            } else {
                self.current = None;
            }
        }
        (0..COUNT).all(|landmark| self.is_ready(landmark))
    }

    fn take_up_next(&mut self, map: &WalkMap) -> Option<usize> {
        let landmark = (0..COUNT).find(|&landmark| !self.is_ready(landmark))?;
        self.current = Some(landmark);
        self.open.clear();
        if self.table.is_empty() {
            self.table = vec![[0; COUNT]; map.layout().len()];
            self.coarseness = coarseness(map);
        }
        if landmark == self.measured {
            (self.swept, self.mended[landmark]) = (0, self.cheapened.len());
            if let Some((_, place)) = self.remotest.take() {
                self.offer(landmark, place, Cost::ZERO);
            }
        }
        self.current
    }

    /// Gives the next part of the map that the landmark does not reach a stand-in for it.
    fn sweep(&mut self, map: &WalkMap, landmark: usize) {
        let next = self.swept..self.table.len().min(self.swept + TILES_PER_NODE);
        let is_unreached =
            |&index: &usize| map.costs()[index] > 0 && self.table[index][landmark] == 0;
        if let Some(index) = next.clone().find(is_unreached) {
            self.open.clear();
            self.offer(landmark, map.place(map.layout().tile(index)), Cost::ZERO);
        } else if next.is_empty() {
            self.measured += 1;
        } else {
            self.swept = next.end;
        }
    }

    fn reopen_around(&mut self, map: &WalkMap, landmark: usize, tile: Tile) {
        let links = map.hops().leaving(tile).iter().chain(map.hops_back().leaving(tile));
        let neighbours = Direction::ALL.map(|way| tile.step(way));
        let around = links.map(|hop| hop.to).chain(neighbours).chain([tile]);
        for place in around.filter(|&tile| map.is_open(tile)).map(|tile| map.place(tile)) {
            self.open.push(self.distance(landmark, place), place);
        }
    }

    /// A step of Dijkstra's algorithm. Links count both ways, which can only make H lower.
    #[inline]
    fn spread(&mut self, map: &WalkMap, landmark: usize, from: Place, distance: Cost) {
        let (terrain, tile) = (map.costs()[from.index()], from.tile());
        if terrain == 0 || distance != self.distance(landmark, from) {
            return;
        }
        if landmark == self.measured {
            let remoteness = remoteness(&self.table[from.index()][..=landmark]);
            self.remotest = self.remotest.max(Some((remoteness, from)));
        }
        let coarseness = self.coarseness;
        let after = |cost: Cost| distance + Cost(cost.0 >> coarseness);
        for way in map.steps_at(from.index()) {
            let next = map.walk(from, way, 1);
            self.offer(
                landmark,
                next,
                after(Cost::of_step(way, terrain, map.costs()[next.index()])),
            );
        }
        for hop in map.hops().leaving(tile).iter().chain(map.hops_back().leaving(tile)) {
            self.offer(landmark, map.place(hop.to), after(hop.cost));
        }
    }

    #[inline(always)]
    fn offer(&mut self, landmark: usize, place: Place, distance: Cost) {
        let known = &mut self.table[place.index()][landmark];
        let nearness = NEAREST.saturating_sub(distance.0) as u16;
        if nearness > *known {
            *known = nearness;
            self.open.push(distance, place);
        }
    }

    #[inline]
    fn distance(&self, landmark: usize, place: Place) -> Cost {
        Cost(NEAREST - u64::from(self.table[place.index()][landmark]))
    }
}

/// High for a tile that is far from every landmark, and higher on the rim of the map than in its
/// middle: a landmark helps the walks that it lies behind.
#[inline]
fn remoteness(nearness: &[u16]) -> u64 {
    let distances = nearness.iter().map(|&near| NEAREST - u64::from(near));
    let (least, sum) = distances.fold((NEAREST, 0), |(least, sum), it| (it.min(least), sum + it));
    least * sum * sum
}

/// The least that lets a landmark reach from corner to corner over the map's mean terrain.
fn coarseness(map: &WalkMap) -> u32 {
    let far_corner = Tile::new(map.layout().width, map.layout().height);
    let across = Cost::octile(Tile::new(0, 0), far_corner).0 * map.census().mean();
    across.div_ceil(NEAREST).next_power_of_two().ilog2()
}
