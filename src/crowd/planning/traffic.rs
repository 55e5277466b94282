//! The model of traffic: which routes cross each tile, who stands on it, and what that will cost.
//!
//! A *toll* is the delay that a step can expect from others, in the units of path cost.

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::steps::Step;
use crate::{
    crowd::{
        Team, UnitSpec,
        space::{Footprint, walls::Width},
    },
    grid::{Cost, Direction, Grid, Layout, Size, Tile, WalkMap},
    search::prefetch::prefetch,
};

/// The toll for each route that shares a tile in the open.
const SHARING: f32 = 0.8;
/// The toll for each route that crosses a tile, where an opposite one counts as two. In the open
/// there is room to swerve, so that much is waived, and a squad does not fan out.
const CROSSING: f32 = 3.6;
/// The same where a way narrows, since streams jam there.
const CROSSING_AT_MOUTH: f32 = 20.0;
/// The toll for each unit of a body's delay.
const PASSING: f32 = 4.6;

/// The length of a direction's vector in a tile's flow.
const UNIT: i32 = 7;
const VECTORS: [[i16; 2]; 8] =
    [[7, 0], [5, 5], [0, 7], [-5, 5], [-7, 0], [-5, -5], [0, -7], [5, -5]];

// A tile's record is an array, so that the zeroed pages of a large level cost no memory.
const ROUTES: usize = 0;
const FLOW_X: usize = 1;
const FLOW_Y: usize = 2;
const DELAY: usize = 3;
const STANDING: usize = 4;
/// The sum of the sides of those who stand. They are all of one side if it is their count times it.
const SIDES: usize = 5;
/// The side of a unit that makes way for nobody.
const FIRM: i16 = 1009;

/// What a unit's body adds to the tiles under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presence {
    pub first: Tile,
    pub last: Tile,
    /// What getting past it costs a unit of the usual speed.
    pub delay: i16,
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Moving,
    /// It makes way for its team, and is a wall to others.
    Standing(Team),
    Firm,
}

/// The one who asks for a toll.
#[derive(Clone, Copy)]
pub struct Traveller<'a> {
    pub map: &'a WalkMap,
    pub team: Team,
    pub speed: f32,
}

#[derive(Clone, Debug)]
pub struct Traffic {
    layout: Layout,
    records: Vec<[i16; 6]>,
    /// How many routes take a link to each tile.
    link_routes: FxHashMap<Tile, i16>,
    /// How many stand on the level: in all, and of each team, as makes way for that.
    standing: (i32, Vec<i32>),
}

impl Traffic {
    pub fn new(grid: &Grid) -> Self {
        let layout = Layout { width: grid.width(), height: grid.height() };
        Self {
            layout,
            records: vec![[0; 6]; layout.len()],
            link_routes: FxHashMap::default(),
            standing: (0, vec![0; 256]),
        }
    }

