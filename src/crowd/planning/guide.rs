//! Guidance: routes are planned again, a few on each tick, with the traffic's tolls on each step.
//!
//! Lanes, the use of a second gate and the way around a unit that holds all follow from that. A lone
//! unit meets no toll, so it keeps the cheapest path. After Chen, Harabor, Li and Stuckey, "Traffic
//! Flow Optimisation for Lifelong Multi-Agent Path Finding" (2024).

use super::{
    route::{HORIZON, NEAR},
    steps::{cost_along, no_toll, rest_of},
};
use crate::{
    crowd::{TICKS_PER_SECOND, Unit, UnitId, space::walls, world::World},
    grid::{Cost, Tile},
    search::{AStar, Progress, Settings},
};

/// The nodes that guidance may expand in one tick: at least, and at most.
const BUDGETS: [usize; 2] = [1_000, 30_000];
/// The ticks between looks at one route.
const INTERVAL: u64 = 10;
/// What a new way must save, besides a fiftieth, so that units do not dither between two.
const WORTHWHILE: Cost = Cost(6);
/// What it must save more if it begins by turning about.
const TURNING_ABOUT: f32 = 200.0;
/// The most times that a barred unit looks twice as far for a way round.
const MOST_DOUBLINGS: u8 = 12;

/// How busy the last tick was.
#[derive(Clone, Copy, Debug, Default)]
pub struct Crowding {
    /// How many units were away from home.
    pub walking: usize,
    /// How many had lately had to mind others.
    pub in_company: usize,
}

impl Crowding {
    /// A thin crowd needs little guidance, and a large one leaves little of the tick for it.
    fn budget(self) -> usize {
        let [least, most] = BUDGETS;
        let share = (self.in_company as f32 / self.walking.max(1) as f32).min(1.0);
        let wanted = (self.in_company as f32 * share * share) as usize * 16 * HORIZON;
        // Moving a unit takes about as long as four nodes.
        least + wanted.min((most - least).saturating_sub(4 * self.walking))
    }
}

/// What the guide remembers of one unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guidance {
    /// The tick from which it is worth another look.
    due: u64,
    /// How many searches in a row were too short to get round what bars its route.
    doublings: u8,
    /// Whether those who bar its route leave no way round.
    pub is_sealed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Search {
    unit: UnitId,
    /// The tile of the route where the new part ends.
    rejoins: Tile,
    is_barred: bool,
    nodes_left: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The index of the unit whose turn is next.
    turn: usize,
    search: Option<Search>,
    astar: AStar,
}

impl Guide {
    pub fn forget(&mut self) {
        self.search = None;
    }

    pub fn run(&mut self, world: &mut World, crowding: Crowding) {
        let mut budget = crowding.budget();
        let (ticks, count) = (world.ticks, world.units.indices());
        // In a large crowd turns are rare, and one whose way is barred cannot wait for its own.
        let spread = TICKS_PER_SECOND as usize;
        let mut pressing = (ticks as usize % spread..count).step_by(spread);
        let mut turns = 0..count;
        while budget > 0 {
            if let Some(search) = self.search.take() {
                self.resume(world, search, &mut budget);
                continue;
            }
            let due = |index| {
                world
                    .units
                    .with_index(index)
                    .filter(|it| wants_guidance(it) && ticks >= it.guidance.due)
            };
            let is_barred = |unit: &&Unit| {
                let is_barred = |tile| world.traffic.is_barred(unit.footprint_on(tile), unit.team);
                world.traffic.may_bar(unit.team) && unit.route.tiles().take(NEAR).any(is_barred)
            };
            let next = pressing.find_map(|index| due(index).filter(is_barred)).or_else(|| {
                turns.find_map(|_| {
                    self.turn = (self.turn + 1) % count;
                    due(self.turn)
                })
            });
            let Some(id) = next.map(Unit::id) else { return };
            self.search = self.begin(world, id, &mut budget);
        }
    }

