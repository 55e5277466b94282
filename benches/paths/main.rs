//! Races Footwork's searches against two other crates on a folder of maps.
//!
//! `cargo bench --no-default-features --features peers --bench paths -- FOLDER`

mod chart;
mod clock;
mod heap;
mod maps;
mod peers;
mod race;
mod tables;
mod upkeep;

use std::{error::Error, fs, path::PathBuf, process::ExitCode};

use clap::Parser;

use self::{race::Race, upkeep::Upkeep};

/// Race Footwork against the pathfinding and grid_pathfinding crates, and print the tables
#[derive(Parser)]
struct Args {
    /// A folder of .map and .txt levels. MAP.answers gives a map's queries; otherwise they are random
    folder: PathBuf,
    /// Only the maps whose name holds one of these words
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    only: Vec<String>,
    /// Only every Nth query
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// How often each search runs through its queries. The median round counts
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: std::num::NonZeroUsize,
    /// Also draw the speeds as an SVG picture
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let maps = maps::load(&args.folder, &args.only, args.every.get())?;
    let rounds = args.rounds.get();

    tables::print_race_header();
    let races: Vec<Race> =
        maps.iter().map(|map| Race::run(map, rounds)).inspect(tables::print_race).collect();

    let uniform = maps.iter().filter(|map| map.is_uniform());
    let largest = uniform.max_by_key(|map| map.area());
    let upkeep = largest.map(|map| Upkeep::measure(map, rounds));
    tables::print_targets(&races, upkeep.as_ref());

    if let Some(file) = args.chart {
        fs::write(&file, chart::draw(&races))
            .map_err(|why| format!("{}: {why}", file.display()))?;
    }
    Ok(())
}
