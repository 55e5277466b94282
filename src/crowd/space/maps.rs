//! A walk map for each size and kind of unit, and the searches on them.

use std::ops::Index;

use crate::{
    grid::{Corners, Grid, Mover, Size, TerrainCosts, Tile, WalkMap},
    search::{AStar, Path, Pathfinder, Progress, Settings, nearest_tiles},
};

/// The most tiles that all fast pathfinders together may cover. Further kinds share a plain A*,
/// which is as exact and needs no tables.
const FAST_TILES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

/// Names one of the maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapId(u16);

#[derive(Clone, Debug)]
enum Tables {
    Fast(Box<Pathfinder>),
    Plain(Box<WalkMap>),
}

impl Tables {
    #[inline]
    fn map(&self) -> &WalkMap {
        match self {
            Self::Fast(finder) => finder.map(),
            Self::Plain(map) => map,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Maps {
    corners: Corners,
    tables: Vec<Option<Tables>>,
    plain_search: AStar,
}

impl Maps {
    pub fn new(corners: Corners) -> Self {
        Self { corners, tables: Vec::new(), plain_search: AStar::default() }
    }

    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// The map for a size and kind. Before a new one is built, those not `in_use` are dropped.
    pub fn prepare(
        &mut self,
        grid: &Grid,
        (size, costs): (Size, TerrainCosts),
        in_use: impl Fn(MapId) -> bool,
    ) -> MapId {
        let fits = |map: &WalkMap| map.mover().size == size && map.mover().costs == costs;
        let known = self.tables.iter().position(|it| it.as_ref().is_some_and(|it| fits(it.map())));
        if let Some(index) = known {
            return MapId(index as u16);
        }
        let has_room = |tables: &[Option<Tables>]| {
            let fast = tables.iter().filter(|it| matches!(it, Some(Tables::Fast(_))));
            (fast.count() + 1) * grid.area() <= FAST_TILES
        };
        if !has_room(&self.tables) {
            for (index, tables) in self.tables.iter_mut().enumerate() {
                tables.take_if(|_| !in_use(MapId(index as u16)));
            }
        }
        let mover = Mover::new(self.corners, size).with_costs(costs);
        let tables = if has_room(&self.tables) {
            Tables::Fast(Box::new(Pathfinder::new(grid, mover)))
        } else {
            Tables::Plain(Box::new(WalkMap::new(grid, mover)))
        };
        let index = self.tables.iter().position(Option::is_none).unwrap_or(self.tables.len());
        self.tables.resize_with(self.tables.len().max(index + 1), || None);
        self.tables[index] = Some(tables);
        MapId(index as u16)
    }

    pub fn refresh(&mut self, grid: &Grid, tile: Tile) {
        for tables in self.tables.iter_mut().flatten() {
            match tables {
                Tables::Fast(finder) => finder.refresh(grid, tile),
                Tables::Plain(map) => map.refresh(grid, tile),
            }
        }
    }

    /// The tile that can be reached from `start` and is nearest to `goal`.
    pub fn nearest_reachable(&mut self, id: MapId, start: Tile, goal: Tile) -> Tile {
        match of(&mut self.tables, id) {
            Tables::Fast(finder) => finder.nearest_reachable(start, goal),
            Tables::Plain(map) => nearest_tiles(map, start, &[goal]).pop().unwrap_or(start),
        }
    }

    /// Begins a search, which replaces any other.
    pub fn begin(&mut self, id: MapId, start: Tile, goal: Tile) {
        match of(&mut self.tables, id) {
            Tables::Fast(finder) => finder.begin(start, &[goal]),
            Tables::Plain(map) => self.plain_search.begin(map, start, &[goal], Settings::default()),
        }
    }

    /// A short path, for which the fast search would take longer to set out than A* to finish.
    pub fn find_near(
        &mut self,
        id: MapId,
        start: Tile,
        goal: Tile,
        mut budget: usize,
    ) -> Option<Path> {
        let map = of(&mut self.tables, id).map();
        self.plain_search.begin(map, start, &[goal], Settings::default());
        self.plain_search.resume(map, &mut budget).into_path()
    }

    pub fn resume(&mut self, id: MapId, budget: &mut usize) -> Progress {
        match of(&mut self.tables, id) {
            Tables::Fast(finder) => finder.resume(budget),
            Tables::Plain(map) => self.plain_search.resume(map, budget),
        }
    }
}

fn of(tables: &mut [Option<Tables>], id: MapId) -> &mut Tables {
    tables[usize::from(id.0)].as_mut().expect("a map in use is kept")
}

impl Index<MapId> for Maps {
    type Output = WalkMap;

    #[inline]
    fn index(&self, id: MapId) -> &WalkMap {
        self.tables[usize::from(id.0)].as_ref().expect("a map in use is kept").map()
    }
}
