//! The model of traffic: which routes cross each tile, who stands on it, and what that will cost.
//!
//! A *toll* is the delay that a step can expect from others, in the units of path cost.

use glam::Vec2;
use rustc_hash::FxHashMap;

use crate::{
    crowd::{
        Team, UnitSpec,
        space::{Footprint, walls},
    },
    grid::{Cost, Direction, Grid, Layout, Size, Tile, WalkMap},
};

/// The toll for each route that shares a tile, for each that crosses it, and for a body's delay: in
/// the open, in a passage, and at the mouth of one. An opposite route counts as two that cross.
const TOLLS: [[f32; 3]; 3] = [[0.18, 0.87, 1.0], [0.45, 2.6, 3.0], [0.45, 15.5, 3.0]];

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
}

impl Traffic {
    pub fn new(grid: &Grid) -> Self {
        let layout = Layout { width: grid.width(), height: grid.height() };
        Self { layout, records: vec![[0; 6]; layout.len()], link_routes: FxHashMap::default() }
    }

    /// Counts `routes` more that enter `tile` in a direction, or else through a link.
    #[inline]
    pub fn count(&mut self, tile: Tile, size: Size, way: Option<Direction>, routes: i16) {
        let Some(way) = way else { return *self.link_routes.entry(tile).or_default() += routes };
        let (inset, [x, y]) = (size.side() / 2, VECTORS[way as usize]);
        self.add(tile.offset(inset, inset), [routes, x * routes, y * routes, 0, 0, 0]);
    }

    /// Adds a presence so many times: 1, or -1 to take it away.
    pub fn mark(&mut self, Presence { first, last, delay, stance }: Presence, times: i16) {
        let (standing, side) = match stance {
            Stance::Moving => (0, 0),
            Stance::Standing(team) => (1, team.0.into()),
            Stance::Firm => (1, FIRM),
        };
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

    /// Whether any route enters `tile`.
    pub fn is_crossed(&self, tile: Tile) -> bool {
        self.records[self.layout.index(tile)][ROUTES] > 0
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
        let is_narrow = walls::is_narrow(map, to);
        let is_mouth = is_narrow && !walls::is_narrow(map, from);
        let [sharing, crossing, passing] = TOLLS[usize::from(is_narrow) + usize::from(is_mouth)];
        let toll = routes as f32 * sharing
            + conflicts as f32 * (crossing / UNIT as f32)
            + f32::from(delay) * passing * (speed / UnitSpec::SPEED);
        let length = if way.is_diagonal() { std::f32::consts::SQRT_2 } else { 1.0 };
        Some(Cost((toll * length) as u32 as u64))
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
