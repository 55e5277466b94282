//! Shapes, and the tiles that they cover.

use std::{f32::consts::TAU, ops::Range};

use glam::{Affine2, Vec2};

use super::budget::Budget;
use crate::grid::{Grid, Tile};

/// A polygon or a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub corners: Vec<Vec2>,
    pub is_closed: bool,
}

impl Outline {
    pub(super) fn rectangle(corner: Vec2, size: Vec2) -> Self {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|part| corner + part * size);
        Self { corners: corners.into(), is_closed: true }
    }

    /// A box from 0,0 to `size`, whose corners are quarters of an ellipse with these radii.
    pub(super) fn rounded(size: Vec2, radii: Vec2) -> Self {
        const STEPS: u8 = 8;
        let quarters = [Vec2::ONE, Vec2::Y, Vec2::ZERO, Vec2::X].into_iter().zip(0..);
        let corners = quarters.flat_map(|(side, quarter)| {
            (0..=STEPS).map(move |step| {
                let angle = TAU / 4.0 * f32::from(quarter * STEPS + step) / f32::from(STEPS);
                radii + side * (size - 2.0 * radii) + Vec2::from_angle(angle) * radii
            })
        });
        Self { corners: corners.collect(), is_closed: true }
    }

    pub(crate) fn moved(&self, by: Affine2) -> Self {
        let corners = self.corners.iter().map(|&corner| by.transform_point2(corner));
        Self { corners: corners.collect(), is_closed: self.is_closed }
    }

    pub(super) fn is_finite(&self) -> bool {
        self.corners.iter().all(|corner| corner.is_finite())
    }

    pub(super) fn is_point(&self) -> bool {
        self.corners.windows(2).all(|pair| pair[0] == pair[1])
    }

    pub(crate) fn bounds(&self) -> (Vec2, Vec2) {
        let widen = |(min, max): (Vec2, Vec2), &corner| (min.min(corner), max.max(corner));
        self.corners.iter().fold((Vec2::INFINITY, Vec2::NEG_INFINITY), widen)
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
        let next =
            self.corners.iter().skip(1).chain(self.corners.first().filter(|_| self.is_closed));
        self.corners.iter().copied().zip(next.copied())
    }

    /// Whether it is made of whole tiles, as nearly as a hand draws them.
    pub(super) fn is_whole_tiles(&self) -> bool {
        let is_snapped = |corner: &Vec2| corner.abs_diff_eq(corner.round(), 0.03);
        let is_straight = |(from, to): (Vec2, Vec2)| from.round().cmpeq(to.round()).any();
        self.is_closed
            && self.corners.iter().all(is_snapped)
            && self.edges().all(is_straight)
            && self.thickness() > 0.4
    }

    /// The tiles whose centres it holds or touches.
    pub(super) fn tiles(&self, grid: &Grid, budget: &mut Budget) -> Result<Vec<Tile>, String> {
        let mut tiles = Vec::new();
        if self.is_closed {
            // Shapes snap to half tiles, so edges run right through centres.
            let swollen = self.swollen(0.02);
            for (y, span) in swollen.spans(grid.width(), grid.height()) {
                budget.spend((self.corners.len() + span.len()) as u64)?;
                tiles.extend(span.map(|x| Tile::new(x, y)));
            }
        }
        Ok(tiles)
    }

    /// The tiles that a line runs through, or a long shape that could pass between centres.
    pub(super) fn tiles_if_thin(
        &self,
        holds_a_centre: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Tile>, String> {
        let (min, max) = self.bounds();
        if !self.is_closed {
            self.along(budget)
        } else if (max - min).max_element() >= 1.0 && (!holds_a_centre || self.thickness() < 0.49) {
            self.swollen(-0.02).along(budget)
        } else {
            Ok(Vec::new())
        }
    }

    /// The width of a long strip, and half that of a square.
    fn thickness(&self) -> f32 {
        let first = self.corners[0];
        let twice_area: f32 =
            self.edges().map(|(from, to)| (from - first).perp_dot(to - first)).sum();
        twice_area.abs() / self.edges().map(|(from, to)| from.distance(to)).sum::<f32>()
    }

    fn swollen(&self, by: f32) -> Self {
        let (min, max) = self.bounds();
        let centroid = self.corners.iter().sum::<Vec2>() / self.corners.len() as f32;
        let swell = |&corner: &Vec2| corner + (corner - centroid) / (max - min).max(Vec2::ONE) * by;
        Self { corners: self.corners.iter().map(swell).collect(), is_closed: true }
    }

    /// Row by row, the runs of tiles whose centres lie inside a polygon, on a map of this size.
    pub(crate) fn spans(&self, width: i32, height: i32) -> impl Iterator<Item = (i32, Range<i32>)> {
        let first_centre_from = |edge: f32, side: i32| ((edge - 0.5).ceil() as i32).clamp(0, side);
        let (min, max) = self.bounds();
        (first_centre_from(min.y, height)..first_centre_from(max.y, height)).flat_map(move |y| {
            let level = y as f32 + 0.5;
            let mut crossings: Vec<i32> = (self.edges())
                .filter(|(from, to)| (from.y <= level) != (to.y <= level))
                .map(|(from, to)| from.x + (level - from.y) / (to.y - from.y) * (to.x - from.x))
                .map(|x| first_centre_from(x, width))
                .collect();
            crossings.sort_unstable();
            (0..crossings.len() / 2).map(move |run| (y, crossings[2 * run]..crossings[2 * run + 1]))
        })
    }

    /// The tiles under its edges, joined by their sides so that nothing slips through.
    fn along(&self, budget: &mut Budget) -> Result<Vec<Tile>, String> {
        let mut tiles: Vec<Tile> = Vec::new();
        for (from, to) in self.edges() {
            let steps = (from.distance(to) * 2.0).ceil().max(1.0) as u64;
            budget.spend(steps.saturating_mul(4))?;
            for step in 0..=steps {
                let tile = Tile::under(from.lerp(to, step as f32 / steps as f32));
                let corner = tiles.last().map(|last| Tile::new(tile.x, last.y));
                tiles.extend(corner.into_iter().chain([tile]));
            }
        }
        Ok(tiles)
    }
}

/// A place to the nearest 1024th of a tile, which a file holds exactly in a few digits.
pub(super) fn snapped(point: Vec2) -> Vec2 {
    (point * 1024.0).round() / 1024.0
}
