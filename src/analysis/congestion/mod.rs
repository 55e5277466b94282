//! Sends a crowd between a level's markers, and records where it loses time.

mod jams;
mod stragglers;
mod trips;

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use serde::Serialize;

use trips::Trip;

use super::{finding::Finding, survey::Survey};
use crate::{
    crowd::{Crowd, Order, TICK_SECONDS, TICKS_PER_SECOND, UnitState},
    grid::Tile,
    level::Level,
};

const USUAL_UNITS: usize = 120;
/// A small level gets a smaller crowd, unless its size was asked for.
const TILES_PER_UNIT: usize = 8;
const MAX_SECONDS: u32 = 600;

/// A crowd on its way through a level. It can be looked at after any step.
pub(crate) struct Congestion {
    crowd: Crowd,
    /// The time that a link takes is no delay.
    link_ends: HashSet<Tile>,
    delays: BTreeMap<Tile, Delay>,
    /// Those that nobody could finish in the time, and so nobody was sent on.
    too_long: Vec<Trip>,
    /// Whether the level has shapes or sides, which the crowd took for whole tiles.
    is_rough: bool,
}

/// The time lost on one tile, and who lost it.
#[derive(Default)]
struct Delay {
    seconds: f32,
    units: HashSet<usize>,
}

/// How a crowd has fared.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct CrowdRun {
    pub units: usize,
    pub arrived: usize,
    /// How long it has run, in game time.
    pub seconds: f64,
    /// The congestion map, as [`Congestion::hot_tiles`] gives it.
    pub hot_tiles: Vec<(Tile, f32)>,
}

impl Congestion {
    /// Has each team walk to the next one's base, or without teams has groups walk both ways between
    /// the first stop and the next few. `units` is the size of the whole crowd, if not the usual.
    pub(crate) fn new(level: &Level, units: Option<usize>) -> Self {
        // On a finer grid, a crowd would take a hundred times as long.
        let (is_rough, level) = (level.fixtures.are_fine(), &*level.on_whole_tiles());
        let survey = Survey::new(level);
        let room = survey.reached_tiles().count();
        let units = units.unwrap_or(USUAL_UNITS.min(room / TILES_PER_UNIT));
        let (trips, too_long): (Vec<_>, _) =
            trips::of(&survey).into_iter().partition(|trip| trip.seconds < MAX_SECONDS.into());
        let link_ends = survey.areas.footing.map.hops().all().iter().map(|hop| hop.from).collect();
        let map = survey.areas.footing.for_crowds(level);
        drop(survey);
        let mut crowd = map.crowd();
        let mut groups = BTreeMap::<Tile, Vec<_>>::new();
        for (index, &Trip { from, to, .. }) in trips.iter().enumerate() {
            let share = (units + index) / trips.len();
            let places = crowd.free_tiles_near(from, map.size, share).into_iter();
            let group = groups.entry(to).or_default();
            group.extend(places.filter_map(|at| crowd.spawn(map.player(at)).ok()));
        }
        groups.iter().for_each(|(&to, group)| crowd.order(group, Order::Move(to)));
        Self { crowd, link_ends, delays: BTreeMap::new(), too_long, is_rough }
    }

    /// The jams, and why some did not arrive. It is meant for a run that has ended.
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let cuts =
            self.too_long.iter().map(Trip::cut_short).chain(self.is_rough.then(trips::rough));
        [self.jams(), self.stragglers(), cuts.collect()].concat()
    }

    /// Runs one tick, and tells whether there are more to run.
    pub(crate) fn step(&mut self) -> bool {
        use UnitState::{Blocked, Waiting, Walking, Yielding};
        let Self { crowd, link_ends, delays, .. } = self;
        if crowd.is_at_rest() || crowd.ticks() >= u64::from(MAX_SECONDS * TICKS_PER_SECOND) {
            return false;
        }
        crowd.tick();
        for unit in crowd.units() {
            let cost = crowd.grid().terrain(unit.tile()).cost().unwrap_or(1);
            let walked = unit.position().distance(unit.previous_position());
            let lost = TICK_SECONDS - walked * f32::from(cost) / unit.speed();
            // Turning a corner within a tick loses a little too.
            if lost > TICK_SECONDS / 2.0
                && matches!(unit.state(), Walking | Waiting | Yielding | Blocked)
                && !link_ends.contains(&unit.tile())
            {
                let delay = delays.entry(crowd.place_of_delay(unit)).or_default();
                delay.seconds += lost;
                delay.units.insert(unit.id().index());
            }
        }
        true
    }

    /// The tiles where time was lost, each with its heat from 0 to 1.
    pub(crate) fn hot_tiles(&self) -> impl Iterator<Item = (Tile, f32)> {
        const FAINTEST: f32 = 0.08;
        // Without a real jam, the worst tile is not shown as one.
        const LEAST_PEAK: f32 = 10.0;
        let peak = self.delays.values().map(|delay| delay.seconds).fold(LEAST_PEAK, f32::max);
        let heats = self.delays.iter().map(move |(&tile, delay)| (tile, delay.seconds / peak));
        heats.filter(|entry| entry.1 >= FAINTEST)
    }

    /// The run so far.
    pub(crate) fn run(&self) -> CrowdRun {
        CrowdRun {
            units: self.crowd.units().count(),
            arrived: self.crowd.units().filter(|unit| unit.state() == UnitState::Arrived).count(),
            seconds: self.crowd.ticks() as f64 / f64::from(TICKS_PER_SECOND),
            hot_tiles: self.hot_tiles().collect(),
        }
    }
}

impl fmt::Display for CrowdRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { units, arrived, seconds, .. } = self;
        write!(f, "Crowd: {arrived} of {units} units arrived within {seconds:.1} s")
    }
}
