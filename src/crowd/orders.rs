//! What units can be told.

use serde::{Deserialize, Serialize};

use super::{
    Crowd, UnitId,
    planning::{Delays, Request},
    route::Route,
    unit::Duty,
};
use crate::grid::Tile;

/// What to tell some units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// Walk to a tile, or as near as the level allows. A group settles around it.
    Move(Tile),
    /// The same, after the walks already ordered.
    Queue(Tile),
    /// Stop on the next tile, and idle there.
    Stop,
    /// Stop on the next tile, and move for nobody.
    Hold,
}

/// Tells apart the orders that several units shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Group {
    pub number: u64,
    pub members: usize,
}

/// One unit's part in a move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Errand {
    pub goal: Tile,
    /// The reachable tile nearest to the goal.
    pub nearest: Tile,
    /// This unit's own place, at or around `nearest`.
    pub slot: Tile,
    pub group: Group,
}

impl Errand {
    pub fn falls_short(self) -> bool {
        self.nearest != self.goal
    }
}

impl Crowd {
    /// Gives one order to some units, as a group. Removed units are passed over.
    ///
    /// They set off on the next tick, unless more paths are wanted than fit in its budget.
    pub fn order(&mut self, units: &[UnitId], order: Order) {
        let mut members: Vec<_> =
            units.iter().copied().filter(|&id| self.unit(id).is_some()).collect();
        members.sort_unstable();
        members.dedup();
        self.departures += 1;
        match order {
            Order::Move(goal) => self.send(&members, self.grid.clamp(goal)),
            Order::Queue(goal) => self.send_later(&members, self.grid.clamp(goal)),
            Order::Stop => members.iter().for_each(|&id| self.halt(id, Duty::Idle)),
            Order::Hold => members.iter().for_each(|&id| self.halt(id, Duty::Hold)),
        }
    }

    fn send(&mut self, members: &[UnitId], goal: Tile) {
        members.iter().for_each(|&id| self.units[id].queued.clear());
        if self.is_under_way(members, goal) {
            return;
        }
        for party in self.form_parties(members, goal) {
            party.iter().for_each(|&(id, errand)| self.begin_errand(id, errand));
            self.request_paths(&party);
        }
    }

    fn send_later(&mut self, members: &[UnitId], goal: Tile) {
        if members.iter().all(|&id| self.units[id].duty != Duty::Travel) {
            return self.send(members, goal);
        }
        for (id, errand) in self.form_parties(members, goal).into_iter().flatten() {
            self.units[id].queued.push_back(errand);
        }
    }

    /// Whether these very units are already walking there, so that a second click changes nothing.
    fn is_under_way(&self, members: &[UnitId], goal: Tile) -> bool {
        let group =
            members.first().and_then(|&id| self.units[id].errand).map(|errand| errand.group);
        let units = || members.iter().map(|&id| &self.units[id]);
        group.is_some_and(|group| group.members == members.len())
            && units()
                .all(|unit| unit.goal() == Some(goal) && unit.errand.map(|it| it.group) == group)
            && units().any(|unit| unit.duty == Duty::Travel)
    }

    /// Starts the next queued errand of a unit that has come to the end of its last.
    pub(super) fn take_next_errand(&mut self, id: UnitId) {
        if let Some(errand) = self.units[id].queued.pop_front() {
            self.begin_errand(id, errand);
            self.request_path(id, Request::Order);
        }
    }

    /// The unit keeps to its old route until the new one is ready, so it never pauses.
    pub(super) fn begin_errand(&mut self, id: UnitId, errand: Errand) {
        let unit = &mut self.units[id];
        if unit.duty != Duty::Travel {
            unit.standing.wanting_since = self.ticks;
        }
        (unit.duty, unit.errand, unit.home) = (Duty::Travel, Some(errand), errand.slot);
        unit.delays = Delays::default();
        unit.standing.start_afresh();
    }

    fn halt(&mut self, id: UnitId, duty: Duty) {
        let unit = &self.units[id];
        let (under, onwards) = (unit.tile(), unit.spot().centre() - unit.position);
        if (unit.size.centre_on(under) - unit.position).dot(onwards) >= 0.0 {
            self.try_redirect(id, under);
        }
        let unit = &mut self.units[id];
        (unit.duty, unit.errand, unit.request) = (duty, None, None);
        (unit.home, unit.aim, unit.route) = (unit.claim, unit.claim, Route::default());
        unit.queued.clear();
        unit.delays = Delays::default();
        unit.standing.start_afresh();
    }
}
