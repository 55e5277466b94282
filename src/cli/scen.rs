//! `footwork scen`.

mod scenario;

use std::{path::PathBuf, time::Duration};

use serde::Serialize;
use web_time::Instant;

use self::scenario::Query;
use super::{Outcome, Verdict, level_args, output, search_args::SearchArgs};
use crate::{grid::Cost, level::LevelError};

/// Answer every query of a Moving AI scenario, and time the search
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork scen arena.map.scen --map arena.map
  footwork scen arena.map.scen --map arena.map --algorithm fast --json

A query with a blocked end or no path has no cost, and the exit code is still 0.")]
pub(super) struct Args {
    /// The .scen file
    file: PathBuf,
    /// The level to search: a file, a built-in level's name, or a seed like caves:7
    #[arg(long, value_name = "LEVEL")]
    map: PathBuf,
    #[command(flatten)]
    import: level_args::ImportArgs,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Answers {
    queries: usize,
    costs: Vec<Option<Cost>>,
    prepare_seconds: f64,
    search_seconds: f64,
}

pub(super) fn run(args: Args) -> Outcome {
    let level = level_args::open(&args.map, &args.import)?;
    let (level, mover) =
        args.search.level_and_mover(&level).map_err(|cause| LevelError::new(&args.map, cause))?;
    let queries = scenario::read(&args.file, &level.grid)?;

    let began = Instant::now();
    let mut searcher = args.search.searcher(&level.grid, mover);
    searcher.prepare();
    let prepare_seconds = began.elapsed().as_secs_f64();

    let mut searching = Duration::ZERO;
    let answer = |query: &Query| {
        let began = Instant::now();
        let cost = searcher.find(query.start, &[query.goal]).map(|path| path.cost);
        searching += began.elapsed();
        cost
    };
    let bar = output::progress_bar(queries.len() as u64);
    let costs = bar.wrap_iter(queries.iter()).map(answer).collect();

    let search_seconds = searching.as_secs_f64();
    let answers = Answers { queries: queries.len(), costs, prepare_seconds, search_seconds };
    if args.json {
        output::print_json(&answers)?;
    } else {
        output::print(answers.table(&queries))?;
    }
    Ok(Verdict::Done)
}

impl Answers {
    fn table(&self, queries: &[Query]) -> String {
        let row = |from: &str, to: &str, cost: &str| format!("{from:<11}{to:<11}{cost:>9}\n");
        let mut text = row("from", "to", "cost");
        for (query, cost) in queries.iter().zip(&self.costs) {
            let cost = cost.map_or("no path".to_owned(), |cost| cost.to_string());
            text += &row(&query.start.to_string(), &query.goal.to_string(), &cost);
        }
        let (found, all) = (self.costs.iter().flatten().count(), self.queries);
        let (preparing, searching) = (self.prepare_seconds * 1e3, self.search_seconds * 1e3);
        format!(
            "{text}\nPaths found: {found} of {all}. \
             Preparing took {preparing:.2} ms, and searching {searching:.2} ms."
        )
    }
}
