//! Random levels, and their answers from the `pathfinding` crate.
//!
//! The rules of movement are written out again here, so that the two share nothing but the grid.

use std::collections::HashMap;

use footwork::{
    grid::{Corners, Cost, Grid, Link, Mover, Size, Terrain, TerrainCosts, Tile},
    search::Path,
};
use pathfinding::prelude::{dijkstra, dijkstra_all};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// A random level, who walks it, and the dice for more.
pub struct World {
    pub grid: Grid,
    pub mover: Mover,
    pub random: Xoshiro256PlusPlus,
    ground: Terrain,
    wall_share: f64,
    uneven_share: f64,
}

impl World {
    /// Seeds in a row go through the corner rules.
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let side = *[1, 1, 1, 2, 3].choose(&mut random).unwrap();
        let mover = Mover::new(Corners::ALL[seed as usize % 4], Size::new(side).unwrap());
        let (long, short) = (random.random_range(1..70), random.random_range(1..24));
        let (width, height) = if random.random() { (long, short) } else { (short, long) };
        let ground = Terrain::with_cost(*[1, 1, 1, 3, 255].choose(&mut random).unwrap());
        let wall_share =
            [0.0, 0.03, 0.15, 0.3, 0.45].choose(&mut random).unwrap() / f64::from(side * side);
        let uneven_share = *[0.0, 0.0, 0.015, 0.025, 0.5].choose(&mut random).unwrap();
        let grid = Grid::new(width, height, ground).unwrap();
        let costs = random_costs(&mut random);
        let mut world =
            Self { grid, mover: mover.with_costs(costs), random, ground, wall_share, uneven_share };
        for tile in world.grid.tiles() {
            let terrain = world.terrain();
            world.grid.set(tile, terrain);
        }
        for _ in 0..*[0, 0, 1, 4, 30].choose(&mut world.random).unwrap() {
            world.add_link();
        }
        world
    }

    pub fn tile(&mut self) -> Tile {
        let x = self.random.random_range(0..self.grid.width());
        Tile::new(x, self.random.random_range(0..self.grid.height()))
    }

    pub fn goals(&mut self) -> Vec<Tile> {
        let count = *[1, 1, 1, 1, 3, 40].choose(&mut self.random).unwrap();
        (0..count).map(|_| self.tile()).collect()
    }

    /// Changes one tile, and tells which.
    pub fn edit(&mut self) -> Tile {
        let tile = self.tile();
        let terrain = if self.random.random_bool(0.2) { Terrain::Water } else { self.terrain() };
        self.grid.set(tile, terrain);
        tile
    }

    pub fn cheapest(&self, start: Tile, goals: &[Tile]) -> Option<Cost> {
        self.cost_under(start)?;
        let found = dijkstra(&start, |&tile| self.moves(tile), |tile| goals.contains(tile));
        found.map(|(_, cost)| Cost(cost))
    }

    pub fn distances(&self, start: Tile) -> HashMap<Tile, Cost> {
        let reached = dijkstra_all(&start, |&tile| self.moves(tile));
        let others = reached.into_iter().map(|(tile, (_, cost))| (tile, Cost(cost)));
        others.chain(self.cost_under(start).map(|_| (start, Cost::ZERO))).collect()
    }

    /// The cost of the cheapest single move between two tiles.
    pub fn move_cost(&self, from: Tile, to: Tile) -> Cost {
        let costs = self.moves(from).into_iter().filter(|it| it.0 == to).map(|it| it.1);
        Cost(costs.min().unwrap_or_else(|| panic!("no move from {from} to {to}")))
    }

    /// The cost of a path, after checking that it can be walked for that.
    #[track_caller]
    pub fn walk(&self, path: &Path, start: Tile, goals: &[Tile]) -> Cost {
        assert_eq!(path.tiles[0], start);
        assert!(goals.contains(path.tiles.last().unwrap()));
        let walked = path.tiles.windows(2).map(|pair| self.move_cost(pair[0], pair[1])).sum();
        assert_eq!(path.cost, walked);
        walked
    }

    fn terrain(&mut self) -> Terrain {
        if self.random.random_bool(self.wall_share) {
            *[Terrain::Wall, Terrain::Wall, Terrain::Water].choose(&mut self.random).unwrap()
        } else if self.random.random_bool(self.uneven_share) {
            Terrain::with_cost(*[1, 2, 4, 9, 255].choose(&mut self.random).unwrap())
        } else {
            self.ground
        }
    }

    fn add_link(&mut self) {
        let (from, to) = (self.tile(), self.tile());
        let cost = Cost(*[0, 1, 25, 200, Link::MAX_COST.0].choose(&mut self.random).unwrap());
        if from != to {
            self.grid.add_link(Link { from, to, cost, two_way: self.random.random() }).unwrap();
        }
    }

    fn cost_under(&self, tile: Tile) -> Option<u64> {
        let cost =
            |it| self.mover.costs.of(self.grid.terrain(it)).filter(|_| self.grid.contains(it));
        let fits = self.mover.size.footprint(tile).all(|part| cost(part).is_some());
        cost(tile).filter(|_| fits).map(u64::from)
    }

    fn moves(&self, from: Tile) -> Vec<(Tile, u64)> {
        let Some(here) = self.cost_under(from) else { return Vec::new() };
        let open = |dx, dy| self.cost_under(from.offset(dx, dy)).is_some();
        let mut moves = Vec::new();
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let half = match self.mover.corners {
                _ if dx == 0 || dy == 0 => 5,
                Corners::Never if open(dx, 0) && open(0, dy) => 7,
                Corners::OneWall if open(dx, 0) || open(0, dy) => 7,
                Corners::Always => 7,
                _ => continue,
            };
            let to = from.offset(dx, dy);
            moves.extend(self.cost_under(to).map(|there| (to, half * (here + there))));
        }
        for link in self.grid.links() {
            moves.extend((link.from == from).then_some((link.to, link.cost.0)));
            moves.extend((link.two_way && link.to == from).then_some((link.from, link.cost.0)));
        }
        moves.retain(|&(to, _)| self.cost_under(to).is_some());
        moves
    }
}

/// The usual costs two times in three.
fn random_costs(random: &mut Xoshiro256PlusPlus) -> TerrainCosts {
    use TerrainCosts as Costs;
    if random.random_ratio(2, 3) {
        return Costs::WALKER;
    }
    let kinds = [Costs::FLYER, Costs::SWIMMER, Costs::BOAT, Costs::CART, Costs::on_all_land(2)];
    let terrains = [Terrain::Wall, Terrain::Water, Terrain::GROUND, Terrain::GRASS, Terrain::MUD];
    let kind = *kinds.choose(random).unwrap();
    (0..random.random_range(0..3)).fold(kind, |kind, _| {
        kind.with(*terrains.choose(random).unwrap(), *[0, 1, 7].choose(random).unwrap()).unwrap()
    })
}
