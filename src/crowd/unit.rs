//! One unit: what it is, what it was told, and how far it has got.

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Order, TICK_SECONDS, UnitId, UnitSpec,
    claims::Spot,
    orders::Errand,
    planning::{Delays, Request},
    right_of_way::Standing,
    route::Route,
};
use crate::grid::{Size, Tile};

/// A side. Units step aside only for their own team.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Team(pub u8);

/// What a unit is doing, or why it stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum UnitState {
    /// It has no order. It steps aside for friends, and then returns.
    Idle,
    /// It was told to hold, and moves for nobody.
    Holding,
    /// It waits for its path.
    Planning,
    /// It is on its way.
    Walking,
    /// It queues behind other units.
    Waiting,
    /// It is making way for a friend.
    Yielding,
    /// A unit that cannot make way stands in the only way. It goes on when that changes.
    Blocked,
    /// It stands at its goal, or beside those who do.
    Arrived,
    /// The level has no way to its goal, and it stands as near as it can get.
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Idle,
    Hold,
    Travel,
    /// It has finished its errand, and keeps the place.
    Stay,
}

/// A member of a [`Crowd`](super::Crowd).
#[derive(Debug)]
pub struct Unit {
    pub(super) id: UnitId,
    pub(super) size: Size,
    pub(super) speed: f32,
    pub(super) team: Team,

    pub(super) duty: Duty,
    pub(super) errand: Option<Errand>,
    pub(super) queued: VecDeque<Errand>,
    /// Where it means to stand in the end, and returns to when pushed.
    pub(super) home: Tile,
    pub(super) request: Option<Request>,
    pub(super) last_search: Option<(Tile, Tile)>,
    pub(super) route: Route,
    pub(super) delays: Delays,
    pub(super) standing: Standing,

    pub(super) claim: Tile,
    /// Where its body is bound: the claim, or the claim before while others are in the way.
    pub(super) stride_end: Tile,
    /// The tile that its body heads for while the stride stays clear.
    pub(super) aim: Tile,
    pub(super) position: Vec2,
    pub(super) previous_position: Vec2,
    /// Seconds of this tick that it has not used.
    pub(super) time_left: f32,
    /// Seconds spent on the link at its feet.
    pub(super) link_time: f32,
    /// Whether its claim is at the far end of a link, and its body is not.
    pub(super) is_jumping: bool,
}

impl Unit {
    pub(super) fn new(id: UnitId, spec: UnitSpec) -> Self {
        let UnitSpec { at, size, speed, team } = spec;
        Self {
            id,
            size,
            speed,
            team,
            duty: Duty::Idle,
            errand: None,
            queued: VecDeque::new(),
            home: at,
            request: None,
            last_search: None,
            route: Route::default(),
            delays: Delays::default(),
            standing: Standing::default(),
            claim: at,
            stride_end: at,
            aim: at,
            position: size.centre_on(at),
            previous_position: size.centre_on(at),
            time_left: 0.0,
            link_time: 0.0,
            is_jumping: false,
        }
    }

    /// Its id.
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// Its centre, in tiles.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Its centre a tick ago, to interpolate from. After a link, that is the link's far end.
    pub fn previous_position(&self) -> Vec2 {
        self.previous_position
    }

    /// How it moved in the last tick, in tiles a second. A jump through a link counts as none.
    pub fn velocity(&self) -> Vec2 {
        (self.position - self.previous_position) / TICK_SECONDS
    }

    /// The tile that it is nearest to standing on; for a large unit, the top-left one.
    pub fn tile(&self) -> Tile {
        self.size.tile_at(self.position)
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Tiles per second on plain ground.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// Its team.
    pub fn team(&self) -> Team {
        self.team
    }

    /// The tile that it was last sent to, also once it is there. Stop and hold clear it.
    pub fn goal(&self) -> Option<Tile> {
        self.errand.map(|errand| errand.goal)
    }

    /// The goals that it will walk to afterwards.
    pub fn queued_goals(&self) -> impl Iterator<Item = Tile> {
        self.queued.iter().map(|errand| errand.goal)
    }

    /// The orders that would give another unit the same job, and the same jobs after it.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let hold = (self.duty == Duty::Hold).then_some(Order::Hold);
        let present = hold.or(self.goal().map(Order::Move));
        present.into_iter().chain(self.queued_goals().map(Order::Queue))
    }

    /// The tile that it waits for a path to. Improving a route that works does not count.
    pub fn awaited_goal(&self) -> Option<Tile> {
        self.request.filter(|&request| request != Request::Review).map(|_| self.home)
    }

    /// Whom it has just made way for.
    pub fn yielding_to(&self) -> Option<UnitId> {
        self.standing.yielding.map(|yielding| yielding.to)
    }

    /// The start and end of the last path that it asked for.
    pub fn last_search(&self) -> Option<(Tile, Tile)> {
        self.last_search
    }

    /// What it is doing, or why it stands still.
    pub fn state(&self) -> UnitState {
        let is_still = self.position == self.previous_position;
        let is_shut_in = self.standing.bar.is_some() || self.delays.is_stalled();
        match self.duty {
            Duty::Hold => UnitState::Holding,
            _ if self.standing.yielding.is_some() => UnitState::Yielding,
            _ if self.request.is_some() && self.route.is_empty() => UnitState::Planning,
            _ if is_shut_in && is_still => UnitState::Blocked,
            _ if self.delays.is_held_up() && is_still => UnitState::Waiting,
            _ if !self.route.is_empty() || !self.is_on_claim() => UnitState::Walking,
            Duty::Travel => UnitState::Walking,
            Duty::Idle => UnitState::Idle,
            Duty::Stay if self.errand.is_some_and(Errand::falls_short) => UnitState::Unreachable,
            Duty::Stay => UnitState::Arrived,
        }
    }

    pub(super) fn spot(&self) -> Spot {
        self.spot_on(self.claim)
    }

    pub(super) fn spot_on(&self, tile: Tile) -> Spot {
        Spot { tile, size: self.size }
    }

    /// A point of its own, moved to where [`line`](super::line) has it.
    pub(super) fn on_walk_map(&self, point: Vec2) -> Vec2 {
        point - (self.size.side() - 1) as f32 / 2.0
    }

    /// From its claim to the next tile of its route; zero without one.
    pub(super) fn heading(&self) -> Vec2 {
        self.route.next().map_or(Vec2::ZERO, |next| next.centre() - self.claim.centre())
    }

    pub(super) fn is_on_claim(&self) -> bool {
        self.position == self.spot().centre()
    }

    /// Whether it has claimed the place where it means to stay.
    pub(super) fn is_settled(&self) -> bool {
        self.route.is_empty() && self.request.is_none() && self.queued.is_empty()
    }

    pub(super) fn is_at_rest(&self, departures: u64) -> bool {
        let is_done = self.is_settled() && self.duty != Duty::Travel;
        let is_barred = self.request.is_none()
            && self.standing.bar.map_or(self.delays.is_stalled(), |bar| bar.is_current(departures));
        let is_still = self.is_on_claim() && self.position == self.previous_position;
        (is_done || is_barred) && is_still && self.standing.yielding.is_none()
    }
}
