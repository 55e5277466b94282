//! Times the crowd's tick with so many units, and one order to a thousand.
//!
//! `cargo bench --no-default-features --bench crowd -- [LEVEL...] [--units N,...] [--against BUILD]`
//!
//! To compare two versions in one run, build this file in both, and give one the other's program.

#[allow(dead_code)]
#[path = "paths/clock.rs"]
mod clock;
#[path = "paths/heap.rs"]
mod heap;

use std::{error::Error, path::PathBuf, process::Command};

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
use serde::{Deserialize, Serialize};

const ARMY: usize = 1_000;

/// Time Footwork's crowd, and print the table
#[derive(Parser)]
struct Args {
    /// Level files, or recipes
    #[arg(default_value = "caves:7:512")]
    levels: Vec<String>,
    /// The sizes of crowd to try
    #[arg(long, value_delimiter = ',', default_value = "1000,10000")]
    units: Vec<usize>,
    /// The game time of each run
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// Another build of this benchmark, to run beside this one
    #[arg(long, value_name = "BUILD")]
    against: Option<PathBuf>,
    /// Print each run as JSON
    #[arg(long)]
    json: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

/// What the ticks of one run cost. Times are in milliseconds.
#[derive(Serialize, Deserialize)]
struct Run {
    mean: f64,
    p99: f64,
    /// The most that the crowd held.
    megabytes: usize,
    /// In a tick of the run's second half.
    allocations: usize,
    /// How many goals were reached.
    trips: usize,
    /// The slowest tick after one order to an army, and the ticks until all of it have paths.
    order: (f64, u64),
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    if !args.json {
        println!(
            "A tick is {:.1} ms long. The other build's figures are in brackets.\n",
            TICK_SECONDS * 1e3
        );
        println!(
            "| Level | Units | Mean, ms | p99, ms | Heap, MB | Allocations | Trips | Order to {ARMY}, ms | Ticks for it |"
        );
        println!("|---|---|---|---|---|---|---|---|---|");
    }
    for name in &args.levels {
        let level = Level::open(name)?;
        let ground = largest_area(&level);
        for &units in &args.units {
            if ground.len() < 2 * units.max(ARMY) {
                return Err(format!("{name} has too little room for {units} units").into());
            }
            let run = Run::of(&level, &ground, units, args.seconds);
            if args.json {
                println!("{}", serde_json::to_string(&run)?);
                continue;
            }
            let mut cells = run.cells();
            if let Some(build) = &args.against {
                let numbers = [format!("--units={units}"), format!("--seconds={}", args.seconds)];
                let output = Command::new(build).args([name, "--json"]).args(numbers).output()?;
                let others = serde_json::from_slice::<Run>(&output.stdout)?.cells();
                cells
                    .iter_mut()
                    .zip(others)
                    .for_each(|(cell, other)| *cell += &format!(" ({other})"));
            }
            println!("| {} | {units} | {} |", level.name, cells.join(" | "));
        }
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
        let (bytes, ticks) = (heap::bytes(), (seconds.max(1) * TICKS_PER_SECOND) as usize);
        let mut crowd = crowd_on(level, &starts[..units]);
        let (mut times, mut peak, mut allocations, mut orders) = (Vec::new(), 0, 0, 0);
        for tick in 0..ticks {
            let is_free =
                |unit: &&Unit| matches!(unit.state(), UnitState::Idle | UnitState::Arrived);
            let free: Vec<_> = crowd.units().filter(is_free).map(Unit::id).collect();
            orders += free.len();
            times.push(milliseconds(|| {
                let before = heap::allocations();
                for (&id, &goal) in free.iter().zip(ground.choose_iter(&mut random).unwrap()) {
                    crowd.order(&[id], Order::Move(goal));
                }
                crowd.tick();
                allocations += if tick >= ticks / 2 { heap::allocations() - before } else { 0 };
            }));
            peak = peak.max(heap::bytes() - bytes);
        }
        times.sort_by(f64::total_cmp);
        Self {
            mean: times.iter().sum::<f64>() / ticks as f64,
            p99: times[ticks * 99 / 100],
            megabytes: peak / 1_000_000,
            allocations: allocations / (ticks / 2),
            trips: orders - units,
            order: group_order(level, ground),
        }
    }

    fn cells(&self) -> Vec<String> {
        let Self { mean, p99, megabytes, allocations, trips, order: (slowest, ticks) } = self;
        let cells =
            format!("{mean:.2} {p99:.1} {megabytes} {allocations} {trips} {slowest:.1} {ticks}");
        cells.split(' ').map(String::from).collect()
    }
}

/// Sends a block of units to the far end of its area.
fn group_order(level: &Level, ground: &[Tile]) -> (f64, u64) {
    let mut crowd = crowd_on(level, &ground[..ARMY]);
    let army: Vec<_> = crowd.units().map(Unit::id).collect();
    let mut slowest = milliseconds(|| {
        crowd.order(&army, Order::Move(ground[ground.len() - 1]));
        crowd.tick();
    });
    while crowd.units().any(|unit| unit.last_search().is_none()) {
        slowest = slowest.max(milliseconds(|| crowd.tick()));
    }
    (slowest, crowd.ticks())
}

fn crowd_on(level: &Level, tiles: &[Tile]) -> Crowd {
    let mut crowd = Crowd::new(level.grid.clone(), level.corners);
    for &tile in tiles {
        crowd.spawn(UnitSpec::at(tile)).expect("the tiles are open, and all differ");
    }
    crowd
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    clock::seconds(work) * 1e3
}
