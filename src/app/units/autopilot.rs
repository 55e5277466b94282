//! What a crowd does when left to itself: in the sandbox, and behind the menu.

use std::mem;

use bevy::prelude::*;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::app::input::Pointer;
use crate::crowd::{Crowd, Order, TICKS_PER_SECOND, Unit, UnitId, UnitSpec, UnitState};
use crate::game::{Ground, WalkOrder, WalkSystems, WalkUnit};
use crate::grid::{Size, Tile};
use crate::replay::{Recruit, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, direct.in_set(WalkSystems::Click));
}

/// Marks the units that the [`Autopilot`] directs, unless they are told to hold.
#[derive(Component)]
pub(crate) struct Extra;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Routine {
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

#[derive(Resource)]
pub(crate) struct Autopilot {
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

impl Autopilot {
    pub(crate) fn new(routine: Routine) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { routine, random, last_turn: None, turns_at_rest: 0, rally: None }
    }

    /// Up to `count` newcomers `like` this: in two blocks if they are to swap sides, or else scattered.
    pub(crate) fn recruit(
        &mut self,
        crowd: &mut Crowd,
        count: usize,
        like: UnitSpec,
        mixed: bool,
    ) -> Vec<Recruit> {
        let middle = middle_of(crowd);
        let taken: usize = crowd.units().map(|unit| area(unit.size())).sum();
        let mut tiles = crowd.free_tiles_for(UnitSpec { at: middle, ..like }, count * 12 + taken);
        // Half of the room stays free, or nobody could move.
        let mut room = (tiles.len() * area(like.size)).saturating_sub(taken) / 2;
        let count = count.min(room / area(like.size));
        if self.routine == Routine::SwapSides {
            tiles.sort_by_key(|tile| -(tile.x - middle.x).abs());
            tiles.truncate(count * 2);
        }
        tiles.shuffle(&mut self.random);
        self.rally = None;
        let recruits = tiles[..count]
            .iter()
            .map(|&at| self.recruit_as(UnitSpec { at, ..like }, middle, mixed));
        recruits
            .filter(|recruit| {
                room.checked_sub(area(recruit.spec.size)).map(|left| room = left).is_some()
            })
            .collect()
    }

    fn recruit_as(&mut self, mut spec: UnitSpec, middle: Tile, mixed: bool) -> Recruit {
        let colour = match self.routine {
            Routine::SwapSides => u8::from(spec.at.x >= middle.x),
            _ => self.random.random_range(0..4),
        };

        if mixed {
            let growth = 1 + u8::from(self.random.random_bool(0.06));
            spec.size = Size::new(spec.size.side() as u8 * growth).unwrap_or(spec.size);
            spec.speed *= self.random.random_range(0.6..1.5) / f32::from(growth);
        }
        Recruit { spec, role: Role::Extra(colour) }
    }

    /// Each order with its units.
    fn orders(
        &mut self,
        crowd: &Crowd,
        extras: &[&Unit],
        cursor: Option<Tile>,
    ) -> Vec<(Vec<UnitId>, Tile)> {
        let at_rest = !extras.is_empty() && extras.iter().all(|unit| is_resting(unit));
        self.turns_at_rest = if at_rest { self.turns_at_rest + 1 } else { 0 };
        let is_rested = self.turns_at_rest >= TURNS_PER_SECOND;
        let rally = match self.routine {
            Routine::Wander => {
                let resting = extras.iter().filter(|unit| is_resting(unit));
                return resting
                    .filter_map(|unit| Some((vec![unit.id()], self.stray(crowd, unit)?)))
                    .collect();
            }
            Routine::SwapSides if is_rested => {
                self.turns_at_rest = 0;
                return extras
                    .iter()
                    .map(|unit| (vec![unit.id()], opposite(crowd, unit)))
                    .collect();
            }
            Routine::FollowCursor => cursor,
            Routine::Gather if is_rested || !at_rest => Some(middle_of(crowd)),
            _ => None,
        };
        let new =
            rally.filter(|_| !extras.is_empty() && mem::replace(&mut self.rally, rally) != rally);
        new.map(|goal| (extras.iter().map(|unit| unit.id()).collect(), goal)).into_iter().collect()
    }

    /// Now and then, a tile near the unit that is open to it.
    fn stray(&mut self, crowd: &Crowd, unit: &Unit) -> Option<Tile> {
        let mut stray = || self.random.random_range(-WANDER_REACH..=WANDER_REACH);
        let goal = unit.tile().offset(stray(), stray());
        (unit.spec().costs.at(crowd.grid(), goal).is_some() && self.random.random_bool(0.3))
            .then_some(goal)
    }
}

fn direct(
    (mut autopilot, ground, pointer): (If<ResMut<Autopilot>>, If<Res<Ground>>, Res<Pointer>),
    extras: Query<&WalkUnit, With<Extra>>,
    mut orders: MessageWriter<WalkOrder>,
) {
    let (crowd, turn) = (ground.crowd(), ground.crowd().ticks() / TURN_TICKS);
    if autopilot.last_turn.replace(turn) == Some(turn) {
        return;
    }
    let extras = extras.iter().filter_map(|unit| crowd.unit(**unit));
    let extras: Vec<_> = extras.filter(|unit| unit.state() != UnitState::Holding).collect();
    for (units, goal) in autopilot.orders(crowd, &extras, pointer.tile()) {
        let walkers = units.into_iter().filter_map(|unit| ground.walker_of(unit)).collect();
        orders.write(WalkOrder { walkers, order: Order::Move(goal) });
    }
}

fn area(size: Size) -> usize {
    size.side().pow(2) as usize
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
