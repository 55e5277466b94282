//! Keeps units from fighting over where to stand.

use std::mem;

use crate::{
    crowd::{Crowd, Unit, UnitId, flood, route::Route, unit::Duty},
    grid::{Cost, Tile},
};

/// How many of the free places nearest to a taken one a unit chooses among.
const CANDIDATES: usize = 6;
/// How many tiles are looked at for them.
const FARTHEST: usize = 4_000;
/// Ticks for which a unit that has arrived waits to get its old place back from one of its group.
const RESIGNATION: u32 = 45;

impl Crowd {
    /// Gives a unit another home if the friend on its `next` tile shows that it should have one.
    pub(super) fn share_out_homes(&mut self, id: UnitId, next: Tile) -> bool {
        let unit = &self.units[id];
        let Some(owner) = self.claims.others_on(unit.spot_on(next), id).next() else {
            return false;
        };
        let owner = &self.units[owner];
        if unit.rests_with(owner) && unit.request.is_none() && unit.delays.waited > RESIGNATION {
            self.units[id].stay_here();
            return true;
        }
        if !owner.is_settled() || unit.request.is_some() {
            return false;
        }
        if self.is_home_taken(unit) {
            self.move_home(id);
            return true;
        }
        let trades = can_trade_places(unit, owner) && owner.claim == next && next != unit.home;
        if trades {
            self.trade_places(id, owner.id);
        }
        trades
    }

    /// The one who is there walks on to the far place, and the one who arrives takes the near one.
    fn trade_places(&mut self, id: UnitId, other_id: UnitId) {
        let near = self.units[other_id].claim;
        let unit = &mut self.units[id];
        let mut route = mem::replace(&mut unit.route, Route::new(vec![near]));
        route.skip(1);
        let (far, since) = (mem::replace(&mut unit.home, near), unit.standing.wanting_since);
        // Setbacks go with the route, or trading back and forth would wipe them out for ever.
        let (duty, setbacks) = (unit.duty, mem::take(&mut unit.standing.setbacks));
        let other = &mut self.units[other_id];
        (other.route, other.home, other.duty) = (route, far, duty);
        other.standing.wanting_since = since;
        other.standing.start_afresh();
        other.standing.setbacks = setbacks;
    }

    fn is_home_taken(&self, unit: &Unit) -> bool {
        let mut owners =
            self.claims.others_on(unit.spot_on(unit.home), unit.id).map(|id| &self.units[id]);
        owners.any(|owner| match owner.duty {
            _ if !owner.is_settled() => false,
            // Alone, it waits for the very tile that it was sent to.
            _ if !owner.makes_way_for(unit) => {
                unit.duty != Duty::Travel || unit.errand.is_some_and(|it| it.group.members > 1)
            }
            Duty::Idle => unit.duty != Duty::Travel,
            _ => true,
        })
    }

    fn move_home(&mut self, id: UnitId) {
        let unit = &self.units[id];
        let map = self.finders.map(unit.size);
        let nearby = flood::nearest_first(map, unit.home, |tile| {
            self.obstacle_on(unit, tile).is_none() || tile == unit.home
        });
        let free = nearby.take(FARTHEST).filter(|&tile| self.is_free(unit, tile)).take(CANDIDATES);
        let home = free.min_by_key(|&tile| Cost::octile(unit.claim, tile)).unwrap_or(unit.claim);
        self.units[id].home = home;
        self.lose_route(id);
    }
}

impl Unit {
    pub(super) fn is_in_group_with(&self, other: &Self) -> bool {
        self.errand.zip(other.errand).is_some_and(|(own, others)| own.group == others.group)
    }

    /// Whether both have arrived with one group. Any place in it will do, so neither shoves for one.
    pub(super) fn rests_with(&self, other: &Self) -> bool {
        self.duty == Duty::Stay && other.duty == Duty::Stay && can_trade_places(self, other)
    }

    /// Gives up going back to its home.
    pub(super) fn stay_here(&mut self) {
        (self.home, self.route) = (self.claim, Route::default());
    }
}

fn can_trade_places(unit: &Unit, other: &Unit) -> bool {
    unit.is_in_group_with(other) && unit.size == other.size && other.makes_way_for(unit)
}
