//! Races Footwork's searches against two other crates on a folder of maps.
//!
//! `cargo bench --no-default-features --features peers --bench paths -- FOLDER`

mod builds;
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
    /// Also race `fast` against that of another build of footwork
    #[arg(long, value_name = "PROGRAM")]
    against: Option<PathBuf>,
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

    tables::print_summary(&races);

    if let Some(largest) = maps.iter().max_by_key(|map| map.area()) {
        tables::print_upkeep(&Upkeep::measure(largest, rounds));
    }
    if let Some(other) = &args.against {
        let speed_up = |(map, race): (_, &Race)| builds::speed_up(map, other, race.fast, rounds);
        let speed_ups: Result<Vec<_>, _> = maps.iter().zip(&races).map(speed_up).collect();
        tables::print_speed_ups(&races, &speed_ups?);
    }
    if let Some(file) = args.chart {
        fs::write(&file, chart::draw(&races))
            .map_err(|why| format!("{}: {why}", file.display()))?;
    }
    Ok(())
}
