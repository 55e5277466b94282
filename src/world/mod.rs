//! The maps of a game, as one: a folder, a Tiled world file, or all the levels of one file.

mod folder;
mod plan;
#[cfg(feature = "game")]
pub(crate) mod quest;
mod tiled;
#[cfg(feature = "game")]
pub(crate) mod travel;
pub(crate) mod warps;

use std::{collections::HashMap, path::PathBuf};

#[cfg(feature = "game")]
pub(crate) use folder::levels_among;
use glam::Vec2;
pub(crate) use plan::Plan;

use crate::{
    grid::Tile,
    level::{Level, LevelError},
};

/// Maps, and how they lie to each other. Warps are on their markers.
#[derive(Default)]
pub(crate) struct World {
    pub levels: Vec<Level>,
    /// The pixel of each level's top-left corner, where it has a place.
    pub corners: Vec<Option<Vec2>>,
    /// The pairs of levels that can be walked between where their edges meet.
    pub neighbours: Vec<(usize, usize)>,
    /// Whether these are all the maps, so that a warp to any other is broken.
    pub is_whole: bool,
    /// The levels where play begins, if a project has said.
    pub starts: Vec<usize>,
    /// The maps that could not be read, each with the reason.
    pub unread: Vec<(PathBuf, LevelError)>,
    /// The files of a folder that have the extension of a level, and are none.
    pub passed_over: Vec<PathBuf>,
}

impl World {
    /// The levels of one file. Several are a whole game; one alone may be a part of any.
    pub(crate) fn of(levels: Vec<Level>) -> Self {
        let mut world = Self::default();
        world.add(levels);
        world.is_whole = world.levels.len() + world.unread.len() > 1;
        world
    }

    /// Adds the levels of one file, which may name each other as neighbours.
    fn add(&mut self, levels: Vec<Level>) {
        let first = self.levels.len();
        let sites =
            || (first..).zip(&levels).filter_map(|(at, it)| Some((at, it.source.site.as_ref()?)));
        let by_id: HashMap<_, _> = sites().map(|(index, site)| (&site.id, index)).collect();
        self.corners.resize(first + levels.len(), None);
        for (index, site) in sites().filter(|entry| !entry.1.neighbours.is_empty()) {
            self.corners[index] = Some(site.corner);
            let beside = site.neighbours.iter().filter(|it| ["n", "e", "s", "w"].contains(&&*it.1));
            self.neighbours.extend(beside.filter_map(|it| Some((index, *by_id.get(&it.0)?))));
        }
        self.unread.extend(levels.iter().flat_map(|level| level.source.broken.clone()));
        self.levels.extend(levels);
    }

    /// Puts the origins of some maps at these pixels. Those that touch are neighbours.
    fn lay_out(&mut self, placed: &[(usize, Vec2)]) {
        for &(index, origin) in placed {
            let site = self.levels[index].source.site.as_ref();
            self.corners[index] = Some(origin + site.map_or(Vec2::ZERO, |site| site.corner));
        }
        let boxes: Vec<_> =
            placed.iter().filter_map(|it| Some((it.0, self.bounds(it.0)?))).collect();
        for &(one, (min, max)) in &boxes {
            let touches = |(near, far): (Vec2, Vec2)| near.cmple(max).all() && far.cmpge(min).all();
            let others = boxes.iter().filter(|other| other.0 != one && touches(other.1));
            self.neighbours.extend(others.map(|other| (one, other.0)));
        }
    }

    /// The first and last corner of a level that has a place, in pixels.
    pub(crate) fn bounds(&self, index: usize) -> Option<(Vec2, Vec2)> {
        let (corner, level) = (self.corners[index]?, &self.levels[index]);
        let tiles = Vec2::new(level.grid.width() as f32, level.grid.height() as f32);
        Some((corner, corner + tiles * level.source.site.as_ref()?.tile))
    }

    /// The tiles on the edge of one level, each with the tile of another that lies just beyond it.
    pub(crate) fn seam(&self, one: usize, other: usize) -> Vec<(Tile, Tile)> {
        let (Some(near), Some(far)) = (self.bounds(one), self.bounds(other)) else {
            return Vec::new();
        };
        let [own, beyond] = [one, other].map(|index| &self.levels[index].grid);
        let [own_tile, far_tile] = [(own, near), (beyond, far)].map(|(grid, (min, max))| {
            (max - min) / Vec2::new(grid.width() as f32, grid.height() as f32)
        });
        let (right, bottom) = (own.width() - 1, own.height() - 1);
        let rows = (0..=bottom).flat_map(|y| [(0, y, Vec2::NEG_X), (right, y, Vec2::X)]);
        let columns = (0..=right).flat_map(|x| [(x, 0, Vec2::NEG_Y), (x, bottom, Vec2::Y)]);
        let across = rows.chain(columns).map(|(x, y, out)| {
            let tile = Tile::new(x, y);
            let pixel = near.0 + (tile.centre() + out / 2.0) * own_tile + out / 2.0;
            (tile, Tile::under((pixel - far.0) / far_tile))
        });
        across.filter(|pair| beyond.contains(pair.1)).collect()
    }
}
