//! How long a unit has been getting nowhere, and the rank that follows from that.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::gait::MOMENT;
use crate::crowd::{TICKS_PER_SECOND, Unit, unit::Duty};

/// After each spell of so many ticks of being hindered with no progress, a unit changes its tactics.
const SPELL: u16 = 2 * TICKS_PER_SECOND as u16;
/// After so many spells it stops pushing, so that even a hopeless crowd comes to rest. If anything
/// has changed since they began, it tries again after one more.
const SPELLS: u16 = 10;

/// Lower goes first.
pub type Rank = (Class, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// It has to back another unit away, to make way for it.
    Leading,
    Travelling,
    Returning,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Patience {
    /// The fewest steps that its route has had.
    shortest: Option<u32>,
    /// The ticks in which it was hindered since then.
    frustration: u16,
    /// How many of them came last, on end.
    waited: u16,
    /// The share of its last second or so that it lost.
    pub lag: f32,
    /// The world's count of changes when its frustration began.
    seen: u64,
    /// The tick at which it gave up.
    gave_up: Option<u64>,
}

impl Patience {
    /// Notes how far a traveller has to go, and tells whether that is less than ever.
    #[inline]
    pub fn note_progress(&mut self, steps_left: usize) -> bool {
        let is_nearer = (steps_left as u32) < *self.shortest.get_or_insert(steps_left as u32);
        if is_nearer {
            (self.shortest, self.frustration, self.gave_up) = (Some(steps_left as u32), 0, None);
        }
        is_nearer
    }

    #[inline]
    pub fn note_tick(&mut self, is_hindered: bool, swerves: bool, tick: u64, changes: u64) {
        let lag = self.lag + (f32::from(u8::from(is_hindered)) - self.lag) / 20.0;
        self.lag = if lag < 0.01 { 0.0 } else { lag };
        self.waited = if is_hindered { self.waited.saturating_add(1) } else { 0 };
        match self.gave_up {
            Some(then) if changes != self.seen && tick >= then + u64::from(SPELL) => {
                (self.frustration, self.gave_up, self.seen) = (0, None, changes);
            }
            Some(_) => {}
            None if self.frustration >= SPELLS * SPELL => self.gave_up = Some(tick),
            None => {
                self.seen = if self.frustration == 0 { changes } else { self.seen };
                self.frustration += u16::from(is_hindered || swerves);
            }
        }
    }

    /// Changing its mind counts as a lost tick, or two enemies could dodge each other for ever.
    pub fn note_new_way(&mut self) {
        self.frustration += 1;
    }

    /// For a new order. One that is hindered keeps its tactics, or a stream of orders would keep it
    /// from ever changing them.
    pub fn renew(&mut self) {
        let frustration = if self.waited > 0 { self.frustration % (2 * SPELL) } else { 0 };
        *self = Self { frustration, waited: self.waited.min(1), ..Self::default() };
    }

    /// For a unit that has been left in peace at its home. A struggle in which nobody got anywhere
    /// costs it a spell, or two could push each other from their homes by turns for ever.
    pub fn rest(&mut self, changes: u64) {
        let was_futile = self.frustration > 0 && self.seen == changes;
        let frustration =
            (self.frustration + SPELL).min(SPELLS * SPELL - 1) * u16::from(was_futile);
        *self = Self { frustration, seen: changes, ..Self::default() };
    }

    /// Progress on a new path is measured afresh.
    pub fn set_out(&mut self) {
        (self.shortest, self.gave_up) = (None, None);
    }

    pub fn give_up(&mut self, tick: u64, changes: u64) {
        (self.gave_up, self.seen) = (Some(tick), changes);
    }

    pub fn has_given_up(&self) -> bool {
        self.gave_up.is_some()
    }

    /// Whether it has given up, and nothing has changed since.
    pub fn is_resigned(&self, changes: u64) -> bool {
        self.has_given_up() && self.seen == changes
    }

    pub fn is_held_up(&self) -> bool {
        self.waited > MOMENT.into()
    }

    /// For how many whole spells it has got nowhere.
    pub fn spells(&self) -> u16 {
        self.frustration / SPELL
    }

    /// In every other spell it makes straight for its next tile, and pushes whoever is there.
    pub fn insists(&self) -> bool {
        self.spells() % 2 == 1
    }

    /// Whether letting others go first has got it nowhere for too long.
    pub fn is_exhausted(&self) -> bool {
        self.frustration > SPELLS * SPELL / 2
    }
}

impl Unit {
    /// Among travellers it is the least time left, so whoever wins a push goes on winning. One that
    /// gets nowhere draws lots instead, which breaks up knots. Among others it is the longest away.
    pub(super) fn rank(&self, seed: u64) -> Rank {
        let class = match (&self.refuge, self.duty) {
            (Some(refuge), _) => return refuge.rank,
            (None, Duty::Travel) => Class::Travelling,
            (None, _) => return (Class::Returning, (u16::MAX - self.gait.away).into()),
        };
        let spells = self.patience.spells();
        let lot = (FxBuildHasher.hash_one((seed, self.id, spells)) >> 8) as u32;
        let ticks =
            (self.route.len() as f32 * TICKS_PER_SECOND as f32 / self.speed).min(1e6) as u32;
        let ticks = if spells > 0 { (lot >> 4) % (2 * ticks + u32::from(SPELL)) } else { ticks };
        (class, ticks << 4 | lot & 15)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_change_earns_one_more_try() {
        let (mut patience, mut tries) = (Patience::default(), 0);
        patience.give_up(0, 0);
        for tick in 0..u64::from(5 * SPELLS * SPELL) {
            let had_given_up = patience.has_given_up();
            patience.note_tick(true, false, tick, 1);
            if had_given_up && !patience.has_given_up() {
                patience.note_new_way();
                tries += 1;
            }
        }
        assert_eq!((tries, patience.is_resigned(1)), (1, true));
    }

    #[test]
    fn rest_restores_patience_only_if_somebody_got_somewhere() {
        for (progress, gives_up) in [(0, true), (1, false)] {
            let (mut patience, mut changes) = (Patience::default(), 0);
            for _ in 0..SPELLS {
                patience.note_tick(true, false, 0, changes);
                changes += progress;
                patience.rest(changes);
            }
            (0..2).for_each(|_| patience.note_tick(true, false, 0, changes));
            assert_eq!(patience.has_given_up(), gives_up);
        }
    }
}