    /// Adds a presence so many times: 1, or -1 to take it away.
    pub fn mark(&mut self, Presence { first, last, delay, stance }: Presence, times: i16) {
        let (standing, side) = match stance {
            Stance::Moving => (0, 0),
            Stance::Standing(team) => (1, team.0.into()),
            Stance::Firm => (1, FIRM),
        };
        self.standing.0 += i32::from(standing * times);
        if let Stance::Standing(team) = stance {
            self.standing.1[usize::from(team.0)] += i32::from(times);
        }
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.add(Tile::new(x, y), [0, 0, 0, delay, standing, side].map(|it| it * times));
            }
        }
    }

    #[inline]
    fn add(&mut self, tile: Tile, amounts: [i16; 6]) {
        for (sum, amount) in self.records[self.layout.index(tile)].iter_mut().zip(amounts) {
            *sum = sum.wrapping_add(amount);
        }
    }

    /// The sum of the directions in which routes enter `tile`.
    pub fn flow(&self, tile: Tile) -> Vec2 {
        let record = self.records[self.layout.index(tile)];
        Vec2::new(record[FLOW_X].into(), record[FLOW_Y].into()) / UNIT as f32
    }

    /// How many routes enter `tile`.
    pub fn routes(&self, tile: Tile) -> i16 {
        self.records[self.layout.index(tile)][ROUTES]
    }

    /// Whether anybody stands anywhere who will not make way for `team`.
    #[inline]
    pub fn may_bar(&self, team: Team) -> bool {
        self.standing.0 != self.standing.1[usize::from(team.0)]
    }

    /// Whether somebody stands on `footprint` who will not make way for `team`.
    #[inline]
    pub fn is_barred(&self, footprint: Footprint, team: Team) -> bool {
        footprint.tiles().any(|tile| bars(&self.records[self.layout.index(tile)], team))
    }

    /// The toll for a step or a link, or `None` if it is barred.
    #[inline]
    pub fn toll(&self, traveller: Traveller, from: Tile, to: Tile) -> Option<Cost> {
        let Traveller { map, team, speed } = traveller;
        let Some(way) = Direction::between(from, to) else {
            let queue = self.link_routes.get(&to).map_or(0, |&routes| routes.max(0) as u64);
            return Some(Cost(map.link_cost(from, to)?.0 * queue / 2));
        };
        let (mut routes, mut conflicts, mut delay) = (0, 0, 0);
        for tile in map.mover().size.footprint(to) {
            let record = &self.records[self.layout.index(tile)];
            if bars(record, team) {
                return None;
            }
            routes += i32::from(record[ROUTES]);
            conflicts += against(record, way);
            delay = delay.max(record[DELAY]);
        }
        if routes == 0 && delay == 0 {
            return Some(Cost::ZERO);
        }
        let (routes, conflicts) = (routes as f32, conflicts as f32 / UNIT as f32);
        let mingling = if Width::at(map, to) == Width::Wide {
            (routes * SHARING + (conflicts - 1.0) * CROSSING).max(0.0)
        } else if Width::at(map, from) == Width::Wide {
            conflicts * CROSSING_AT_MOUTH
        } else {
            conflicts * CROSSING
        };
        let toll = mingling + f32::from(delay) * PASSING * (speed / UnitSpec::SPEED);
        let length = if way.is_diagonal() { std::f32::consts::SQRT_2 } else { 1.0 };
        Some(Cost((toll * length) as u32 as u64))
    }
}

/// Where routes are counted.
pub trait Counter {
    /// Counts `routes` more that take a step.
    fn count(&mut self, step: Step, size: Size, routes: i16);
}

impl Counter for Traffic {
    #[inline]
    fn count(&mut self, step: Step, size: Size, routes: i16) {
        let Some(way) = step.way() else {
            return *self.link_routes.entry(step.tile()).or_default() += routes;
        };
        let (inset, [x, y]) = (size.side() / 2, VECTORS[way as usize]);
        self.add(step.tile().offset(inset, inset), [routes, x * routes, y * routes, 0, 0, 0]);
    }
}

/// Counts that are put by while others read the traffic.
#[derive(Clone, Debug, Default)]
pub struct Tally(Vec<(Step, Size, i16)>);

impl Tally {
    pub fn commit(&mut self, traffic: &mut Traffic) {
        for (step, ..) in &self.0 {
            prefetch(&traffic.records, traffic.layout.index(step.tile()));
        }
        self.0.drain(..).for_each(|(step, size, routes)| traffic.count(step, size, routes));
    }
}

impl Counter for Tally {
    #[inline]
    fn count(&mut self, step: Step, size: Size, routes: i16) {
        self.0.push((step, size, routes));
    }
}

/// The routes that cross `way`, and twice those that oppose it, times [`UNIT`].
#[inline]
fn against(record: &[i16; 6], way: Direction) -> i32 {
    let [x, y] = VECTORS[way as usize].map(i32::from);
    let along = (i32::from(record[FLOW_X]) * x + i32::from(record[FLOW_Y]) * y) / UNIT;
    (i32::from(record[ROUTES]) * UNIT - along).max(0)
}

#[inline]
fn bars(record: &[i16; 6], team: Team) -> bool {
    record[SIDES] != record[STANDING].wrapping_mul(team.0.into())
}
