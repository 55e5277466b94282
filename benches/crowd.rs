//! Times the crowd's tick with 1,000 and 10,000 units, and one order to 1,000 of them.
//!
//! `cargo bench --no-default-features --bench crowd -- [LEVEL...]`

#[path = "paths/heap.rs"]
mod heap;

use std::{error::Error, time::Instant};

use clap::Parser;
use footwork::{
    crowd::{Crowd, Order, TICK_SECONDS, TICKS_PER_SECOND, Unit, UnitSpec, UnitState},
    grid::{Size, Tile},
    level::Level,
};
use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

const FEW: usize = 1_000;
const MANY: usize = 10_000;

/// Time Footwork's crowd, and print the table
#[derive(Parser)]
struct Args {
    /// Level files, or recipes
    #[arg(default_value = "caves:7:512")]
    levels: Vec<String>,
    /// The game time of each run
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

/// What the ticks of one run cost.
struct Run {
    /// In rising order.
    milliseconds: Vec<f64>,
    peak_bytes: usize,
    allocations: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    println!("A tick is {:.1} ms long.\n", TICK_SECONDS * 1e3);
    println!(
        "| Level | Mean, {FEW} units | Mean, {MANY} | Ratio | p99 | Slowest | Heap \
         | Allocations a tick | One order to {FEW} |\n|---|---|---|---|---|---|---|---|---|"
    );
    for name in &args.levels {
        let level = Level::open(name)?;
        let ground = largest_area(&level);
        if ground.len() < 2 * MANY {
            return Err(format!("{name} has too little room for {MANY} units").into());
        }
        let [few, many] = [FEW, MANY].map(|units| Run::of(&level, &ground, units, args.seconds));
        let (ticks, slowest) = group_order(&level, &ground);
        println!(
            "| {} | {:.2} ms | {:.1} ms | {:.1} | {:.1} ms | {:.1} ms | {} MB | {} \
             | {ticks} ticks, slowest {slowest:.1} ms |",
            level.name,
            few.mean(),
            many.mean(),
            many.mean() / few.mean(),
            many.quantile(0.99),
            many.quantile(1.0),
            many.peak_bytes / 1_000_000,
            many.allocations / many.milliseconds.len(),
        );
    }
    Ok(())
}

/// The tiles of the largest of some sampled areas.
fn largest_area(level: &Level) -> Vec<Tile> {
    let Level { grid, corners, .. } = level;
    let mut crowd = Crowd::new(grid.clone(), *corners);
    let samples = (1..8).map(|eighth| Tile::new(grid.width() * eighth / 8, grid.height() / 2));
    let areas = samples.map(|tile| crowd.free_tiles_near(tile, Size::ONE, usize::MAX));
    areas.max_by_key(Vec::len).unwrap_or_default()
}

impl Run {
    /// Each unit has a goal of its own, and gets another on arrival, so that all keep walking.
    fn of(level: &Level, ground: &[Tile], units: usize, seconds: u32) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut starts = ground.to_vec();
        starts.shuffle(&mut random);
        let (bytes, allocations) = (heap::bytes(), heap::allocations());
        let mut crowd = crowd_on(level, &starts[..units]);
        let (mut milliseconds, mut peak_bytes) = (Vec::new(), 0);
        for _ in 0..seconds.max(1) * TICKS_PER_SECOND {
            let is_free =
                |unit: &&Unit| matches!(unit.state(), UnitState::Idle | UnitState::Arrived);
            let free: Vec<_> = crowd.units().filter(is_free).map(Unit::id).collect();
            milliseconds.push(timed(|| {
                for (id, &goal) in free.into_iter().zip(ground.choose_iter(&mut random).unwrap()) {
                    crowd.order(&[id], Order::Move(goal));
                }
                crowd.tick();
            }));
            peak_bytes = peak_bytes.max(heap::bytes() - bytes);
        }
        milliseconds.sort_by(f64::total_cmp);
        Self { milliseconds, peak_bytes, allocations: heap::allocations() - allocations }
    }

    fn mean(&self) -> f64 {
        self.milliseconds.iter().sum::<f64>() / self.milliseconds.len() as f64
    }

    fn quantile(&self, share: f64) -> f64 {
        self.milliseconds[(self.milliseconds.len() as f64 * share).ceil() as usize - 1]
    }
}

/// Sends a block of units to the far end of its area. Gives the ticks until all have their paths,
/// and the slowest of them in milliseconds.
fn group_order(level: &Level, ground: &[Tile]) -> (u64, f64) {
    let mut crowd = crowd_on(level, &ground[..FEW]);
    let army: Vec<_> = crowd.units().map(Unit::id).collect();
    let mut slowest = timed(|| {
        crowd.order(&army, Order::Move(ground[ground.len() - 1]));
        crowd.tick();
    });
    while crowd.units().any(|unit| unit.last_search().is_none()) {
        slowest = slowest.max(timed(|| crowd.tick()));
    }
    (crowd.ticks(), slowest)
}

fn crowd_on(level: &Level, tiles: &[Tile]) -> Crowd {
    let mut crowd = Crowd::new(level.grid.clone(), level.corners);
    for &tile in tiles {
        crowd.spawn(UnitSpec::at(tile)).expect("the tiles are open, and all differ");
    }
    crowd
}

fn timed(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}
