//! The way that minions take from one core to the other.

use glam::Vec2;

use super::{flip::Flip, geometry};
use crate::{
    grid::{Grid, Mover, Tile},
    moba::Side,
    search::Pathfinder,
};

/// A marcher turns for the next stop this many steps before it reaches one, so none is crowded.
const TURN_EARLY: usize = 3;

/// A place along a lane is a side's *progress*: the number of steps from its own core.
#[derive(Clone, Debug)]
pub(crate) struct Lane {
    #[cfg_attr(not(feature = "game"), allow(dead_code))]
    pub name: String,
    walks: [Walk; 2],
}

#[derive(Clone, Debug)]
struct Walk {
    tiles: Vec<Tile>,
    /// The progress at each marker, and at the end.
    stops: Vec<usize>,
}

impl Lane {
    /// `stops` run from blue's end to red's.
    pub(super) fn through(
        name: &str,
        [blue, red]: [Tile; 2],
        stops: &[Tile],
        [blues, reds]: &mut [Surveyor; 2],
    ) -> Option<Self> {
        let mut points = [&[blue], stops, &[red]].concat();
        let there = blues.walk(&points)?;
        points.reverse();
        Some(Self { name: name.to_owned(), walks: [there, reds.walk(&points)?] })
    }

    /// The tiles that a side walks.
    pub(super) fn tiles(&self, side: Side) -> &[Tile] {
        &self.walks[side].tiles
    }

    /// The tile at some progress, or else the last.
    pub(crate) fn tile(&self, side: Side, progress: usize) -> Tile {
        let tiles = &self.walks[side].tiles;
        tiles[progress.min(tiles.len() - 1)]
    }

    /// The progress at the lane's nearest tile.
    pub(crate) fn progress(&self, side: Side, point: Vec2) -> usize {
        let tiles = &self.walks[side].tiles;
        geometry::least_by(0..tiles.len(), |&step| tiles[step].centre().distance_squared(point))
            .unwrap_or(0)
    }

    pub(in crate::moba) fn distance_to(&self, side: Side, point: Vec2) -> f32 {
        self.tile(side, self.progress(side, point)).centre().distance(point)
    }

    /// Where a marcher that has got as far as `progress` heads.
    pub(in crate::moba) fn next_stop(&self, side: Side, progress: usize) -> Tile {
        let stop = self.walks[side].stops.iter().find(|&&stop| stop > progress + TURN_EARLY);
        self.tile(side, stop.copied().unwrap_or(usize::MAX))
    }
}

/// Finds one side's walks, on the map as that side sees it.
pub(super) struct Surveyor<'a> {
    grid: &'a Grid,
    flip: Flip,
    flipped: Grid,
    finder: Pathfinder,
}

impl<'a> Surveyor<'a> {
    pub fn new(grid: &'a Grid, mover: Mover, flip: Flip) -> Self {
        let flipped = flip.grid(grid);
        Self { grid, flip, finder: Pathfinder::new(&flipped, mover), flipped }
    }

    /// The first point and the last are cores, which it only gets near.
    fn walk(&mut self, points: &[Tile]) -> Option<Walk> {
        let mut points: Vec<_> = points.iter().map(|&it| self.flip.tile(self.grid, it)).collect();
        let last = points.len() - 1;
        points[0] = self.finder.nearest_reachable(points[1], points[0]);
        points[last] = self.finder.nearest_reachable(points[last - 1], points[last]);
        let (mut tiles, mut stops) = (vec![points[0]], Vec::new());
        for leg in points.windows(2) {
            tiles.extend(&self.finder.find(leg[0], &leg[1..])?.tiles[1..]);
            stops.push(tiles.len() - 1);
        }
        let tiles = tiles.into_iter().map(|tile| self.flip.tile(&self.flipped, tile)).collect();
        Some(Walk { tiles, stops })
    }
}
