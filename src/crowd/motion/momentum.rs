//! A unit that is pushed against the way it was going swerves, and backs only once it has turned.
//!
//! Without that, two streams would shove each other's leaders to and fro.

use glam::{DVec2, Vec2};

use crate::crowd::space::Limit;

/// The length of walk that a unit's momentum holds, in tiles.
const MOST: f32 = 0.2;
/// How far a push moves it straight back in one round, and how much of its momentum that takes.
const GIVE: f32 = 0.01;

#[derive(Clone, Copy, Debug, Default)]
pub struct Momentum(Vec2);

impl Momentum {
    #[inline]
    pub fn gain(&mut self, step: DVec2) {
        self.0 = (self.0 + step.as_vec2()).clamp_length_max(MOST);
    }

    /// Even one that has no room to swerve gives way in the end.
    pub fn feel_push(&mut self, normal: DVec2) {
        self.0 += normal.as_vec2() * GIVE;
    }

    /// It is as if a wall stood close behind.
    pub fn limit(self) -> Limit {
        Limit { normal: self.0.normalize_or_zero().as_dvec2(), gap: GIVE.into() }
    }
}
