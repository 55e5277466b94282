//! One unit: what it is, what it was told, and how far it has got.

use std::collections::VecDeque;

use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{
    Order, TICK_SECONDS, UnitId, UnitSpec,
    motion::{Gait, Patience, Refuge, Shove},
    planning::{Guidance, Presence, Request, Route},
    space::{Footprint, MapId, Maps, inset, middle, tile_under},
    task::Task,
};
use crate::grid::{Size, TerrainCosts, Tile};

/// A side. Units step aside only for their own team.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Team(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Idle,
    Hold,
    Travel,
    /// It has finished its task, and keeps the place.
    Stay,
}

/// A member of a [`Crowd`](super::Crowd).
#[derive(Clone, Debug)]
#[repr(C, align(64))] // What every tick reads comes first, and shares the cache's lines.
pub struct Unit {
    pub(super) place: DVec2,
    pub(super) previous_place: DVec2,
    pub(super) id: UnitId,
    pub(super) speed: f32,
    pub(super) map: MapId,
    pub(super) size: Size,
    pub(super) team: Team,
    pub(super) duty: Duty,
    pub(super) passes_through: bool,
    /// Whether it stands within the range that it was sent to.
    pub(super) is_in_range: bool,
    /// Whether its task has a range.
    pub(super) is_pursuing: bool,
    /// The ticks for which it is still rooted.
    pub(super) rooted: u32,
    pub(super) route: Route,
    pub(super) gait: Gait,
    pub(super) patience: Patience,
    pub(super) refuge: Option<Box<Refuge>>,
    pub(super) shove: Option<Box<Shove>>,
    pub(super) presence: Option<Presence>,
    pub(super) request: Option<Request>,
    pub(super) guidance: Guidance,
    pub(super) task: Option<Task>,
    pub(super) queued: VecDeque<Task>,
    pub(super) costs: TerrainCosts,
    pub(super) last_search: Option<(Tile, Tile)>,
}

impl Unit {
    /// The length of what every tick reads.
    pub(super) const BUSY_BYTES: usize = std::mem::offset_of!(Self, request);

    pub(super) fn new(id: UnitId, spec: UnitSpec, map: MapId, maps: &Maps) -> Self {
        let UnitSpec { at, size, speed, team, costs, passes_through } = spec;
        let place = middle(at);
        Self {
            place,
            previous_place: place,
            id,
            speed,
            map,
            size,
            team,
            duty: Duty::Idle,
            passes_through,
            is_in_range: false,
            is_pursuing: false,
            rooted: 0,
            route: Route::standing(place, (!passes_through).then_some(size), &maps[map]),
            gait: Gait::default(),
            patience: Patience::default(),
            refuge: None,
            shove: None,
            request: None,
            guidance: Guidance::default(),
            presence: None,
            task: None,
            queued: VecDeque::new(),
            costs,
            last_search: None,
        }
    }

    /// Its id.
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// Its centre, in tiles.
    pub fn position(&self) -> Vec2 {
        self.centre().as_vec2()
    }

    /// Its centre a tick ago, to interpolate from. After a link or a teleport, that is where it came out.
    pub fn previous_position(&self) -> Vec2 {
        (self.previous_place + inset(self.size)).as_vec2()
    }

    /// How it moved in the last tick, in tiles a second. A jump through a link counts as none.
    pub fn velocity(&self) -> Vec2 {
        (self.place - self.previous_place).as_vec2() / TICK_SECONDS
    }

    /// The tile that it is nearest to standing on; for a large unit, the top-left one.
    pub fn tile(&self) -> Tile {
        self.route.at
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

    /// What it is and where it stands, as [`Crowd::spawn`](super::Crowd::spawn) takes that.
    pub fn spec(&self) -> UnitSpec {
        let Self { size, speed, team, costs, passes_through, .. } = *self;
        UnitSpec { at: self.tile(), size, speed, team, costs, passes_through }
    }

    /// Whether it is [rooted](super::Crowd::root).
    pub fn is_rooted(&self) -> bool {
        self.rooted > 0
    }

    /// Whether a [push](super::Crowd::push) is carrying it.
    pub fn is_pushed(&self) -> bool {
        self.shove.is_some()
    }

    /// The tile that it was last sent to, also once it is there. Stop and hold clear it.
    pub fn goal(&self) -> Option<Tile> {
        self.task.map(|task| tile_under(task.goal))
    }

    /// The goals that it will walk to afterwards.
    pub fn queued_goals(&self) -> impl Iterator<Item = Tile> {
        self.queued.iter().map(|task| tile_under(task.goal))
    }

    /// The orders that would give another unit the same job, and the same jobs after it.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let hold = (self.duty == Duty::Hold).then_some(Order::Hold);
        let present = hold.or(self.task.map(|task| task.order(false)));
        present.into_iter().chain(self.queued.iter().map(|task| task.order(true)))
    }

    /// The tile that it waits for a path to. Improving a route that works does not count.
    pub fn awaited_goal(&self) -> Option<Tile> {
        self.request.filter(|request| !request.is_review).map(|request| tile_under(request.to))
    }

    /// Whom it is making way for.
    pub fn yielding_to(&self) -> Option<UnitId> {
        self.refuge.as_ref().map(|refuge| refuge.from).or(self.gait.nudged_by())
    }

    /// The start and end of the last path that it asked for.
    pub fn last_search(&self) -> Option<(Tile, Tile)> {
        self.last_search
    }

    /// Starts afresh on a new order.
    pub(super) fn take_on(&mut self, duty: Duty, task: Option<Task>) {
        (self.duty, self.task, self.is_in_range) = (duty, task, false);
        self.is_pursuing = task.is_some_and(|task| task.range().is_some());
        (self.guidance, self.refuge) = Default::default();
        self.patience.renew();
        (self.gait.nudge, self.gait.turn, self.gait.throttle) = (None, Vec2::X, 1.0);
        self.gait.look_again(true);
    }

    #[inline]
    pub(super) fn centre(&self) -> DVec2 {
        self.place + inset(self.size)
    }

    pub(super) fn footprint_on(&self, tile: Tile) -> Footprint {
        Footprint { tile, size: self.size }
    }

    /// Where it means to stand in the end, and returns to when pushed.
    pub(super) fn home(&self) -> DVec2 {
        self.request.map_or(self.route.end, |request| request.to)
    }

    #[inline]
    pub(super) fn is_home(&self) -> bool {
        self.place == self.route.end && self.route.is_empty()
    }

    /// Whether nobody can move it.
    #[inline]
    pub(super) fn is_firm(&self) -> bool {
        self.duty == Duty::Hold || self.speed == 0.0 || self.is_rooted() || self.is_pushed()
    }

    #[inline]
    pub(super) fn makes_way_for(&self, other: &Self) -> bool {
        self.team == other.team && !self.is_firm()
    }

    pub(super) fn is_at_rest(&self, changes: u64) -> bool {
        let is_done = self.is_home() && self.duty != Duty::Travel && self.queued.is_empty();
        let is_stuck = self.patience.is_resigned(changes) || self.speed == 0.0;
        (is_done || is_stuck)
            && self.place == self.previous_place
            && (self.request, self.yielding_to(), self.is_pushed()) == (None, None, false)
    }
}
