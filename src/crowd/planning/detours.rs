//! Ways around other units, taken only when they are quicker than waiting.
//!
//! A detour is an A* search in which each occupied tile charges a toll: the time that its occupant
//! has lately needed for a step. Units that will not make way count as walls.

use std::{collections::VecDeque, iter};

use crate::{
    crowd::{Crowd, TICK_SECONDS, TICKS_PER_SECOND, Unit, UnitId, route::Hop},
    grid::{Cost, Tile},
    search::{AStar, Progress, Settings},
};

/// The nodes that detours may expand in one tick.
const BUDGET: usize = 12_000;
/// How many tiles ahead each try rejoins the route, and how many nodes it may expand.
const TRIES: [(usize, usize); 4] = [(24, 500), (48, 1_500), (96, 6_000), (usize::MAX, usize::MAX)];
/// A unit asks for a tile this many ticks before it needs it.
const FREE_WAIT: u32 = 5;
/// The delay per step, in ticks, at which a unit looks for a detour.
const LONG_WAIT: u32 = 10;
/// The wait, in ticks, after which a unit counts as blocked. It is longer than any courtesy lasts.
const STALL: u32 = 20 * TICKS_PER_SECOND;
/// Ticks between a unit's searches.
const INTERVAL: u64 = TICKS_PER_SECOND as u64;
/// What a detour must save, so that units do not dither between two queues.
const WORTHWHILE: Cost = Cost(10);
/// The toll for getting past a unit in the open.
const SIDESTEP: Cost = Cost(4);
/// The toll for meeting a unit where there is no room to pass.
const HEAD_ON: Cost = Cost(60);
/// The most that one waiting unit is believed to delay another, in ticks.
const LONGEST_DELAY: u32 = 150;

/// How much other units have lately held one up.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::crowd) struct Delays {
    /// Ticks since it asked for its next tile.
    pub waited: u32,
    /// A running mean of that over its last steps.
    usual: u32,
    tries: usize,
    next_try: u64,
    /// The crowd's count of departures at its last try.
    departures: u64,
    is_queued: bool,
}

impl Delays {
    pub fn is_held_up(&self) -> bool {
        self.waited > FREE_WAIT
    }

    /// Whether it is held up, or has been on most of its last steps.
    pub fn is_slowed(&self) -> bool {
        self.per_step() > FREE_WAIT
    }

    pub fn is_unhindered(&self) -> bool {
        self.per_step() <= 1
    }

    pub fn is_stalled(&self) -> bool {
        self.waited > STALL
    }

    pub fn note_step(&mut self) {
        self.usual = (self.usual * 2 + std::mem::take(&mut self.waited).min(LONGEST_DELAY)) / 3;
        if self.usual == 0 {
            self.tries = 0;
        }
    }

    fn per_step(&self) -> u32 {
        self.waited.max(self.usual).min(LONGEST_DELAY)
    }
}

#[derive(Clone, Copy)]
struct Search {
    unit: UnitId,
    /// The tile of the route where the detour ends.
    rejoins: Tile,
    nodes_left: usize,
}

#[derive(Default)]
pub(super) struct Detours {
    waiting: VecDeque<UnitId>,
    search: Option<Search>,
    astar: AStar,
}

impl Detours {
    pub fn restart(&mut self) {
        self.waiting.extend(self.search.take().map(|search| search.unit));
    }
}

impl Crowd {
    /// Counts a tick of waiting, and asks for a detour when one may pay.
    pub(in crate::crowd) fn review_delays(&mut self, id: UnitId) {
        let unit = &self.units[id];
        let is_on_link =
            unit.link_time_left(self.finders.map(unit.size)).is_some_and(|left| left > 0.0);
        if unit.route.is_empty() {
            self.units[id].delays.waited = 0;
            return;
        }
        if unit.is_busy() || is_on_link {
            return;
        }
        let may_pay = match unit.standing.bar {
            Some(bar) => !bar.is_current(self.departures),
            None if unit.delays.is_stalled() => unit.delays.departures != self.departures,
            None => {
                unit.delays.per_step() >= LONG_WAIT || unit.standing.is_in_for_a_wait(self.rounds)
            }
        };
        let is_obstructed = unit.standing.bar.is_none()
            && unit.route.next().is_some_and(|next| self.obstacle_on(unit, next).is_some());
        let delays = &mut self.units[id].delays;
        delays.waited += 1;
        let is_due = self.ticks >= delays.next_try;
        if !delays.is_queued
            && (may_pay && is_due || is_obstructed && (is_due || delays.waited == 1))
        {
            delays.is_queued = true;
            self.planner.detours.waiting.push_back(id);
        }
    }

