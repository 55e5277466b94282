//! One unit's part in an order.

use glam::{DVec2, Vec2};

use super::{Order, UnitId, space::tile_under};
use crate::grid::Tile;

/// Tells apart the orders that several units shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Group {
    pub number: u64,
    pub members: usize,
}

/// What a unit was sent to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Tile(Tile),
    Point(Vec2),
    /// Anywhere within a distance of a point.
    Around(Vec2, f32),
    /// Anywhere within a distance of a unit.
    Unit(UnitId, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Task {
    pub target: Target,
    pub group: Group,
    /// The place that would put the unit on its target.
    pub goal: DVec2,
    /// The tile nearest to that which it can reach.
    pub nearest: Tile,
    /// Where this unit is to stand, at or around `nearest`.
    pub end: DVec2,
}

impl Task {
    pub fn falls_short(&self) -> bool {
        self.nearest != tile_under(self.goal)
    }

    /// The distance within which it is done, if it has one.
    pub fn range(&self) -> Option<f32> {
        match self.target {
            Target::Tile(_) | Target::Point(_) => None,
            Target::Around(_, within) | Target::Unit(_, within) => Some(within),
        }
    }

    pub fn order(&self, is_queued: bool) -> Order {
        match self.target {
            Target::Tile(tile) if is_queued => Order::Queue(tile),
            Target::Tile(tile) => Order::Move(tile),
            Target::Point(point) if is_queued => Order::QueueTo(point),
            Target::Point(point) => Order::MoveTo(point),
            Target::Around(point, within) => Order::Approach { point, within },
            Target::Unit(target, within) => Order::Follow { target, within },
        }
    }
}
