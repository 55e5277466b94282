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
//! A unit has a *claim* and a *body*. The claim is the tile it stands on or is about to reach, and
//! no two claims overlap. Just before the body gets there, the unit asks for the next tile of its
//! route, and `right_of_way` settles who gets which: a puzzle on tiles, with no geometry in it.
//!
//! The body is a disc. It heads for the farthest tile of the route that it can see, at any angle,
//! but always keeps a clear straight *stride* to its claim to fall back on. `bodies` ranks strides
//! that cross, so that discs neither touch nor wait for each other in a ring.

mod adapter;
mod bodies;
mod claims;
mod edits;
mod flood;
mod formation;
mod line;
mod orders;
mod planning;
mod rejoin;
mod right_of_way;
mod roster;
mod route;
mod spawning;
mod unit;
mod walking;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::grid::{Corners, Grid, Tile};
use bodies::Bodies;
use claims::Claims;
use edits::Edits;
use planning::{Finders, Planner};
use roster::Roster;

pub use adapter::PathError;
pub use orders::Order;
pub use roster::UnitId;
pub use route::Waypoint;
pub(crate) use route::smoothed;
pub use spawning::{SpawnError, UnitSpec};
pub use unit::{Team, Unit, UnitState};

/// The game time that one [`Crowd::tick`] covers.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// How many ticks make a second of game time.
pub const TICKS_PER_SECOND: u32 = 30;

/// A level and the units on it. The same calls in the same order give the same motion, bit for bit.
pub struct Crowd {
    grid: Grid,
    smoothing: bool,
    finders: Finders,
    units: Roster,
    claims: Claims,
    bodies: Bodies,
    planner: Planner,
    edits: Edits,
    /// Breaks ties between equally good ways to step aside.
    rng: Xoshiro256PlusPlus,
    /// The units that have time left in this tick.
    walkers: Vec<UnitId>,
    /// The searches' answers that have not been taken, if they are kept.
    answers: Option<Vec<(UnitId, Vec<Tile>)>>,
    ticks: u64,
    /// Counts the rounds of right of way; fast units need several in a tick.
    rounds: u64,
    /// Counts the times that a standing unit may have left, and so opened a way for others.
    departures: u64,
}

impl Crowd {
    /// The most units in one crowd.
    pub const MAX_UNITS: usize = 50_000;

    /// A level with nobody on it yet, and smoothing on.
    pub fn new(grid: Grid, corners: Corners) -> Self {
        Self {
            smoothing: true,
            finders: Finders::new(corners),
            units: Roster::default(),
            claims: Claims::new(&grid),
            bodies: Bodies::new(&grid),
            planner: Planner::default(),
            edits: Edits::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
            walkers: Vec::new(),
            answers: None,
            ticks: 0,
            rounds: 0,
            departures: 0,
            grid,
        }
    }

    /// Seeds the choice between equally good ways to step aside.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), ..self }
    }

    /// Advances by [`TICK_SECONDS`]. An engine may call the phases itself, in this order.
    pub fn tick(&mut self) {
        self.plan();
        self.walk();
    }

    /// Applies edits, and answers path requests within a budget of nodes.
    pub fn plan(&mut self) {
        self.apply_edits();
        self.answer_groups();
        self.answer_requests();
        self.answer_detours();
    }

    /// All of a tick that follows [`plan`](Self::plan).
    pub fn walk(&mut self) {
        self.begin_walk();
        while self.has_round() {
            self.avoid();
            self.step();
        }
        self.end_walk();
    }

    /// Whether a unit has time left in this tick. Fast units need several rounds.
    pub fn has_round(&self) -> bool {
        !self.walkers.is_empty()
    }

    /// The first half of a round: settles who may take which step.
    pub fn avoid(&mut self) {
        let mut walkers = std::mem::take(&mut self.walkers);
        walkers.retain(|&id| self.unit(id).is_some());
        self.grant_steps(&walkers);
        self.walkers = walkers;
    }

    /// The second half of a round: moves bodies along the steps that they were granted.
    pub fn step(&mut self) {
        let mut walkers = std::mem::take(&mut self.walkers);
        self.bodies.sort(&mut walkers);
        walkers.retain(|&id| self.unit(id).is_some() && self.move_body(id));
        self.walkers = walkers;
    }

    /// The level as it stands.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The corner rule.
    pub fn corners(&self) -> Corners {
        self.finders.corners()
    }

    /// Whether units walk at any angle, rather than from centre to centre.
    pub fn smoothing(&self) -> bool {
        self.smoothing
    }

    /// How many ticks have passed.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// A unit, unless it has been removed.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.get(id)
    }

    /// Every unit, by [`UnitId::index`]: in order of spawning, until one is removed.
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter()
    }

    /// The unit that stands on `tile` or is about to reach it.
    pub fn unit_on(&self, tile: Tile) -> Option<UnitId> {
        self.claims.owner(tile)
    }

    /// Whether nothing will move until there is a new order or edit.
    pub fn is_at_rest(&self) -> bool {
        self.edits.is_quiet() && self.units().all(|unit| unit.is_at_rest(self.departures))
    }

    /// A hash of the tick and of every unit's position and state, to compare two runs by.
    pub fn fingerprint(&self) -> u64 {
        // FNV-1a, because saved games hold this value and the standard hasher may change.
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x0100_0000_01b3);
        let words = self.units().flat_map(|unit| {
            [unit.position.x.to_bits(), unit.position.y.to_bits(), unit.state() as u32]
        });
        words.map(u64::from).fold(mix(0xcbf2_9ce4_8422_2325, self.ticks), mix)
    }
}
