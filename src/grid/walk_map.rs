//! The grid as one kind of mover finds it.

use super::{Cost, Direction, Directions, Grid, Link, Mover, Tile};

/// Where a [`Mover`] fits on a [`Grid`], which steps it may take, and what they cost.
///
/// A large mover walks on the terrain of its top-left tile.
#[derive(Clone, Debug)]
pub struct WalkMap {
    mover: Mover,
    width: i32,
    height: i32,
    /// Terrain cost per tile, 0 where the mover does not fit, inside a blocked border.
    costs: Vec<u8>,
    steps: Vec<Directions>,
    links: Vec<Link>,
}

impl WalkMap {
    /// Works out the steps of `mover` on all of `grid`.
    pub fn new(grid: &Grid, mover: Mover) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let padded = ((width + 2) * (height + 2)) as usize;
        let (costs, steps) = (vec![0; padded], vec![Directions::default(); padded]);
        let mut map = Self { mover, width, height, costs, steps, links: grid.links().to_vec() };
        map.work_out(grid, Tile::new(0, 0), Tile::new(width - 1, height - 1));
        map
    }

    /// Catches up with a change to the terrain of one tile of `grid`.
    pub fn refresh(&mut self, grid: &Grid, tile: Tile) {
        let reach = self.mover.size.side() - 1;
        self.work_out(grid, grid.clamp(tile.offset(-reach, -reach)), grid.clamp(tile));
    }

    /// Whom this map is for.
    pub fn mover(&self) -> Mover {
        self.mover
    }

    /// The terrain cost under a mover on `tile`, or `None` where it does not fit.
    #[inline]
    pub fn terrain_cost(&self, tile: Tile) -> Option<u8> {
        self.index(tile).map(|index| self.costs[index]).filter(|&cost| cost > 0)
    }

    /// Whether the mover fits on `tile`.
    #[inline]
    pub fn is_open(&self, tile: Tile) -> bool {
        self.terrain_cost(tile).is_some()
    }

    /// The directions in which the mover may leave `tile`.
    #[inline]
    pub fn steps(&self, tile: Tile) -> Directions {
        self.index(tile).map(|index| self.steps[index]).unwrap_or_default()
    }

    /// The cost of walking to a neighbour, or `None` if the step is not allowed.
    #[inline]
    pub fn step_cost(&self, from: Tile, to: Tile) -> Option<Cost> {
        let direction =
            Direction::between(from, to).filter(|&way| self.steps(from).contains(way))?;
        Some(Cost::of_step(direction, self.terrain_cost(from)?, self.terrain_cost(to)?))
    }

    /// The cost of the cheapest usable link between two tiles.
    pub fn link_cost(&self, from: Tile, to: Tile) -> Option<Cost> {
        let joins = |link: &&Link| {
            (link.from, link.to) == (from, to) || link.two_way && (link.to, link.from) == (from, to)
        };
        let cheapest = self.links.iter().filter(joins).map(|link| link.cost).min();
        cheapest.filter(|_| self.is_open(from) && self.is_open(to))
    }

    pub(crate) fn link_ends(&self) -> impl Iterator<Item = Tile> {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    #[inline]
    fn index(&self, tile: Tile) -> Option<usize> {
        let inside = (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y);
        inside.then(|| ((tile.y + 1) * (self.width + 2) + tile.x + 1) as usize)
    }

    fn work_out(&mut self, grid: &Grid, min: Tile, max: Tile) {
        let within = |margin: i32| {
            (min.y - margin..=max.y + margin)
                .flat_map(move |y| (min.x - margin..=max.x + margin).map(move |x| Tile::new(x, y)))
        };
        for tile in within(0) {
            let Some(index) = self.index(tile) else { continue };
            let fits = self.mover.size.footprint(tile).all(|part| grid.terrain(part).is_open());
            self.costs[index] = grid.terrain(tile).cost().filter(|_| fits).unwrap_or(0);
        }
        for tile in within(1) {
            let Some(index) = self.index(tile) else { continue };
            let allowed = Direction::ALL.into_iter().filter(|&way| self.allows(tile, way));
            self.steps[index] = Directions(allowed.fold(0, |bits, way| bits | 1 << way as u8));
        }
    }

    fn allows(&self, tile: Tile, direction: Direction) -> bool {
        let (dx, dy) = direction.offset();
        let open = |dx, dy| self.is_open(tile.offset(dx, dy));
        let corner =
            !direction.is_diagonal() || self.mover.corners.allows(open(dx, 0), open(0, dy));
        open(0, 0) && open(dx, dy) && corner
    }
}
