//! The queue of units that want a path.

use std::collections::VecDeque;

use glam::DVec2;

use crate::crowd::{Unit, UnitId};

/// A unit's wish for a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub to: DVec2,
    /// Whether its route still works, and it only asks if there is a better one.
    pub is_review: bool,
}

/// Those who wait for a path go before those who only review theirs.
#[derive(Clone, Debug, Default)]
pub struct Requests {
    urgent: VecDeque<UnitId>,
    reviews: VecDeque<UnitId>,
}

impl Requests {
    /// The unit keeps to its old route until the new one is ready, so it never pauses.
    pub fn ask(&mut self, unit: &mut Unit, to: DVec2) {
        if unit.request.replace(Request { to, is_review: false }).is_none_or(|it| it.is_review) {
            self.urgent.push_back(unit.id);
        }
    }

    pub fn review(&mut self, unit: &mut Unit) {
        if unit.request.is_none() {
            unit.request = Some(Request { to: unit.route.end, is_review: true });
            self.reviews.push_back(unit.id);
        }
    }

    /// The next in line, who may have stopped waiting since.
    pub fn next(&mut self) -> Option<UnitId> {
        self.urgent.pop_front().or_else(|| self.reviews.pop_front())
    }

    pub fn put_first(&mut self, id: UnitId) {
        self.urgent.push_front(id);
    }
}
