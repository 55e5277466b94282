//! Fills in the tiles between jump points.

use super::points::{Point, PointId};
use crate::{
    grid::{Corners, Tile},
    search::Path,
};

/// Makes paths, and keeps its memory from one to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Tracer {
    lines: Vec<Line>,
}

impl Tracer {
    /// Every tile from the start to the point `end`.
    pub(super) fn path(&mut self, points: &[Point], end: PointId, corners: Corners) -> Path {
        let mut point = points[end as usize];
        let cost = point.g();
        self.lines.clear();
        while let Some(&parent) = points.get(point.parent as usize) {
            let (from, to) = (parent.tile(), point.tile());
            if point.arrival().is_some() {
                let turn = end_of_sweep(from, to, corners);
                self.lines.extend([Line::between(turn, to), Line::between(from, turn)]);
            } else {
                self.lines.push(Line::only(to));
            }
            point = parent;
        }
        self.lines.push(Line::only(point.tile()));
        let mut tiles = Vec::with_capacity(self.lines.iter().map(|it| it.steps as usize).sum());
        for &Line { mut from, step: (dx, dy), steps } in self.lines.iter().rev() {
            tiles.extend((0..steps).map(move |_| {
                from = from.offset(dx, dy);
                from
            }));
        }
        Path { tiles, cost }
    }
}

/// A jump is a sweep and then a straight run, either of which may be empty.
pub(crate) fn end_of_sweep(from: Tile, to: Tile, corners: Corners) -> Tile {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let diagonals = dx.abs().min(dy.abs());
    match corners {
        Corners::NoDiagonals => from.offset(dx, 0),
        _ => from.offset(dx.signum() * diagonals, dy.signum() * diagonals),
    }
}

/// A straight or diagonal piece of a path, without the tile that it leaves.
#[derive(Clone, Copy, Debug)]
struct Line {
    from: Tile,
    step: (i32, i32),
    steps: i32,
}

impl Line {
    fn between(from: Tile, to: Tile) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        Self { from, step: (dx.signum(), dy.signum()), steps: dx.abs().max(dy.abs()) }
    }

    fn only(tile: Tile) -> Self {
        Self { from: tile, step: (0, 0), steps: 1 }
    }
}
