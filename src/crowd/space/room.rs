//! The nearest place where a unit fits.

use glam::DVec2;

use super::{Bodies, Body, Limit, TINY, inset, middle, walls};
use crate::grid::{Tile, WalkMap};

/// A search for room on one walk map, among the bodies for which `counts` holds.
pub struct Room<'a, F> {
    pub map: &'a WalkMap,
    pub bodies: &'a Bodies,
    pub counts: F,
}

impl<F: Fn(&Body) -> bool> Room<'_, F> {
    /// Whether a unit at `place` touches neither a wall nor a body.
    pub fn is_at(&self, place: DVec2) -> bool {
        walls::is_clear(self.map, place) && self.is_vacant(place)
    }

    /// Whether it touches no body there.
    pub fn is_vacant(&self, place: DVec2) -> bool {
        let size = self.map.mover().size;
        self.bodies.find(place + inset(size), size.radius(), &self.counts).is_none()
    }

    /// The free place nearest to `wanted` on `tiles`, which come roughly nearest first.
    pub fn nearest(&self, wanted: DVec2, tiles: impl Iterator<Item = Tile>) -> Option<DVec2> {
        let mut best: Option<(f64, DVec2)> = None;
        for tile in tiles {
            let least = within(tile, wanted).distance(wanted);
            // The corner of a ring of tiles is this much farther out than its sides.
            if best.is_some_and(|(distance, _)| least > distance * 1.5 + 1.0 || distance < TINY) {
                break;
            }
            if self.map.is_open(tile) && best.is_none_or(|(distance, _)| least < distance) {
                let place = self.settle(tile, wanted).or_else(|| self.settle(tile, middle(tile)));
                let found = place.map(|place| (place.distance(wanted), place));
                best = best.into_iter().chain(found).min_by(|one, other| one.0.total_cmp(&other.0));
            }
        }
        best.map(|(_, place)| place)
    }

    /// Moves `place` out of whatever it is deepest in, a few times over, without leaving `tile`.
    fn settle(&self, tile: Tile, mut place: DVec2) -> Option<DVec2> {
        let size = self.map.mover().size;
        for _ in 0..8 {
            place = within(tile, place);
            let mut deepest = Limit { normal: DVec2::ZERO, gap: 0.0 };
            let mut note =
                |limit: Limit| deepest = if limit.gap < deepest.gap { limit } else { deepest };
            walls::limits(self.map, place, -TINY, &mut note);
            let centre = place + inset(size);
            self.bodies.touching(centre, size.radius(), |body| {
                if (self.counts)(body) {
                    note(body.limit(centre, size.radius()));
                }
            });
            if deepest.gap == 0.0 {
                return Some(place);
            }
            place -= deepest.normal * deepest.gap;
        }
        None
    }
}

fn within(tile: Tile, place: DVec2) -> DVec2 {
    place.clamp(middle(tile) - (0.5 - TINY), middle(tile) + (0.5 - TINY))
}
