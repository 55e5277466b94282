//! Turns path requests into routes, within a budget per tick that is counted in nodes.

mod detours;
mod finders;
mod groups;

use std::collections::VecDeque;

use super::{Crowd, UnitId, orders::Errand, rejoin::Stretch, route::Route, unit::Duty};
use crate::{grid::Tile, search::Progress};
use detours::Detours;
use groups::Groups;

pub(super) use detours::Delays;
pub(super) use finders::Finders;

/// The nodes that single units' searches may expand in one tick.
const BUDGET: usize = 60_000;
/// What handing over a route takes from that budget, besides a node for each of its tiles.
const OVERHEAD: usize = 100;

/// Why a unit wants a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    /// It has a new order, and should turn at once.
    Order,
    /// Its party's shared search will answer.
    Shared,
    /// Its route is of no use any more.
    Lost,
    /// Its route still works, but the level has changed and there may be a better one.
    Review,
}

/// A search that has begun, and may take more than one tick.
#[derive(Clone, Copy)]
struct Search {
    unit: UnitId,
    start: Tile,
    home: Tile,
}

#[derive(Default)]
pub(super) struct Planner {
    urgent: VecDeque<UnitId>,
    reviews: VecDeque<UnitId>,
    search: Option<Search>,
    groups: Groups,
    detours: Detours,
    orders_given: u64,
}

impl Planner {
    pub fn next_number(&mut self) -> u64 {
        self.orders_given += 1;
        self.orders_given
    }
}

impl Crowd {
    pub(super) fn request_path(&mut self, id: UnitId, request: Request) {
        let earlier = self.units[id].request.replace(request);
        let was_searching = self.planner.search.take_if(|search| search.unit == id).is_some();
        if request == Request::Review {
            self.planner.reviews.push_back(id);
        } else if was_searching || !matches!(earlier, Some(Request::Order | Request::Lost)) {
            self.planner.urgent.push_back(id);
        }
    }

    /// Drops a route that cannot be walked, and asks for another.
    pub(super) fn lose_route(&mut self, id: UnitId) {
        self.units[id].route = Route::default();
        if matches!(self.units[id].request, None | Some(Request::Review)) {
            self.request_path(id, Request::Lost);
        }
    }

    /// After a change to the level, searches under way begin again and every walk is reviewed.
    pub(super) fn reconsider_routes(&mut self) {
        if let Some(search) = self.planner.search.take() {
            self.planner.urgent.push_front(search.unit);
        }
        self.planner.groups.restart();
        self.planner.detours.restart();
        for id in self.units.ids() {
            let unit = &mut self.units[id];
            unit.standing.take_heart();
            let falls_short = unit.errand.is_some_and(Errand::falls_short);
            if unit.request.is_none() && (falls_short || !unit.route.is_empty()) {
                self.request_path(id, Request::Review);
            }
        }
    }

    pub(super) fn answer_requests(&mut self) {
        let mut budget = BUDGET;
        while budget > 0 {
            let Some(search) = self.planner.search.take().or_else(|| self.begin_search()) else {
                return;
            };
            let Some(unit) = self.unit(search.unit) else { continue };
            if matches!(unit.request, None | Some(Request::Shared)) || unit.home != search.home {
                self.planner.urgent.push_back(search.unit);
                continue;
            }
            match self.finders.get(unit.size).resume(&mut budget) {
                Progress::Searching => {
                    self.planner.search = Some(search);
                    return self.wait_for_search(search);
                }
                Progress::Found(path) => {
                    budget = budget.saturating_sub(OVERHEAD + path.tiles.len());
                    self.hand_over(search.unit, path.tiles);
                }
                Progress::NoPath => {
                    self.units[search.unit].home = search.start;
                    self.hand_over(search.unit, vec![search.start]);
                }
            }
        }
    }

    fn begin_search(&mut self) -> Option<Search> {
        let id = loop {
            let id =
                self.planner.urgent.pop_front().or_else(|| self.planner.reviews.pop_front())?;
            if self
                .unit(id)
                .is_some_and(|unit| !matches!(unit.request, None | Some(Request::Shared)))
            {
                break id;
            }
        };
        let start = self.search_start(id);
        let unit = &mut self.units[id];
        let finder = self.finders.get(unit.size);
        if let Some(errand) = &mut unit.errand
            && (unit.duty == Duty::Travel || errand.falls_short())
        {
            let nearest = finder.nearest_reachable(start, self.grid.clamp(errand.goal));
            if nearest != errand.nearest {
                (errand.nearest, unit.home, unit.duty) = (nearest, nearest, Duty::Travel);
            }
        }
        unit.home = finder.nearest_reachable(start, unit.home);
        finder.begin(start, &[unit.home]);
        Some(Search { unit: id, start, home: unit.home })
    }

    /// A new order turns a unit where it is, not a stride later at its claim.
    fn search_start(&self, id: UnitId) -> Tile {
        let unit = &self.units[id];
        let turns =
            matches!(unit.request, Some(Request::Order | Request::Shared)) && !unit.is_jumping;
        if turns && self.finders.map(unit.size).is_open(unit.tile()) {
            unit.tile()
        } else {
            unit.claim
        }
    }

    /// A unit that walked on during a long search would leave the start of its path behind.
    fn wait_for_search(&mut self, search: Search) {
        let unit = &mut self.units[search.unit];
        if (unit.claim.x - search.start.x).abs().max((unit.claim.y - search.start.y).abs()) > 2 {
            unit.route = Route::default();
        }
    }

    /// Gives a unit a path that starts under or near it.
    fn hand_over(&mut self, id: UnitId, mut tiles: Vec<Tile>) {
        self.answers.iter_mut().for_each(|answers| answers.push((id, tiles.clone())));
        let unit = &mut self.units[id];
        let start = tiles.remove(0);
        let mut route = Route::new(tiles);
        if unit.request.take() != Some(Request::Review) || !route.is_empty() {
            unit.last_search = Some((start, unit.home));
        }
        unit.standing.bar = None;
        if self.join(id, start, &mut route) {
            let unit = &mut self.units[id];
            unit.aim =
                if self.smoothing { route.aim().filter(|_| start != unit.claim) } else { None }
                    .unwrap_or(unit.claim);
            unit.route = route;
        } else {
            self.lose_route(id);
        }
    }

    /// Makes a route that begins after `start` begin after the unit's claim, by moving either.
    fn join(&mut self, id: UnitId, start: Tile, route: &mut Route) -> bool {
        let (claim, size) = (self.units[id].claim, self.units[id].size);
        if claim == start {
            return true;
        }
        if self.smoothing {
            route.straighten(self.finders.map(size), start, |_| true);
        }
        let position_of_claim = route.ahead().take(3).position(|tile| tile == claim);
        if let Some(position) = position_of_claim {
            route.skip(position + 1);
            return true;
        }
        match route.next().filter(|&next| self.finders.map(size).step_cost(start, next).is_some()) {
            Some(next) if self.try_redirect(id, next) => route.skip(1),
            None if self.try_redirect(id, start) => {}
            _ => return Stretch::new(self.finders.map(size), start, route).lead_from(claim, route),
        }
        true
    }
}
