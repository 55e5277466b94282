//! The way that minions take from one core to the other.

use glam::Vec2;

use super::geometry;
use crate::{grid::Tile, moba::Side, search::Pathfinder};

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
    pub(in crate::moba) fn through(
        name: &str,
        cores: [Tile; 2],
        stops: &[Tile],
        finder: &mut Pathfinder,
    ) -> Option<Self> {
        let first = finder.nearest_reachable(*stops.first()?, cores[Side::Blue]);
        let last = finder.nearest_reachable(*stops.last()?, cores[Side::Red]);
        let mut stops = [&[first], stops, &[last]].concat();
        let blue = Walk::through(&stops, finder)?;
        stops.reverse();
        Some(Self { name: name.to_owned(), walks: [blue, Walk::through(&stops, finder)?] })
    }

    pub(crate) fn length(&self) -> usize {
        self.walks[Side::Blue].tiles.len()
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

    pub(in crate::moba) fn distance_to(&self, point: Vec2) -> f32 {
        self.tile(Side::Blue, self.progress(Side::Blue, point)).centre().distance(point)
    }

    /// Where a marcher that has got as far as `progress` heads.
    pub(in crate::moba) fn next_stop(&self, side: Side, progress: usize) -> Tile {
        let stop = self.walks[side].stops.iter().find(|&&stop| stop > progress + TURN_EARLY);
        self.tile(side, stop.copied().unwrap_or(usize::MAX))
    }
}

impl Walk {
    fn through(stops: &[Tile], finder: &mut Pathfinder) -> Option<Self> {
        let mut walk = Self { tiles: vec![stops[0]], stops: Vec::new() };
        for leg in stops.windows(2) {
            walk.tiles.extend(&finder.find(leg[0], &leg[1..])?.tiles[1..]);
            walk.stops.push(walk.tiles.len() - 1);
        }
        Some(walk)
    }
}
