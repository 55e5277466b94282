//! Breaks up shoving that leads nowhere.
//!
//! Fixed preferences can send a few units round in a cycle for ever. So a unit that keeps shoving or
//! being shoved without getting nearer chooses ever more at random, and loses its right of way.
//! In the end it stops shoving, so that even a hopeless crowd comes to rest.

use crate::crowd::{Crowd, TICKS_PER_SECOND, UnitId};

/// A unit that has stood at home for this many ticks starts with a clean slate.
const CALM: u64 = 3 * TICKS_PER_SECOND as u64;
/// Shoves that are taken in stride, and how much chance each further one adds to a price.
const TOLERATED: u32 = 8;
const WHIM: u32 = 4;
/// After so many more, it goes to the back of the queue.
const DEMOTING: u32 = 24;
/// After so many, minutes' worth, it only takes steps that are free.
const HOPELESS: u32 = 400;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Setbacks {
    /// Shoves given and taken, and obstacles met, since its route was at its shortest.
    count: u32,
    shortest_route: Option<usize>,
    last_at: u64,
}

impl Setbacks {
    /// Notes how many tiles of its route are left.
    pub fn note_left(&mut self, tiles: usize) {
        if self.shortest_route.is_none_or(|shortest| tiles < shortest) {
            (self.shortest_route, self.count) = (Some(tiles), 0);
        }
    }

    pub fn forget_if_calm(&mut self, tick: u64) {
        if tick > self.last_at + CALM {
            self.count = 0;
        }
    }

    pub fn are_too_many(self) -> bool {
        self.count >= HOPELESS
    }

    /// How far chance may move the price of a step aside.
    pub fn whim(self) -> u32 {
        (WHIM + self.count.saturating_sub(TOLERATED) * WHIM).min(255)
    }
}

impl Crowd {
    pub(in crate::crowd) fn note_setback(&mut self, id: UnitId) {
        let standing = &mut self.units[id].standing;
        standing.setbacks.count += 1;
        standing.setbacks.last_at = self.ticks;
        if standing.setbacks.count.is_multiple_of(DEMOTING) {
            standing.wanting_since = self.ticks;
        }
    }
}
