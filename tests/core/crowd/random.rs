//! Seeded levels and crowds that have a solution, with room to spare.

use footwork::{
    crowd::{Crowd, Order, UnitSpec},
    grid::{Corners, Cost, Grid, Link, Mover, Size, Terrain, Tile},
    level::Recipe,
    search::Pathfinder,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

pub struct Dice(pub Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.0).unwrap()
    }

    pub fn tile(&mut self, grid: &Grid) -> Tile {
        Tile::new(self.0.random_range(0..grid.width()), self.0.random_range(0..grid.height()))
    }

    /// Scattered walls and terrain, or one of the generator's styles.
    pub fn cramped_grid(&mut self) -> Grid {
        match self.pick(&["scattered", "scattered", "caves", "maze", "rooms"]) {
            "scattered" => self.scattered_grid(0.25),
            style => {
                let recipe = format!("{style}:{}:32x24", self.0.random::<u32>());
                recipe.parse::<Recipe>().unwrap().generate().grid
            }
        }
    }

    pub fn scattered_grid(&mut self, most_walls: f64) -> Grid {
        let mut grid = Grid::new(24, 18, Terrain::GROUND).unwrap();
        let (walls, heavy) = (self.0.random_range(0.0..most_walls), self.pick(&[0.0, 0.2]));
        for tile in grid.tiles() {
            if self.0.random_bool(walls) {
                grid.set(tile, Terrain::Wall);
            } else if self.0.random_bool(heavy) {
                grid.set(tile, self.pick(&[Terrain::GRASS, Terrain::MUD]));
            }
        }
        grid
    }

    /// A crowd on `grid` under any corner rule, sometimes with links or without smoothing.
    pub fn crowd(&mut self, mut grid: Grid) -> Crowd {
        for _ in 0..self.pick(&[0, 0, 2]) {
            let (from, to) = (self.tile(&grid), self.tile(&grid));
            let cost = Cost(self.0.random_range(1..40));
            // A link from a tile to itself is refused, and not missed.
            _ = grid.add_link(Link { from, to, cost, two_way: self.0.random() });
        }
        let mut crowd = Crowd::new(grid, self.pick(&Corners::ALL)).with_seed(self.0.random());
        crowd.set_smoothing(self.0.random_bool(0.8));
        crowd
    }

    /// Covers up to `share` of the open tiles with units of these sides. A fifth of them idle, and
    /// each other has a goal of its own. All are in the main part of the level, where they fit.
    pub fn populate(&mut self, crowd: &mut Crowd, sides: &[u8], share: f64) {
        let grid = crowd.grid().clone();
        let open = grid.tiles().filter(|&tile| grid.terrain(tile).is_open()).count();
        let mut room = (open as f64 * self.0.random_range(0.02..share)) as i32;
        let speeds = self.pick(&[[4.0; 3], [2.0, 4.0, 7.0]]);
        let sizes = sides.iter().map(|&side| Size::new(side).unwrap());
        let mainlands: Vec<_> = sizes.map(|size| (size, self.mainland(crowd, size))).collect();
        let mut homes = Vec::new();
        while room > 0 {
            let (size, mainland) = mainlands.choose(&mut self.0).unwrap();
            room -= size.side().pow(2);
            let Some(&at) = mainland.choose(&mut self.0) else { continue };
            let goal = self.0.random_bool(0.8).then(|| self.pick(mainland));
            let home: Vec<_> = size.footprint(goal.unwrap_or(at)).collect();
            if home.iter().any(|tile| homes.contains(tile)) {
                continue;
            }
            let spec = UnitSpec { size: *size, speed: self.pick(&speeds), ..UnitSpec::at(at) };
            if let Ok(id) = crowd.spawn(spec) {
                homes.extend(home);
                goal.inspect(|&goal| crowd.order(&[id], Order::Move(goal)));
            }
        }
    }

    /// The largest of a few sampled areas that can be walked without links; none if all are small.
    fn mainland(&mut self, crowd: &Crowd, size: Size) -> Vec<Tile> {
        let mut grid = crowd.grid().clone();
        grid.retain_links(|_| false);
        let mut finder = Pathfinder::new(&grid, Mover::new(crowd.corners(), size));
        let areas = (0..8).map(|_| {
            let start = self.tile(&grid);
            grid.tiles().filter(|&tile| finder.find(start, &[tile]).is_some()).collect::<Vec<_>>()
        });
        areas.into_iter().find(|area| area.len() >= 150).unwrap_or_default()
    }
}
