//! What units can be told.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Crowd, UnitId, formation,
    task::{Group, Target},
    unit::Duty,
};
use crate::grid::Tile;

/// What to tell some units. Points and distances are in tiles, and are those of a unit's centre.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// Walk to the middle of a tile, or as near as the level allows. A group settles around it.
    Move(Tile),
    /// The same, after the walks already ordered.
    Queue(Tile),
    /// Walk to a point, or the nearest one that is clear of walls and of units that stay there.
    MoveTo(Vec2),
    /// The same, after the walks already ordered.
    QueueTo(Vec2),
    /// Keep within a distance of a unit, and stand still while that holds. If it is removed, stop.
    Follow {
        /// Whom to follow.
        target: UnitId,
        /// From centre to centre. Touching is always near enough.
        within: f32,
    },
    /// Get within a distance of a point, which may be in a wall.
    Approach {
        /// What to get near to.
        point: Vec2,
        /// How near.
        within: f32,
    },
    /// Stop at once, and idle there.
    Stop,
    /// Stop at once, and move for nobody.
    Hold,
}

impl Crowd {
    /// Gives one order to some units, as a group. Removed units are passed over, and so is an order
    /// with a number that is not finite.
    ///
    /// They set off on the next tick, unless more paths are wanted than fit in its budget.
    pub fn order(&mut self, units: &[UnitId], order: Order) {
        let mut members = std::mem::take(&mut self.members);
        members.clear();
        members.extend(units.iter().filter(|&&id| self.unit(id).is_some()));
        members.sort_unstable();
        members.dedup();
        match order {
            Order::Move(tile) | Order::Queue(tile) => {
                let target = Target::Tile(self.world.grid.clamp(tile));
                self.send(&members, target, matches!(order, Order::Queue(_)));
            }
            Order::MoveTo(point) | Order::QueueTo(point) if point.is_finite() => {
                self.send(&members, Target::Point(point), matches!(order, Order::QueueTo(_)));
            }
            Order::Approach { point, within } if point.is_finite() && within.is_finite() => {
                self.send(&members, Target::Around(point, within), false);
            }
            Order::Follow { target, within } if within.is_finite() => {
                members.retain(|&id| id != target);
                self.send(&members, Target::Unit(target, within), false);
            }
            Order::Stop => members.iter().for_each(|&id| self.world.halt(id, Duty::Idle)),
            Order::Hold => members.iter().for_each(|&id| self.world.halt(id, Duty::Hold)),
            _ => {}
        }
        self.members = members;
    }

    fn send(&mut self, members: &[UnitId], target: Target, is_queued: bool) {
        let is_queued =
            is_queued && members.iter().any(|&id| self.world.units[id].duty == Duty::Travel);
        if !is_queued {
            members.iter().for_each(|&id| self.world.units[id].queued.clear());
            if self.is_under_way(members, target) {
                return;
            }
        }
        let group = self.new_group(members.len());
        formation::share_out(&mut self.world, members, target, group, |world, id, task| {
            if is_queued {
                world.units[id].queued.push_back(task);
                world.units[id].gait.wake();
            } else {
                world.begin_task(id, task);
            }
        });
    }

    pub(super) fn new_group(&mut self, members: usize) -> Group {
        self.orders_given += 1;
        Group { number: self.orders_given, members }
    }

    /// Whether these very units are already on their way there, so that a second click changes nothing.
    fn is_under_way(&self, members: &[UnitId], target: Target) -> bool {
        let units = || members.iter().map(|&id| &self.world.units[id]);
        let group = units().next().and_then(|unit| unit.task).map(|task| task.group);
        let is_same = |task: super::task::Task| task.target == target && Some(task.group) == group;
        group.is_some_and(|group| group.members == members.len())
            && units().all(|unit| unit.task.is_some_and(is_same) && !unit.route.is_written)
            && units().any(|unit| unit.duty == Duty::Travel || unit.is_pursuing)
    }
}
