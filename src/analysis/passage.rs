//! Measures narrow places: how wide they are, and how far it is round them.

use std::collections::HashSet;

use glam::IVec2;

use super::per_tile::{around, beside, squared_gap};
use crate::{
    grid::{Cost, Grid, Mover, Terrain, Tile},
    level::{Footing, Level},
    search::Pathfinder,
};

/// The shortest line across a narrow place.
pub(super) struct Passage {
    /// The blocked tiles at its ends.
    pub posts: [Tile; 2],
    /// The open tiles between them: as many as the size of the largest unit that gets through.
    pub span: Vec<Tile>,
    /// An open tile on either side of the line.
    pub sides: [Tile; 2],
}

impl Passage {
    /// A wider place is no passage.
    pub(super) const MAX_WIDTH: i32 = 8;

    /// The line from the wall nearest to `tile` to the nearest on its other side.
    pub(super) fn at(grid: &Grid, tile: Tile) -> Option<Self> {
        let is_open = |tile: Tile| grid.terrain(tile).is_open();
        let walls = around(tile, Self::MAX_WIDTH / 2 + 1).filter(|&wall| !is_open(wall));
        let near = walls.clone().min_by_key(|&wall| squared_gap(wall, tile))?;
        let opposite = walls.filter(|&wall| vector(tile, wall).dot(vector(tile, near)) < 0);
        let far = opposite.min_by_key(|&wall| squared_gap(wall, tile))?;

        let line = vector(near, far);
        let steps = line.abs().max_element();
        let part = |step| Tile::under(near.centre().lerp(far.centre(), step as f32 / steps as f32));
        let span: Vec<_> = (1..steps).map(part).collect();
        if span.len() as i32 > Self::MAX_WIDTH || !span.iter().all(|&part| is_open(part)) {
            return None;
        }
        let side = |sign: i32| {
            let mut near_span = span.iter().flat_map(|&part| beside(part));
            near_span.find(|&it| {
                is_open(it) && !span.contains(&it) && line.perp_dot(vector(near, it)) * sign > 0
            })
        };
        Some(Self { posts: [near, far], sides: [side(1)?, side(-1)?], span })
    }

    /// Whether all that lies behind one side is a nook, as in the corner of a room.
    pub(super) fn shuts_off_a_nook(&self, grid: &Grid) -> bool {
        let largest = self.span.len().pow(2).max(8);
        self.sides.into_iter().any(|side| {
            let mut seen: HashSet<_> = self.span.iter().copied().chain([side]).collect();
            let mut pending = vec![side];
            (0..=largest).any(|_| {
                let Some(tile) = pending.pop() else { return true };
                let open = beside(tile).into_iter().filter(|&it| grid.terrain(it).is_open());
                pending.extend(open.filter(|&it| seen.insert(it)));
                false
            })
        })
    }

    pub(super) fn middle(&self) -> Tile {
        self.span[self.span.len() / 2]
    }
}

fn vector(from: Tile, to: Tile) -> IVec2 {
    IVec2::new(to.x - from.x, to.y - from.y)
}

/// Whether at most `steps` straight steps lead from one tile to the other, avoiding `shut`.
pub(super) fn is_near(grid: &Grid, [from, to]: [Tile; 2], shut: &[Tile], steps: i32) -> bool {
    let mut seen: HashSet<_> = shut.iter().copied().chain([from]).collect();
    let mut front = vec![from];
    for left in (0..steps).rev() {
        let is_in_range = |tile: &Tile| vector(*tile, to).abs().element_sum() <= left;
        let next = front.into_iter().flat_map(beside).filter(is_in_range);
        front = next.filter(|&tile| grid.terrain(tile).is_open() && seen.insert(tile)).collect();
        if front.contains(&to) {
            return true;
        }
    }
    false
}

/// Tries what walling a passage up would do.
pub(super) struct Roadblock<'a> {
    footing: &'a Footing,
    grid: Grid,
    pathfinder: Pathfinder,
}

impl<'a> Roadblock<'a> {
    /// For `mover` on the cells of `footing`.
    pub(super) fn new(level: &Level, footing: &'a Footing, mover: Mover) -> Self {
        let grid = footing.grid(level);
        Self { footing, grid: grid.clone(), pathfinder: Pathfinder::new(grid, mover) }
    }

    /// The cost of the cheapest walk between cells while the tiles `shut` are wall.
    pub(super) fn cost_without(&mut self, shut: &[Tile], from: Tile, to: &[Tile]) -> Option<Cost> {
        let shut = shut.iter().flat_map(|&tile| self.footing.cells_in(tile));
        let before: Vec<_> = shut.map(|cell| (cell, self.grid.terrain(cell))).collect();
        before.iter().for_each(|&(cell, _)| self.set(cell, Terrain::Wall));
        let path = self.pathfinder.find(from, to);
        before.into_iter().for_each(|(cell, terrain)| self.set(cell, terrain));
        path.map(|path| path.cost)
    }

    fn set(&mut self, tile: Tile, terrain: Terrain) {
        self.grid.set(tile, terrain);
        self.pathfinder.refresh(&self.grid, tile);
    }
}