    /// Begins a search, unless the next stretch of the unit's route is as good as any.
    fn begin(&mut self, world: &mut World, id: UnitId, budget: &mut usize) -> Option<Search> {
        let World { units, maps, traffic, bodies, ticks, .. } = world;
        let unit = &mut units[id];
        unit.guidance.due = *ticks + INTERVAL;
        let (map, route) = (&maps[unit.map], &unit.route);
        let reach = (HORIZON << unit.guidance.doublings).max(route.guided()).min(route.len());
        let is_usable = |tile| !traffic.is_barred(unit.footprint_on(tile), unit.team);
        // Half of a passage tells nothing about the way through it.
        let is_open = |&count: &usize| {
            is_usable(route.tile(count)) && !walls::is_narrow(map, route.tile(count))
        };
        let last_usable = || (1..=route.len()).rev().find(|&count| is_usable(route.tile(count)));
        let goal = (!unit.is_pursuing).then_some(route.len());
        let count = (reach..route.len()).find(is_open).or_else(last_usable).or(goal)?;
        *budget = budget.saturating_sub(count / 4);

        let stretch = || route.tiles().take(count);
        let tolled = route.unseen(count, traffic, |traffic| {
            cost_along(map, route.at, stretch(), |from, to| {
                unit.toll(map, traffic, bodies, from, to)
            })
        });
        let plain = cost_along(map, route.at, stretch(), no_toll)?;
        let least =
            if route.guided() > 0 { Cost::octile(route.at, route.tile(count)) } else { plain };
        let (rejoins, is_barred) = (route.tile(count), tolled.is_none());
        if !is_barred {
            (unit.guidance.doublings, unit.guidance.is_sealed) = (0, false);
        }
        if tolled.is_some_and(|tolled| tolled <= least + worthwhile(tolled)) {
            return None;
        }
        self.astar.begin(map, unit.route.at, &[rejoins], Settings::default());
        let nodes_left = (HORIZON * HORIZON).max(count * HORIZON) << unit.guidance.doublings;
        Some(Search { unit: id, rejoins, is_barred, nodes_left })
    }

    fn resume(&mut self, world: &mut World, mut search: Search, budget: &mut usize) {
        let World { units, maps, traffic, bodies, .. } = world;
        let Some(unit) = units.get_mut(search.unit).filter(|it| wants_guidance(it)) else { return };
        let (map, weight) = (&maps[unit.map], unit.size.side() as usize);
        let allowed = budget.div_ceil(weight).min(search.nodes_left);
        let mut left = allowed;
        let progress = unit.route.unseen(usize::MAX, traffic, |traffic| {
            self.astar.resume_with_tolls(map, &mut left, |from, to| {
                unit.toll(map, traffic, bodies, from, to)
            })
        });
        *budget = budget.saturating_sub((allowed - left) * weight + 1);
        search.nodes_left -= allowed - left;
        let has_more = unit.route.tiles().last() != Some(search.rejoins);
        let guidance = &mut unit.guidance;
        match progress {
            Progress::Searching if search.nodes_left > 0 => self.search = Some(search),
            Progress::Found(path) => weigh(world, search, &path.tiles),
            _ if !search.is_barred => {}
            _ if guidance.doublings < MOST_DOUBLINGS
                && (has_more || progress != Progress::NoPath) =>
            {
                (guidance.doublings, guidance.due) = (guidance.doublings + 1, 0);
            }
            _ => {
                guidance.is_sealed = true;
                guidance.due += (self.astar.expanded() / HORIZON) as u64;
                if unit.patience.is_held_up() {
                    unit.patience.give_up(world.ticks, world.changes);
                }
            }
        }
    }
}

fn wants_guidance(unit: &Unit) -> bool {
    let is_exempt = unit.route.is_written || unit.passes_through || unit.is_firm();
    let is_busy = unit.request.is_some() || unit.refuge.is_some();
    !(is_exempt || is_busy || unit.route.is_empty() || unit.patience.has_given_up())
}

fn worthwhile(cost: Cost) -> Cost {
    WORTHWHILE + Cost(cost.0 / 50)
}

/// Has the unit take `path` if that is worthwhile.
fn weigh(world: &mut World, search: Search, path: &[Tile]) {
    let World { units, maps, traffic, bodies, .. } = world;
    let unit = &mut units[search.unit];
    let (map, route) = (&maps[unit.map], &unit.route);
    let rest = rest_of(path, route.at, map);
    let count = route.tiles().position(|tile| tile == search.rejoins).map(|index| index + 1);
    let Some((rest, count)) = rest.zip(count) else { return };
    let pays = route.unseen(count, traffic, |traffic| {
        let toll = |from, to| unit.toll(map, traffic, bodies, from, to);
        let old = cost_along(map, route.at, route.tiles().take(count), toll);
        let new = cost_along(map, route.at, rest.iter().copied(), toll);
        let first = rest.first().map_or(route.at, |&next| next).centre() - route.at.centre();
        let agreement = first.normalize_or_zero().dot(bodies[unit.id].intent.normalize_or_zero());
        let turning = Cost(((-agreement).max(0.0) * TURNING_ABOUT) as u64);
        new.is_some_and(|new| old.is_none_or(|old| new + worthwhile(old) + turning < old))
    });
    unit.guidance.due = world.ticks + INTERVAL;
    if pays {
        unit.route.guided_until = unit.route.guided_until.min((unit.route.len() - count) as u32);
        unit.route.replace(count, rest.iter().copied(), map, traffic);
        unit.gait.look_again(true);
        unit.patience.note_new_way();
        unit.guidance.is_sealed = false;
    }
}
