//! What walking costs.

use std::{fmt, iter::Sum, ops};

use serde::{Deserialize, Serialize};

use super::{Direction, Tile};

/// The cost of a step or a path: 10 for a straight step on plain ground, 14 for a diagonal one.
///
/// The dearest path on the largest grid needs more than 32 bits.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cost(pub u64);

impl Cost {
    /// Standing still.
    pub const ZERO: Self = Self(0);
    /// A straight step on plain ground.
    pub const STRAIGHT: Self = Self(10);
    /// A diagonal step on plain ground.
    pub const DIAGONAL: Self = Self(14);

    /// A step between two terrain costs: half of it is walked on each.
    #[inline]
    pub(crate) const fn of_step(direction: Direction, from: u8, to: u8) -> Self {
        const HALVES: [u64; 8] = {
            let (straight, diagonal) = (Cost::STRAIGHT.0 / 2, Cost::DIAGONAL.0 / 2);
            [straight, diagonal, straight, diagonal, straight, diagonal, straight, diagonal]
        };
        Self(HALVES[direction as usize] * (from as u64 + to as u64))
    }

    /// The cheapest walk between two tiles on plain ground with nothing in the way.
    #[inline]
    pub fn octile(from: Tile, to: Tile) -> Self {
        let (dx, dy) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
        Self(Self::STRAIGHT.0 * dx.max(dy) + (Self::DIAGONAL.0 - Self::STRAIGHT.0) * dx.min(dy))
    }

    /// How long this takes at a speed in tiles per second.
    pub fn seconds_at(self, speed: f32) -> f32 {
        self.0 as f32 / Self::STRAIGHT.0 as f32 / speed
    }
}

impl ops::Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl ops::Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        Self(costs.map(|cost| cost.0).sum())
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
