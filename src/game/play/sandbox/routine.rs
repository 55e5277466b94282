//! What the sandbox's crowd does when left to itself.

use std::mem;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    crowd::{Crowd, Order, TICKS_PER_SECOND, Unit, UnitSpec, UnitState},
    grid::{Size, Tile},
    replay::{Command, Recruit, Role, Stage},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Routine {
    /// Each walks to a place of its own nearby, rests, and picks another.
    Wander,
    /// Each walks to the place across the middle of the level; when all are there, back again.
    SwapSides,
    FollowCursor,
    /// All walk to the middle of the level as one group.
    Gather,
    /// They wait for the player's orders.
    Obey,
}

/// Gives orders to the units whose role is [`Role::Extra`].
pub(in crate::game) struct Troupe {
    pub routine: Routine,
    random: Xoshiro256PlusPlus,
    /// The tick at which it last thought about orders.
    last_turn: Option<u64>,
    turns_at_rest: u64,
    /// Where all were last sent together.
    rally: Option<Tile>,
}

/// It thinks this often.
const TURN_TICKS: u64 = 6;
const TURNS_PER_SECOND: u64 = TICKS_PER_SECOND as u64 / TURN_TICKS;
const WANDER_REACH: i32 = 20;

impl Troupe {
    pub(in crate::game) fn new(routine: Routine) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { routine, random, last_turn: None, turns_at_rest: 0, rally: None }
    }

    /// Up to `count` newcomers: in two blocks if they are to swap sides, or else scattered.
    pub(in crate::game) fn recruit(
        &mut self,
        crowd: &mut Crowd,
        count: usize,
        mixed: bool,
    ) -> Vec<Recruit> {
        let middle = middle_of(crowd);
        let mut tiles = crowd.free_tiles_near(middle, Size::ONE, count * 12);
        // Half of the room stays free, or nobody could move.
        let count = count.min(tiles.len() / 2);
        if self.routine == Routine::SwapSides {
            tiles.sort_by_key(|tile| -(tile.x - middle.x).abs());
            tiles.truncate(count * 2);
        }
        tiles.shuffle(&mut self.random);
        self.rally = None;
        tiles[..count].iter().map(|&at| self.recruit_at(at, middle, mixed)).collect()
    }

    fn recruit_at(&mut self, at: Tile, middle: Tile, mixed: bool) -> Recruit {
        let colour = match self.routine {
            Routine::SwapSides => u8::from(at.x >= middle.x),
            _ => self.random.random_range(0..4),
        };
        let mut spec = UnitSpec::at(at);
        if mixed {
            spec.size = Size::new(1 + u8::from(self.random.random_bool(0.06))).unwrap_or_default();
            spec.speed = self.random.random_range(2.5..6.0) / spec.size.side() as f32;
        }
        Recruit { spec, role: Role::Extra(colour) }
    }

    /// Call it as often as you like: it acts a few times a second.
    pub(in crate::game) fn orders(&mut self, stage: &Stage, cursor: Option<Tile>) -> Vec<Command> {
        let turn = stage.crowd.ticks() / TURN_TICKS;
        if self.last_turn.replace(turn) == Some(turn) {
            return Vec::new();
        }
        let extras: Vec<_> = extras(stage).collect();
        let at_rest = !extras.is_empty() && extras.iter().all(|unit| is_resting(unit));
        self.turns_at_rest = if at_rest { self.turns_at_rest + 1 } else { 0 };
        let is_rested = self.turns_at_rest >= TURNS_PER_SECOND;
        let send = |unit: &Unit, goal| Command::Order(vec![unit.id()], Order::Move(goal));
        match self.routine {
            Routine::Wander => {
                let resting = extras.into_iter().filter(|unit| is_resting(unit));
                resting
                    .filter_map(|unit| Some(send(unit, self.whim(&stage.crowd, unit)?)))
                    .collect()
            }
            Routine::SwapSides if is_rested => {
                self.turns_at_rest = 0;
                extras.into_iter().map(|unit| send(unit, opposite(&stage.crowd, unit))).collect()
            }
            Routine::FollowCursor => self.rally_at(cursor, &extras),
            Routine::Gather if is_rested || !at_rest => {
                self.rally_at(Some(middle_of(&stage.crowd)), &extras)
            }
            _ => Vec::new(),
        }
    }

    fn rally_at(&mut self, tile: Option<Tile>, units: &[&Unit]) -> Vec<Command> {
        let new = tile.filter(|_| !units.is_empty() && mem::replace(&mut self.rally, tile) != tile);
        let order =
            |tile| Command::Order(units.iter().map(|unit| unit.id()).collect(), Order::Move(tile));
        new.map(order).into_iter().collect()
    }

    /// Now and then, an open tile near the unit.
    fn whim(&mut self, crowd: &Crowd, unit: &Unit) -> Option<Tile> {
        let mut stray = || self.random.random_range(-WANDER_REACH..=WANDER_REACH);
        let goal = unit.tile().offset(stray(), stray());
        (crowd.grid().terrain(goal).is_open() && self.random.random_bool(0.3)).then_some(goal)
    }
}

pub(super) fn extras(stage: &Stage) -> impl Iterator<Item = &Unit> {
    stage.crowd.units().filter(|unit| matches!(stage.roles.get(&unit.id()), Some(Role::Extra(_))))
}

fn is_resting(unit: &Unit) -> bool {
    use UnitState::{Arrived, Blocked, Idle, Unreachable};
    matches!(unit.state(), Idle | Arrived | Unreachable | Blocked)
}

fn middle_of(crowd: &Crowd) -> Tile {
    Tile::new(crowd.grid().width() / 2, crowd.grid().height() / 2)
}

fn opposite(crowd: &Crowd, unit: &Unit) -> Tile {
    let (from, side) = (unit.tile(), unit.size().side());
    Tile::new(crowd.grid().width() - side - from.x, crowd.grid().height() - side - from.y)
}
