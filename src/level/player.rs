//! Who a level is made for.

use std::ops::RangeInclusive;

use super::extent::Reach;
use crate::{
    crowd::UnitSpec,
    grid::{Cost, Size},
};

/// The player, in the game's own measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Player {
    /// Tiles a second on plain ground.
    pub speed: f64,
    /// In tiles.
    pub width: f64,
    /// Without one, it depends on the marker.
    pub reach: Option<Reach>,
}

impl Player {
    pub(super) const SPEEDS: RangeInclusive<f64> = 0.05..=60.0;
    pub(super) const WIDTHS: RangeInclusive<f64> = 0.05..=16.0;

    /// How long a walk of this cost takes.
    pub(crate) fn seconds(self, cost: Cost) -> f64 {
        cost.0 as f64 / (Cost::STRAIGHT.0 as f64 * self.speed)
    }

    /// The width of a unit of `size`, which is never less than the player's.
    pub(super) fn width_at(self, size: Size) -> f32 {
        let own = self.width as f32;
        if size == Size::ONE { own } else { own.max(2.0 * size.radius()) }
    }

    /// How many whole tiles a unit of `size` needs each way.
    pub(crate) fn tiles_at(self, size: Size) -> Size {
        Size::new(self.width.ceil() as u8).unwrap_or(Size::MAX).max(size)
    }
}

impl Default for Player {
    fn default() -> Self {
        Self { speed: UnitSpec::SPEED.into(), width: 0.7, reach: None }
    }
}
