//! The tiles that a unit has yet to walk. They stay attached to it, wherever it is pushed.

use glam::DVec2;

use super::{Counter, Traffic, steps::Step};
use crate::{
    crowd::space::{
        middle, tile_under,
        walls::{self, Footing},
    },
    grid::{Size, Tile, WalkMap},
    search::prefetch::prefetch,
};

/// How many tiles ahead a unit among others aims, and may rejoin a route that it has left.
pub const NEAR: usize = 3;
/// How many tiles of a route count as traffic, and are guided by it.
pub const HORIZON: usize = 64;

/// A parent chain from the tile that a unit is on, to a place on its last tile.
#[derive(Clone, Debug)]
pub struct Route {
    pub at: Tile,
    /// That of `at`, which every tick asks for.
    pub footing: Footing,
    pub end: DVec2,
    /// The next is last, so that changes near the unit are cheap.
    steps: Vec<Step>,
    /// A copy of the next, which every tick asks for.
    next: Option<Step>,
    /// How many steps come before the next passage, if that is near.
    pub steps_to_passage: Option<u8>,
    /// How many steps ahead lie along one straight line.
    pub leg: u32,
    /// How many steps ahead are counted in the traffic.
    counted: u32,
    /// The size of its unit, if that is in others' way.
    counts_as: Option<Size>,
    /// It was chosen with tolls until it is down to this length.
    pub guided_until: u32,
    /// Whether it was written by hand, and so must not be improved.
    pub is_written: bool,
}

impl Route {
    pub fn standing(place: DVec2, counts_as: Option<Size>, map: &WalkMap) -> Self {
        let (at, steps, guided_until) = (tile_under(place), Vec::new(), u32::MAX);
        Self {
            at,
            footing: Footing::on(map, at),
            end: place,
            steps,
            next: None,
            steps_to_passage: None,
            leg: 0,
            counted: 0,
            counts_as,
            guided_until,
            is_written: false,
        }
    }

    /// Changes the tile that it starts from, or looks again at the walls around that.
    #[inline]
    pub fn stand_on(&mut self, tile: Tile, map: &WalkMap) {
        (self.at, self.footing) = (tile, Footing::on(map, tile));
    }

