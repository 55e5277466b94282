//! Shapes, sides, areas and unpainted space.

use glam::Vec2;

use super::{Canvas, Colour};
use crate::level::Level;

impl Canvas {
    pub(super) fn draw_unpainted(&mut self, level: &Level) {
        let tiles = level.fixtures.unpainted_tiles(&level.grid);
        for tile in tiles.filter(|&tile| level.grid.terrain(tile).is_open()) {
            self.tint(tile, Colour::INK.faded(0.3));
        }
    }

    /// Over art, which shows the things themselves, only their outlines.
    pub(super) fn draw_shapes(&mut self, level: &Level, over_art: bool) {
        for shape in &level.fixtures.shapes {
            let (outline, colour) = (&shape.outline, Colour::of(shape.terrain));
            let edge = colour.mix(Colour::INK, 0.6).faded(if over_art { 0.6 } else { 1.0 });
            let mut corners = outline.corners.clone();
            if outline.is_closed && !over_art {
                self.polygon(&corners, colour);
            }
            corners.extend(outline.corners.first().filter(|_| outline.is_closed));
            self.line(&corners, if outline.is_closed { 0.05 } else { 0.12 }, edge);
        }
    }

    /// A bar on each closed edge, and an arrow over one that is crossed one way.
    pub(super) fn draw_sides(&mut self, level: &Level) {
        let is_open = |tile| level.grid.terrain(tile).is_open();
        for barrier in level.fixtures.barriers() {
            let ((from, to), way) = (barrier.ends(), barrier.way());
            if is_open(barrier.tile) && is_open(barrier.tile.step(barrier.side.direction())) {
                self.line(&[from, to], 0.1, Colour::WALL.mix(Colour::INK, 0.6));
                if barrier.is_one_way {
                    let middle = from.midpoint(to);
                    self.arrow(middle - way * 0.25, middle + way * 0.35, 0.08, Colour::VIOLET);
                }
            }
        }
    }

    /// A dashed box around each marker that covers more than a tile, or that fires on touch.
    pub(crate) fn draw_areas(&mut self, level: &Level) {
        let teams = level.teams();
        for marker in &level.markers {
            let (min, max) = marker.extent().corners(marker.at);
            if marker.on_touch || (max - min).max_element() > 1.0 {
                let colour = if marker.on_touch {
                    Colour::VIOLET
                } else {
                    Colour::of_marker(marker, &teams)
                };
                let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y), min];
                // Large zones lie over one another, and their tints would hide the map.
                if (max - min).element_product() <= 64.0 {
                    self.polygon(&corners, colour.faded(0.2));
                }
                self.dashes(&corners, 0.06, colour);
            }
        }
    }
}
