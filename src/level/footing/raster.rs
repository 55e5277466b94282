//! The cells on which a disc has room for its whole body.

use glam::{Affine2, Vec2};

use super::centre_of;
use crate::{
    grid::Tile,
    level::{extent::tiles_between, outline::Outline},
};

/// A disc that just touches a wall still fits.
const TOUCH: f32 = 1e-3;

/// Places and lengths are in tiles.
#[derive(Clone)]
pub(super) struct Raster {
    width: i32,
    height: i32,
    scale: i32,
    radius: f32,
    open: Vec<bool>,
}

impl Raster {
    /// All open, for a map of so many tiles.
    pub(super) fn new(columns: i32, rows: i32, scale: i32, radius: f32) -> Self {
        let (width, height) = (columns * scale, rows * scale);
        // A smaller disc could step over a line between two cells.
        let radius = (radius - TOUCH).max(0.5 / scale as f32 + TOUCH);
        Self { width, height, scale, radius, open: vec![true; (width * height) as usize] }
    }

    pub(super) fn is_open(&self, cell: Tile) -> bool {
        let is_inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        is_inside && self.open[(cell.y * self.width + cell.x) as usize]
    }

    pub(super) fn block(&mut self, cell: Tile) {
        self.open[(cell.y * self.width + cell.x) as usize] = false;
    }

    pub(super) fn block_shape(&mut self, outline: &Outline) {
        outline.edges().for_each(|edge| self.block_line(edge));
        if outline.is_closed {
            let in_cells = outline.moved(Affine2::from_scale(Vec2::splat(self.scale as f32)));
            for (y, span) in in_cells.spans(self.width, self.height) {
                span.for_each(|x| self.block(Tile::new(x, y)));
            }
        }
    }

    /// Blocks the cells on which the disc would lie across a line.
    pub(super) fn block_line(&mut self, (from, to): (Vec2, Vec2)) {
        let (scale, radius, line) = (self.scale as f32, self.radius, to - from);
        let cell = |place: f32| (place * scale).floor() as i32;
        let (top, bottom) = (cell(from.y.min(to.y) - radius), cell(from.y.max(to.y) + radius));
        for y in top.max(0)..=bottom.min(self.height - 1) {
            // Only the part of the line that comes within a radius of this row matters.
            let [one, other] = [(-radius, 0.0), (radius, 1.0)].map(|(lift, end)| {
                let part = ((y as f32 + 0.5) / scale + lift - from.y) / line.y;
                from.x + line.x * if line.y == 0.0 { end } else { part.clamp(0.0, 1.0) }
            });
            let ends = (
                Tile::new(cell(one.min(other) - radius), y),
                Tile::new(cell(one.max(other) + radius), y),
            );
            for near in tiles_between(ends, self.width, self.height) {
                let point = centre_of(near, self.scale) - from;
                let part = point.dot(line) / line.length_squared().max(f32::MIN_POSITIVE);
                if point.distance_squared(line * part.clamp(0.0, 1.0)) < radius * radius {
                    self.block(near);
                }
            }
        }
    }

    /// Whether `roomier`, which has all of its open cells, has no further gap or nook.
    pub(super) fn has_the_ways_of(&self, roomier: &Self) -> bool {
        const NEAR: i32 = 2;
        let Self { width, height, .. } = *self;
        let is_near = |cell: Tile| {
            let corners = (cell.offset(-NEAR, -NEAR), cell.offset(NEAR, NEAR));
            self.is_open(cell) || tiles_between(corners, width, height).any(|it| self.is_open(it))
        };
        let cells = tiles_between((Tile::new(0, 0), Tile::new(width, height)), width, height);
        let [own, other] =
            [self, roomier].map(|it| euler_number(width, height, |cell| it.is_open(cell)));
        own == other && cells.filter(|&cell| roomier.is_open(cell)).all(is_near)
    }
}

/// The pieces of open ground less the obstacles that they surround. Each gap that opens lowers it.
pub(super) fn euler_number(width: i32, height: i32, is_open: impl Fn(Tile) -> bool) -> i64 {
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Tile::new(x, y)));
    let count = |cell: Tile| {
        let [right, below, across] =
            [(1, 0), (0, 1), (1, 1)].map(|(x, y)| is_open(cell.offset(x, y)));
        1 - i64::from(right) - i64::from(below) + i64::from(right && below && across)
    };
    cells.filter(|&cell| is_open(cell)).map(count).sum()
}

/// The cells on which a disc of `radius` touches a box, on a map of so many cells.
pub(super) fn touching(
    (min, max): (Vec2, Vec2),
    radius: f32,
    scale: i32,
    [width, height]: [i32; 2],
) -> impl Iterator<Item = Tile> {
    let cell = |point: Vec2| Tile::under(point * scale as f32);
    let radius = (radius - TOUCH).max(0.5 / scale as f32 + TOUCH);
    tiles_between((cell(min - radius), cell(max + radius)), width, height).filter(move |&cell| {
        let centre = centre_of(cell, scale);
        centre.distance(centre.clamp(min, max)) < radius
    })
}