    /// Asks memory for what [`follow`](Self::follow) will read.
    #[inline]
    pub fn prefetch(&self, map: &WalkMap) {
        let index = map.layout().index(self.next_tile().unwrap_or(self.at));
        prefetch(map.costs(), index);
        prefetch(map.surroundings(), index);
        for ahead in [2, HORIZON + 1] {
            prefetch(&self.steps, self.len().saturating_sub(ahead));
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    #[inline]
    pub fn ahead(&self) -> impl Iterator<Item = Step> + Clone {
        self.steps.iter().rev().copied()
    }

    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.ahead().map(Step::tile)
    }

    /// The tile so many steps ahead, where 0 is the unit's own.
    #[inline]
    pub fn tile(&self, count: usize) -> Tile {
        self.steps.get(self.len() - count).map_or(self.at, |step| step.tile())
    }

    /// Where it leads in so many steps.
    #[inline]
    pub fn place(&self, count: usize) -> DVec2 {
        if count == self.len() { self.end } else { middle(self.tile(count)) }
    }

    /// The tile one step ahead, if it has not arrived on its last.
    #[inline]
    pub fn next_tile(&self) -> Option<Tile> {
        self.next.map(Step::tile)
    }

    /// The far end of the link that comes next, if one does.
    #[inline]
    pub fn next_link(&self) -> Option<Tile> {
        self.next.filter(|step| step.way().is_none()).map(|step| step.tile())
    }

    /// How many steps ahead were chosen with tolls.
    pub fn guided(&self) -> usize {
        self.len().saturating_sub(self.guided_until as usize)
    }

    #[inline]
    fn count(&self, steps: std::ops::Range<usize>, routes: i16, traffic: &mut impl Counter) {
        let Some(size) = self.counts_as else { return };
        for &step in &self.steps[self.len() - steps.end..self.len() - steps.start] {
            traffic.count(step, size, routes);
        }
    }

    /// Runs `work` with the first `steps` left out of the traffic, so that it pays no toll to itself.
    pub fn unseen<T>(
        &self,
        steps: usize,
        traffic: &mut Traffic,
        work: impl FnOnce(&Traffic) -> T,
    ) -> T {
        let steps = 0..steps.min(self.counted as usize);
        self.count(steps.clone(), -1, traffic);
        let result = work(traffic);
        self.count(steps, 1, traffic);
        result
    }

    /// Puts `tiles` in place of the first `count` steps.
    pub fn replace(
        &mut self,
        count: usize,
        tiles: impl Iterator<Item = Tile>,
        map: &WalkMap,
        traffic: &mut impl Counter,
    ) {
        let dropped = count.min(self.counted as usize);
        self.count(0..dropped, -1, traffic);
        self.counted -= dropped as u32;
        let (kept, mut last) = (self.len() - count, self.at);
        self.steps.truncate(kept);
        let hops = tiles.map(move |to| (std::mem::replace(&mut last, to), to));
        if map.hops().all().is_empty() {
            self.steps.extend(hops.map(|(from, to)| Step::on_foot(from, to)));
        } else {
            self.steps.extend(hops.map(|(from, to)| Step::between(map, from, to)));
        }
        self.steps[kept..].reverse();
        self.next = self.steps.last().copied();
        let is_narrow = |count: usize| walls::is_narrow(map, self.tile(count));
        let is_mouth = |&count: &usize| is_narrow(count + 1) && !is_narrow(count);
        self.steps_to_passage = (0..NEAR.min(self.len())).find(is_mouth).map(|count| count as u8);
        let added = self.len() - kept;
        if self.counted > 0 {
            self.count(0..added, 1, traffic);
            self.counted += added as u32;
        }
        let (before, after) = (self.counted as usize, HORIZON.min(self.len()));
        let change = if after > before { 1 } else { -1 };
        self.count(before.min(after)..before.max(after), change, traffic);
        self.counted = after as u32;
        self.leg = if added == 0 { self.leg.saturating_sub(count as u32) } else { 0 };
    }

    /// Makes it lead along `tiles` to `end`.
    pub fn reset(&mut self, tiles: &[Tile], end: DVec2, map: &WalkMap, traffic: &mut impl Counter) {
        // With room for sidesteps, which would otherwise double its memory.
        self.steps.reserve_exact((tiles.len() + tiles.len() / 8).saturating_sub(self.len()));
        self.replace(self.len(), tiles.iter().copied(), map, traffic);
        (self.end, self.leg, self.guided_until, self.is_written) = (end, 0, u32::MAX, false);
    }

    /// Follows its unit to `tile`. False if no step or two connect that with the route.
    pub fn follow(
        &mut self,
        tile: Tile,
        may_skip: bool,
        map: &WalkMap,
        traffic: &mut impl Counter,
    ) -> bool {
        let left = self.at;
        self.stand_on(tile, map);
        let sight = if self.is_written { 1 } else { NEAR };
        let near = || self.ahead().take(sight).take_while(|step| step.way().is_some());
        let leads_to = |next: Tile| map.step_cost(tile, next).is_some();
        let is_last = !self.is_written && !self.is_empty() && tile_under(self.end) == tile;
        let reached = near().position(|step| step.tile() == tile).map(|index| index + 1);
        let reached = if is_last { Some(self.len()) } else { reached };
        let mut beside = near().enumerate().filter(|(_, step)| leads_to(step.tile()));
        let beside =
            || if may_skip { beside.last() } else { beside.next() }.map(|(index, _)| index);
        if let Some(count) = reached.or_else(beside) {
            self.replace(count, std::iter::empty(), map, traffic);
            return true;
        }
        let corners = [Tile::new(tile.x, left.y), Tile::new(left.x, tile.y)];
        let by = corners.into_iter().find(|&it| leads_to(it) && map.step_cost(it, left).is_some());
        let connects = leads_to(left) || by.is_some();
        if connects {
            self.replace(0, by.filter(|_| !leads_to(left)).into_iter().chain([left]), map, traffic);
        }
        connects
    }
}
