//! Units that walk paths and give way to each other.
//!
//! ```
//! use footwork::crowd::{Crowd, Order, UnitSpec, UnitState};
//! use footwork::grid::{Corners, Grid, Tile};
//!
//! let grid = Grid::from_rows(&["..###..", ".......", "..###.."])?;
//! let (west, east) = (Tile::new(0, 1), Tile::new(6, 1));
//! let mut crowd = Crowd::new(grid, Corners::Never);
//! for (from, to) in [(west, east), (east, west)] {
//!     let unit = crowd.spawn(UnitSpec::at(from))?;
//!     crowd.order(&[unit], Order::Move(to));
//! }
//! while !crowd.is_at_rest() {
//!     crowd.tick();
//! }
//! assert!(crowd.units().all(|unit| unit.state() == UnitState::Arrived));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How it works
//!
//! A unit is a disc with a route. `planning` finds routes: the cheapest path first, and then a way
//! that allows for the traffic. `motion` moves discs along them and settles who goes first, and
//! `space` tells where a disc fits. `docs/crowds.md` has the method on one page.

mod adapter;
mod control;
mod edits;
mod formation;
mod motion;
mod orders;
mod planning;
mod roster;
mod space;
mod spawning;
mod state;
mod table;
mod task;
mod threads;
mod unit;
mod world;

use glam::Vec2;

use crate::grid::{Corners, Grid, Tile};
use edits::Edits;
use motion::Motion;
use planning::{Guide, Planner};
use world::World;

pub use adapter::PathError;
pub use orders::Order;
pub use planning::legs::Waypoint;
pub(crate) use planning::legs::smoothed;
pub use roster::UnitId;
pub use spawning::{SpawnError, UnitSpec};
pub use state::UnitState;
pub use unit::{Team, Unit};

/// The game time that one [`Crowd::tick`] covers.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// How many ticks make a second of game time.
pub const TICKS_PER_SECOND: u32 = 30;

/// A level and the units on it. The same calls in the same order give the same motion, bit for bit.
///
/// A clone goes on exactly as the original would, so it serves as a snapshot for rollback.
#[derive(Clone, Debug)]
pub struct Crowd {
    world: World,
    edits: Edits,
    planner: Planner,
    guide: Guide,
    motion: Motion,
    orders_given: u64,
    /// Room for the members of an order.
    members: Vec<UnitId>,
}

impl Crowd {
    /// The most units in one crowd.
    pub const MAX_UNITS: usize = 50_000;

    /// A level with nobody on it yet, and smoothing on.
    pub fn new(grid: Grid, corners: Corners) -> Self {
        Self {
            world: World::new(grid, corners),
            edits: Edits::new(corners),
            planner: Planner::default(),
            guide: Guide::default(),
            motion: Motion::default(),
            orders_given: 0,
            members: Vec::new(),
        }
    }

    /// Seeds the lots that units draw when they have equal right of way.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.world.seed = seed;
        self
    }

    /// Advances by [`TICK_SECONDS`]. An engine may call the phases itself, in this order.
    pub fn tick(&mut self) {
        self.plan();
        self.begin_walk();
        while self.has_round() {
            self.avoid();
            self.step();
        }
        self.end_walk();
    }

    /// Applies edits, answers path requests and improves routes, within budgets of nodes.
    pub fn plan(&mut self) {
        if self.edits.apply(&mut self.world) {
            self.planner.restart(&mut self.world);
        }
        motion::pursuit::review(&mut self.world);
        self.planner.run(&mut self.world);
        self.guide.run(&mut self.world, self.motion.crowding);
    }

    /// Gives every unit a tick's time to spend in the rounds that follow.
    pub fn begin_walk(&mut self) {
        self.motion.begin(&mut self.world);
    }

    /// Whether a unit has time left in this tick. Fast units need several rounds.
    pub fn has_round(&self) -> bool {
        self.motion.has_round()
    }

    /// The first half of a round: units turn and slow for those they see.
    pub fn avoid(&mut self) {
        self.motion.look(&mut self.world);
    }

    /// The second half of a round: units take their steps, by right of way where those clash.
    pub fn step(&mut self) {
        self.motion.walk(&mut self.world);
    }

    /// Ends the tick: notes who has arrived, and who is held up.
    pub fn end_walk(&mut self) {
        self.motion.end(&mut self.world);
    }

    /// The level as it stands.
    pub fn grid(&self) -> &Grid {
        &self.world.grid
    }

    /// The corner rule.
    pub fn corners(&self) -> Corners {
        self.world.maps.corners()
    }

    /// Whether units walk at any angle, rather than from centre to centre.
    pub fn smoothing(&self) -> bool {
        self.world.smoothing
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u64 {
        self.world.ticks
    }

    /// A unit, unless it has been removed.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.world.units.get(id)
    }

    /// Every unit, by [`UnitId::index`]: in order of spawning, until one is removed.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.world.units.iter()
    }

    /// A unit that would keep another from standing in the middle of `tile`: the nearest, if several.
    pub fn unit_on(&self, tile: Tile) -> Option<UnitId> {
        let (middle, mut nearest) = (space::middle(tile), None::<(f64, UnitId)>);
        self.world.bodies.touching(middle, space::walls::RADIUS as f32, |body| {
            let gap = body.limit(middle, 0.0).gap;
            nearest = nearest.filter(|it| it.0 <= gap).or(Some((gap, body.id)));
        });
        nearest.map(|(_, id)| id)
    }

    /// The sum of the directions in which units mean to enter `tile` soon. Its length is in units.
    pub fn flow(&self, tile: Tile) -> Vec2 {
        if self.grid().contains(tile) { self.world.traffic.flow(tile) } else { Vec2::ZERO }
    }

    /// Where a unit's delay arises: under it or, while it queues, at the head of its queue.
    pub(crate) fn place_of_delay(&self, unit: &Unit) -> Tile {
        unit.route.tile(unit.route.len().min(self.world.bodies[unit.id].queue.place.into()))
    }

    /// Whether nothing will move until there is a new order or edit.
    pub fn is_at_rest(&self) -> bool {
        self.edits.is_quiet() && self.units().all(|unit| unit.is_at_rest(self.world.changes))
    }

    /// A hash of the tick and of every unit's position and state, to compare two runs by.
    pub fn fingerprint(&self) -> u64 {
        // FNV-1a, because saved games hold this value and the standard hasher may change.
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x0100_0000_01b3);
        let words = self.units().flat_map(|unit| {
            [unit.position().x.to_bits(), unit.position().y.to_bits(), unit.state() as u32]
        });
        words.map(u64::from).fold(mix(0xcbf2_9ce4_8422_2325, self.ticks()), mix)
    }
}
