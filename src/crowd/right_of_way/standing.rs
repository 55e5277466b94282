//! Where a unit stands with the others: its turn, whom it yields to, and who bars its way.

use super::{Answer, setbacks::Setbacks};
use crate::{
    crowd::{Crowd, Unit, UnitId, unit::Duty},
    grid::Tile,
};

/// How long a unit stays aside after making way, in ticks.
const YIELD_TICKS: u64 = 15;

/// How far a unit has got in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Turn {
    #[default]
    Fresh,
    /// It is part of the chain of units that are asking each other to move.
    Asking,
    /// It could not go on, but may still be asked to step aside.
    Open(Answer),
    Over(Answer),
}

impl Turn {
    pub fn after(answer: Answer) -> Self {
        match answer {
            Answer::Moved | Answer::Soon => Self::Over(Answer::Soon),
            Answer::Defers | Answer::Stuck => Self::Open(answer),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::crowd) struct Yielding {
    pub to: UnitId,
    until: u64,
    /// What it answers meanwhile instead of going on, if it must stay aside.
    pause: Option<Answer>,
}

/// A unit that stands in the only way.
#[derive(Clone, Copy, Debug)]
pub(in crate::crowd) struct Bar {
    pub(super) by: UnitId,
    at: Tile,
    /// False if it would make way, but has no room to.
    is_firm: bool,
    departures: u64,
}

impl Bar {
    /// Whether nobody has left since, so that another search would find the same.
    pub fn is_current(self, departures: u64) -> bool {
        self.departures == departures || !self.is_firm
    }
}

#[derive(Debug, Default)]
pub(in crate::crowd) struct Standing {
    /// The tick since which it has been on its way. The earliest has right of way.
    pub wanting_since: u64,
    pub yielding: Option<Yielding>,
    pub bar: Option<Bar>,
    /// The friend that it is leading out of a passage.
    pub(super) leading: Option<UnitId>,
    /// The friend that has led it out of one, and must get by before it goes back in.
    pub(super) led_by: Option<UnitId>,
    pub(super) setbacks: Setbacks,
    turn: (u64, Turn),
}

impl Standing {
    pub fn start_afresh(&mut self) {
        *self = Self { wanting_since: self.wanting_since, turn: self.turn, ..Self::default() };
    }

    /// Whether it has stopped asking others to move.
    pub(super) fn has_given_up(&self) -> bool {
        self.bar.is_some() || self.is_worn_out()
    }

    pub fn is_worn_out(&self) -> bool {
        self.setbacks.are_too_many()
    }

    /// After a change to the level, shoving may get somewhere again.
    pub fn take_heart(&mut self) {
        self.setbacks = Setbacks::default();
    }

    /// Whether it stood back in the last round, for what may be a long time.
    pub fn is_in_for_a_wait(&self, round: u64) -> bool {
        self.turn.0 + 1 >= round
            && self.turn.1 == Turn::Open(Answer::Defers)
            && self.yielding.is_none()
    }

    pub(super) fn pause(&self, tick: u64) -> Option<Answer> {
        self.yielding.filter(|yielding| tick < yielding.until)?.pause
    }
}

impl Unit {
    pub(super) fn makes_way_for(&self, other: &Self) -> bool {
        self.team == other.team && self.duty != Duty::Hold
    }

    /// Whether `other` has to go around this unit, since it neither makes way nor is passing by.
    pub(in crate::crowd) fn obstructs(&self, other: &Self) -> bool {
        !self.makes_way_for(other) && (self.route.is_empty() || self.delays.is_held_up())
    }
}

impl Crowd {
    pub(super) fn turn(&self, id: UnitId) -> Turn {
        let (round, turn) = self.units[id].standing.turn;
        if round == self.rounds { turn } else { Turn::Fresh }
    }

    pub(super) fn set_turn(&mut self, id: UnitId, turn: Turn) {
        self.units[id].standing.turn = (self.rounds, turn);
    }

    pub(super) fn note_yield(&mut self, id: UnitId, to: UnitId, pause: Option<Answer>) {
        self.units[id].standing.yielding =
            Some(Yielding { to, until: self.ticks + YIELD_TICKS, pause });
    }

    /// Ends what has run its time, and lifts a bar whose unit has gone.
    pub(in crate::crowd) fn review_standing(&mut self, id: UnitId) {
        if self.units[id].duty == Duty::Idle && self.units[id].delays.is_stalled() {
            self.units[id].stay_here();
        }
        let unit = &self.units[id];
        let stands = |bar: &Bar| {
            self.unit(bar.by)
                .is_some_and(|by| by.claim == bar.at && by.makes_way_for(unit) != bar.is_firm)
        };
        let bar = unit.standing.bar.filter(|bar| stands(bar) && !unit.route.is_empty());
        // A slow unit's time aside starts when it gets there.
        let is_on_the_way = unit.is_busy();
        let is_home = unit.is_settled();
        let standing = &mut self.units[id].standing;
        standing.bar = bar;
        if is_home {
            standing.setbacks.forget_if_calm(self.ticks);
        }
        standing.yielding.take_if(|yielding| {
            yielding.until += u64::from(is_on_the_way && yielding.pause.is_some());
            self.ticks >= yielding.until
        });
    }

    pub(in crate::crowd) fn bar_by(&self, unit: &Unit, by: UnitId) -> Bar {
        let other = &self.units[by];
        Bar {
            by,
            at: other.claim,
            is_firm: !other.makes_way_for(unit),
            departures: self.departures,
        }
    }

    /// Who keeps `unit` from standing on `tile` for the time being.
    pub(in crate::crowd) fn obstacle_on(&self, unit: &Unit, tile: Tile) -> Option<UnitId> {
        self.claims
            .others_on(unit.spot_on(tile), unit.id)
            .find(|&other| self.units[other].obstructs(unit))
    }

    /// The first obstacle on the next `reach` tiles of a unit's route.
    pub(in crate::crowd) fn obstacle_ahead(&self, unit: &Unit, reach: usize) -> Option<UnitId> {
        unit.route.ahead().take(reach).find_map(|tile| self.obstacle_on(unit, tile))
    }
}
