//! The nearest move to a wanted one that runs into nothing.

use glam::DVec2;

use super::TINY;

/// What one obstacle allows: a move of at most `gap` against `normal`.
///
/// Discs and walls are convex, so a move that keeps to this misses the obstacle however long it is.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub normal: DVec2,
    pub gap: f64,
}

impl Limit {
    /// How much farther than `step` it would allow.
    #[inline]
    pub fn slack(self, step: DVec2) -> f64 {
        step.dot(self.normal) + self.gap.max(0.0)
    }
}

/// The move nearest to `wanted` within all `limits`, cut to the length `longest`.
///
/// A move that breaks one limit is best replaced by one along its edge, which the earlier limits
/// bound on either side. Standing still is always allowed.
pub fn slide(wanted: DVec2, limits: &[Limit], longest: f64) -> DVec2 {
    let mut step = wanted;
    for (index, limit) in limits.iter().enumerate() {
        if limit.slack(step) >= 0.0 {
            continue;
        }
        let (touch, edge) = (limit.normal * -limit.gap.max(0.0), limit.normal.perp());
        let (mut least, mut most) = (f64::NEG_INFINITY, f64::INFINITY);
        for earlier in &limits[..index] {
            let rate = edge.dot(earlier.normal);
            if rate > TINY * TINY {
                least = least.max(-earlier.slack(touch) / rate);
            } else if rate < -TINY * TINY {
                most = most.min(-earlier.slack(touch) / rate);
            }
        }
        step = touch + edge * wanted.dot(edge).max(least).min(most);
    }
    let step = step.clamp_length_max(longest);
    if limits.iter().all(|limit| limit.slack(step) > -TINY * TINY) { step } else { DVec2::ZERO }
}
