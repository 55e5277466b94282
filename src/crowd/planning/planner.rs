//! Turns requests into routes, within a budget per tick that is counted in nodes.

use glam::DVec2;

use super::{
    Guidance,
    steps::{cost_along, rest_of},
    trunks::Trunks,
};
use crate::{
    crowd::{
        UnitId,
        space::{line, middle, tile_under},
        world::World,
    },
    grid::Tile,
    search::Progress,
};

/// The nodes that searches may expand in one tick.
const BUDGET: usize = 60_000;
/// What handing over a route takes from that budget.
const OVERHEAD: usize = 30;

/// A search that has begun, and may take more than one tick.
#[derive(Clone, Copy, Debug)]
struct Search {
    unit: UnitId,
    to: DVec2,
    /// The nodes that it has expanded.
    spent: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Planner {
    search: Option<Search>,
    trunks: Trunks,
    path: Vec<Tile>,
    /// What the search under way has lost, by having to begin again.
    refund: usize,
    /// The paths that units have taken, if those are kept.
    pub answers: Option<Vec<(UnitId, Vec<Tile>)>>,
}

impl Planner {
    /// After a change to the maps. The search under way gets back what it had spent, so that an
    /// edit on every tick cannot keep it from ending.
    pub fn restart(&mut self, world: &mut World) {
        self.trunks.clear();
        if let Some(search) = self.search.take() {
            world.requests.put_first(search.unit);
            self.refund = search.spent;
        }
    }

    pub fn run(&mut self, world: &mut World) {
        let mut budget = BUDGET + std::mem::take(&mut self.refund);
        while budget > 0 {
            let Some(mut search) = self.search.take() else {
                let Some(id) = world.requests.next() else { return };
                self.begin(world, id);
                budget = budget.saturating_sub(OVERHEAD);
                continue;
            };
            let Some(unit) = world.units.get(search.unit) else { continue };
            let Some(request) = unit.request.filter(|request| request.to == search.to) else {
                world.requests.put_first(search.unit);
                continue;
            };
            search.spent += budget;
            match world.maps.resume(unit.map, &mut budget) {
                Progress::Found(path) => {
                    unit.task.inspect(|task| self.trunks.keep((task.group, unit.map), &path.tiles));
                    self.hand_over(world, search.unit, &path.tiles, search.to);
                }
                Progress::NoPath => {
                    let (at, place) = (unit.route.at, unit.place);
                    self.hand_over(world, search.unit, &[at], place);
                }
                Progress::Searching => {
                    self.search = Some(search);
                    // A unit that walked on would leave the start of its path behind.
                    if !request.is_review && search.spent > BUDGET {
                        world.stand(search.unit);
                    }
                }
            }
        }
    }

    /// Answers a request at once if a line or a group's trunk will do, or else begins a search.
    fn begin(&mut self, world: &mut World, id: UnitId) {
        let Some(to) = world.destination(id) else { return };
        let unit = &world.units[id];
        let (map, start, goal) = (&world.maps[unit.map], unit.route.at, tile_under(to));
        let mut path = std::mem::take(&mut self.path);
        path.clear();
        path.push(start);
        let is_straight = map.hops().all().is_empty()
            && line::is_clear(map, middle(start), middle(goal))
            && line::is_cheapest(map, start, goal);
        if start == goal || is_straight {
            path.extend(line::steps(map, start, goal));
            self.hand_over(world, id, &path, to);
        } else if let Some(owner) = unit.task.map(|task| (task.group, unit.map))
            && self.trunks.share(owner, &mut world.maps, [start, goal], &mut path).is_some()
        {
            self.trunks.keep(owner, &path);
            self.hand_over(world, id, &path, to);
        } else {
            world.maps.begin(unit.map, start, goal);
            self.search = Some(Search { unit: id, to, spent: 0 });
        }
        self.path = path;
    }

    fn hand_over(&mut self, world: &mut World, id: UnitId, path: &[Tile], end: DVec2) {
        let World { units, maps, traffic, bodies, requests, .. } = world;
        let unit = &mut units[id];
        let (map, at) = (&maps[unit.map], unit.route.at);
        let is_review = unit.request.take().is_some_and(|it| it.is_review) && end == unit.route.end;
        let Some(rest) = rest_of(path, at, map) else {
            return if is_review { requests.review(unit) } else { requests.ask(unit, end) };
        };
        if is_review {
            let pays = unit.route.unseen(usize::MAX, traffic, |traffic| {
                let toll = |from, to| unit.toll(map, traffic, bodies, from, to);
                let old = cost_along(map, at, unit.route.tiles(), toll);
                let new = cost_along(map, at, rest.iter().copied(), toll);
                old.is_none_or(|old| new.is_some_and(|new| new < old))
            });
            if !pays {
                return;
            }
        }
        unit.route.reset(rest, end, map, traffic);
        (unit.guidance, unit.last_search) = (Guidance::default(), Some((path[0], tile_under(end))));
        unit.patience.set_out();
        unit.gait.look_again(unit.place != middle(at));
        self.answers.iter_mut().for_each(|answers| answers.push((id, path.to_vec())));
    }
}
