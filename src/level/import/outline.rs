//! The tiles that an object covers.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{
    Budget,
    drawing::{Object, Shape},
};
use crate::grid::{Grid, Tile};

/// The corners of a shape, in tiles.
pub(super) struct Outline {
    corners: Vec<Vec2>,
    is_closed: bool,
}

impl Outline {
    pub(super) fn rectangle(corner: Vec2, size: Vec2) -> Self {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|part| corner + part * size);
        Self { corners: corners.into(), is_closed: true }
    }

    /// The outline of an object on a layer at `offset`, with tiles of `tile` pixels.
    pub(super) fn of(object: &Object, offset: Vec2, tile: Vec2) -> Self {
        const ELLIPSE_CORNERS: u8 = 64;
        let on_ellipse = |corner| {
            let angle = TAU * f32::from(corner) / f32::from(ELLIPSE_CORNERS);
            (Vec2::from_angle(angle) + 1.0) * object.size / 2.0
        };
        let mut corners = match &object.shape {
            Shape::Rectangle => Self::rectangle(Vec2::ZERO, object.size).corners,
            Shape::Ellipse => (0..ELLIPSE_CORNERS).map(on_ellipse).collect(),
            Shape::Polygon(points) | Shape::Line(points) => points.clone(),
        };
        for corner in &mut corners {
            *corner = (object.placing.transform_point2(*corner) + offset) / tile;
        }
        Self { corners, is_closed: !matches!(object.shape, Shape::Line(_)) }
    }

    /// The middle of the shape, or where a line begins.
    pub(super) fn anchor(&self) -> Vec2 {
        let (min, max) = self.bounds();
        self.corners.first().copied().filter(|_| !self.is_closed).unwrap_or((min + max) / 2.0)
    }

    fn bounds(&self) -> (Vec2, Vec2) {
        let widen = |(min, max): (Vec2, Vec2), &corner| (min.min(corner), max.max(corner));
        self.corners.iter().fold((Vec2::INFINITY, Vec2::NEG_INFINITY), widen)
    }

    /// The tiles whose centres a shape holds or touches, or that a line runs through. A fence too thin to
    /// hold any centre counts as the line along it.
    pub(super) fn tiles(&self, grid: &Grid, budget: &mut Budget) -> Result<Vec<Tile>, String> {
        if !self.is_closed {
            return along(&self.corners, budget);
        }
        let (min, max) = self.bounds();
        let (middle, size) = ((min + max) / 2.0, max - min);
        // Shapes snap to half tiles, so edges run right through centres.
        let centroid = self.corners.iter().sum::<Vec2>() / self.corners.len() as f32;
        let swell = |&corner: &Vec2| corner + (corner - centroid) / size.max(Vec2::ONE) * 0.02;
        let swollen = Self { corners: self.corners.iter().map(swell).collect(), is_closed: true };
        let inside = swollen.inside(grid, budget)?;
        if inside.is_empty() && size.min_element() < 1.0 && size.max_element() >= 1.0 {
            let reach = (size / 2.0 - 0.5).max(Vec2::ZERO);
            return along(&[middle - reach, middle + reach], budget);
        }
        Ok(inside)
    }

    fn inside(&self, grid: &Grid, budget: &mut Budget) -> Result<Vec<Tile>, String> {
        let first_centre_from = |edge: f32, side: i32| ((edge - 0.5).ceil() as i32).clamp(0, side);
        let (min, max) = self.bounds();
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let mut tiles = Vec::new();
        for y in first_centre_from(min.y, grid.height())..first_centre_from(max.y, grid.height()) {
            let height = y as f32 + 0.5;
            let mut crossings: Vec<i32> = (edges.clone())
                .filter(|(from, to)| (from.y <= height) != (to.y <= height))
                .map(|(from, to)| from.x + (height - from.y) / (to.y - from.y) * (to.x - from.x))
                .map(|x| first_centre_from(x, grid.width()))
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                tiles.extend((span[0]..span[1]).map(|x| Tile::new(x, y)));
            }
            budget.spend(self.corners.len() as u64)?;
        }
        budget.spend(tiles.len() as u64)?;
        Ok(tiles)
    }
}

/// The tiles under a line, joined by their sides so that nothing slips through.
fn along(points: &[Vec2], budget: &mut Budget) -> Result<Vec<Tile>, String> {
    let mut tiles: Vec<Tile> = Vec::new();
    for ends in points.windows(2) {
        let steps = (ends[0].distance(ends[1]) * 2.0).ceil().max(1.0) as u64;
        budget.spend(steps.saturating_mul(16))?;
        for step in 0..=steps {
            let tile = Tile::under(ends[0].lerp(ends[1], step as f32 / steps as f32));
            let corner = tiles.last().map(|last| Tile::new(tile.x, last.y));
            tiles.extend(corner.into_iter().chain([tile]));
        }
    }
    Ok(tiles)
}