    pub(in crate::crowd) fn answer_detours(&mut self) {
        let mut budget = BUDGET;
        let mut detours = std::mem::take(&mut self.planner.detours);
        while budget > 0 {
            let Some(mut search) =
                detours.search.take().or_else(|| self.begin_detour(&mut detours))
            else {
                break;
            };
            let Some(unit) = self.unit(search.unit) else { continue };
            let allowed = budget.min(search.nodes_left);
            let mut left = allowed;
            let tolls = |from, to| self.toll(unit, from, to);
            let progress =
                detours.astar.resume_with_tolls(self.finders.map(unit.size), &mut left, tolls);
            budget -= (allowed - left).max(1);
            search.nodes_left -= allowed - left;
            match progress {
                Progress::Searching if search.nodes_left > 0 => detours.search = Some(search),
                Progress::Searching => self.end_detour(search.unit, false),
                Progress::Found(path) => self.weigh_detour(search, &path.tiles),
                Progress::NoPath => self.end_detour(search.unit, true),
            }
        }
        self.planner.detours = detours;
    }

    fn begin_detour(&mut self, detours: &mut Detours) -> Option<Search> {
        loop {
            let id = detours.waiting.pop_front()?;
            let Some(unit) = self.unit(id).filter(|unit| unit.delays.is_queued) else { continue };
            // Only a unit that would otherwise never arrive is worth an unbounded search.
            let last_try =
                TRIES.len() - if self.obstacle_ahead(unit, TRIES[0].0).is_some() { 1 } else { 2 };
            let (reach, nodes_left) = TRIES[unit.delays.tries.min(last_try)];
            let open = || {
                unit.route
                    .ahead()
                    .enumerate()
                    .filter(|&(_, tile)| self.obstacle_on(unit, tile).is_none())
            };
            let Some((_, rejoins)) =
                open().find(|&(index, _)| index >= reach).or_else(|| open().last())
            else {
                self.end_detour(id, true);
                continue;
            };
            detours.astar.begin(
                self.finders.map(unit.size),
                unit.claim,
                &[rejoins],
                Settings::default(),
            );
            return Some(Search { unit: id, rejoins, nodes_left });
        }
    }

    fn weigh_detour(&mut self, search: Search, tiles: &[Tile]) {
        let unit = &self.units[search.unit];
        let from = tiles.iter().position(|&tile| tile == unit.claim);
        let until = unit.route.ahead().position(|tile| tile == search.rejoins);
        if let (Some(from), Some(until)) = (from, until) {
            let staying = self.cost_with_tolls(unit, unit.route.ahead().take(until + 1));
            let leaving = self.cost_with_tolls(unit, tiles[from + 1..].iter().copied());
            let pays = leaving.is_some_and(|leaving| {
                staying.is_none_or(|staying| leaving + WORTHWHILE < staying)
            });
            if pays && !unit.standing.is_worn_out() {
                let unit = &mut self.units[search.unit];
                unit.route.take_detour(until + 1, &tiles[from + 1..]);
                (unit.standing.bar, unit.delays.waited) = (None, 0);
                if staying.is_none() {
                    self.note_setback(search.unit);
                }
            } else if pays || staying.is_some() {
                return self.end_detour(search.unit, true);
            }
        }
        self.end_detour(search.unit, false);
    }

    /// `is_final` tells that a longer search would find nothing better.
    fn end_detour(&mut self, id: UnitId, is_final: bool) {
        let obstacle = self.obstacle_ahead(&self.units[id], usize::MAX);
        if is_final {
            self.units[id].standing.bar = obstacle.map(|by| self.bar_by(&self.units[id], by));
        }
        let delays = &mut self.units[id].delays;
        let is_pressing = obstacle.is_some() && !is_final;
        delays.next_try = self.ticks + if is_pressing { 1 } else { INTERVAL };
        (delays.tries, delays.is_queued) = (delays.tries + 1, false);
        delays.departures = self.departures;
    }

    fn cost_with_tolls(
        &self,
        unit: &Unit,
        tiles: impl Iterator<Item = Tile> + Clone,
    ) -> Option<Cost> {
        let map = self.finders.map(unit.size);
        let hops = iter::once(unit.claim).chain(tiles.clone()).zip(tiles);
        hops.map(|(from, to)| Some(Hop::between(map, from, to)?.cost + self.toll(unit, from, to)?))
            .sum()
    }

    fn toll(&self, unit: &Unit, from: Tile, to: Tile) -> Option<Cost> {
        let mut toll = Cost::ZERO;
        for other in self.claims.others_on(unit.spot_on(to), unit.id).map(|id| &self.units[id]) {
            if other.obstructs(unit) {
                return None;
            }
            let agreement = other.heading().dot(to.centre() - from.centre());
            let passing = match agreement {
                1.0.. => Cost::ZERO,
                _ if self.is_narrow(unit, to) => HEAD_ON,
                _ => SIDESTEP,
            };
            let ticks = if other.route.is_empty() {
                0
            } else {
                other.delays.per_step().saturating_sub(FREE_WAIT)
            };
            let waiting = ticks as f32 * TICK_SECONDS / Cost(1).seconds_at(unit.speed);
            toll = toll.max(passing + Cost(waiting as u64));
        }
        Some(toll)
    }
}
