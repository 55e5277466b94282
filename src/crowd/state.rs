//! What a unit is doing, as its owner sees it.

use serde::{Deserialize, Serialize};

use super::{Unit, unit::Duty};

/// What a unit is doing, or why it stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// It stands at its goal or beside those who do, or within range of what it follows.
    Arrived,
    /// The level has no way to its goal, and it stands as near as it can get.
    Unreachable,
}

impl Unit {
    /// What it is doing, or why it stands still.
    pub fn state(&self) -> UnitState {
        let is_still = self.place == self.previous_place;
        let is_shut_in = self.patience.has_given_up() || self.guidance.is_sealed;
        let falls_short = || self.task.is_some_and(|it| it.falls_short() && !self.is_in_range);
        match self.duty {
            Duty::Hold => UnitState::Holding,
            _ if self.yielding_to().is_some() => UnitState::Yielding,
            _ if self.awaited_goal().is_some() && self.route.is_empty() => UnitState::Planning,
            Duty::Idle if self.is_home() => UnitState::Idle,
            Duty::Stay if self.is_home() && falls_short() => UnitState::Unreachable,
            Duty::Stay if self.is_home() && self.is_pursuing && !self.is_in_range => {
                UnitState::Blocked
            }
            Duty::Stay if self.is_home() => UnitState::Arrived,
            _ if is_shut_in && is_still => UnitState::Blocked,
            _ if is_still && (self.patience.is_held_up() || self.is_firm()) => UnitState::Waiting,
            _ => UnitState::Walking,
        }
    }
}
