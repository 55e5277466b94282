//! Dijkstra's distance field and shortest-path tree.

use super::{
    Progress,
    astar::{Lists, no_toll},
};
use crate::grid::{Cost, Place, Tile, WalkMap};

/// The cost of the walk between every tile and the nearest of some roots.
///
/// This is A* with no H and no goal. Tiles close nearest first, and each is final once closed, so
/// a field can be used before it is finished. It does not follow edits to the map: begin again.
///
/// ```
/// use footwork::grid::{Cost, Grid, Mover, Tile, WalkMap};
/// use footwork::search::Field;
///
/// let map = WalkMap::new(&Grid::from_rows(&["..,#."])?, Mover::default());
/// let mut field = Field::default();
/// field.begin_towards(&map, &[Tile::new(0, 0)]);
/// assert!(field.resume(&map, &mut 100));
///
/// assert_eq!(field.distance(Tile::new(2, 0)), Some(Cost(25)));
/// assert_eq!(field.parent(Tile::new(2, 0)), Some(Tile::new(1, 0)));
/// assert_eq!(field.distance(Tile::new(4, 0)), None);
/// # Ok::<(), footwork::grid::GridError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Field {
    lists: Lists,
    backwards: bool,
}

impl Field {
    /// Begins to measure the walks from `starts`. Blocked ones are left out.
    pub fn begin_from(&mut self, map: &WalkMap, starts: &[Tile]) {
        self.lists.begin(map, starts, |_| Cost::ZERO);
        self.backwards = false;
    }

    /// Begins to measure the walks to `goals`, which one-way links can make different.
    pub fn begin_towards(&mut self, map: &WalkMap, goals: &[Tile]) {
        self.begin_from(map, goals);
        self.backwards = true;
    }

    /// Closes up to `budget` tiles of the map it began on, and tells whether the field is finished.
    pub fn resume(&mut self, map: &WalkMap, budget: &mut usize) -> bool {
        let links = if self.backwards { map.hops_back() } else { map.hops() };
        let progress = self.lists.search(map, links, budget, |_| false, |_| Cost::ZERO, no_toll);
        progress != Progress::Searching
    }

    /// The cost of the walk between `tile` and its root, once the tile is closed.
    #[inline]
    pub fn distance(&self, tile: Tile) -> Option<Cost> {
        self.closed(tile).map(|place| self.lists.nodes.g(place))
    }

    /// The next tile towards the root, once `tile` is closed. A root has none.
    #[inline]
    pub fn parent(&self, tile: Tile) -> Option<Tile> {
        self.lists.nodes.parent(self.closed(tile)?).map(Place::tile)
    }

    #[inline]
    fn closed(&self, tile: Tile) -> Option<Place> {
        self.lists.nodes.find(tile).filter(|&place| self.lists.nodes.is_closed(place))
    }
}
