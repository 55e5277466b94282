//! `footwork path`.

mod drawing;
mod explained;

use std::error::Error;

use serde::Serialize;

use super::{
    Outcome, Verdict,
    level_args::LevelArgs,
    output,
    search_args::{SearchArgs, Searcher},
};
use crate::{
    grid::{Cost, Size, Terrain, Tile, WalkMap},
    level::{Level, LevelError},
    search::nearest_tiles,
};

/// Find the cheapest path on a level, and draw it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork path first-wall
  footwork path level.txt --from 0,0 --to 9,4 --to 2,7 --json
  footwork path level.txt --from 0,0 --to 9,4 --nearest
  footwork path caves:7 --algorithm fast --corners one-wall
  footwork path first-wall --steps --picture search.png

X runs right and Y down, from 0,0 at the top left. The exit code is 1 when there is no path.")]
pub(super) struct Args {
    #[command(flatten)]
    level: LevelArgs,
    /// Where to start [default: the level's start]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<Tile>,
    /// Where to go. Of several goals the cheapest wins [default: the level's goals]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Vec<Tile>,
    /// When no goal can be reached, go as near as possible
    #[arg(long)]
    nearest: bool,
    /// Print one JSON object instead of a drawing
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    explain: explained::ExplainArgs,
    #[command(flatten)]
    search: SearchArgs,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Answer {
    found: bool,
    cost: Option<Cost>,
    path: Vec<Tile>,
    expanded: usize,
}

pub(super) fn run(args: Args) -> Outcome {
    let level = args.level.open()?;
    let mut searcher = args.search.searcher(&level);
    let (start, goals) = ends(&args, &level, searcher.map())
        .map_err(|cause| LevelError::new(&args.level.level, cause))?;
    let mut answer = Answer::find(&mut searcher, start, &goals, args.nearest);
    let instead = answer.path.last().filter(|_| !answer.found).map(std::slice::from_ref);
    let ends = (start, instead.unwrap_or(&goals));
    let shown = args.explain.show(&level, &args.search, ends, args.json)?;
    answer.expanded = shown.unwrap_or(answer.expanded);
    if args.json {
        output::print_json(&answer)?;
    } else {
        output::print(drawing::draw(&level.grid, searcher.map(), start, &goals, &answer.path))?;
        output::print(answer.summary(searcher.map(), start, &goals))?;
    }
    Ok(Verdict::done_if(answer.found))
}

/// The start and the goals: all on the map, and the start open.
fn ends(args: &Args, level: &Level, map: &WalkMap) -> Result<(Tile, Vec<Tile>), Box<dyn Error>> {
    let start = args.from.or(level.start()).ok_or("no start is marked; give --from X,Y")?;
    let goals = if args.to.is_empty() { level.goals() } else { args.to.clone() };
    if goals.is_empty() {
        return Err("no goal is marked; give --to X,Y".into());
    }
    level.grid.require(start).map_err(|error| format!("the start {error}"))?;
    for &goal in &goals {
        level.grid.require(goal).map_err(|error| format!("the goal {error}"))?;
    }
    let cause = match level.grid.terrain(start) {
        _ if map.is_open(start) => return Ok((start, goals)),
        Terrain::Wall => "it is in a wall".to_owned(),
        Terrain::Water => "it is in water".to_owned(),
        Terrain::Open(_) => format!("a unit of size {} does not fit there", map.mover().size),
    };
    Err(format!("the start {start} is blocked: {cause}").into())
}

impl Answer {
    fn find(searcher: &mut Searcher, start: Tile, goals: &[Tile], or_nearest: bool) -> Self {
        let mut path = searcher.find(start, goals);
        let found = path.is_some();
        if !found && or_nearest {
            path = searcher.find(start, &nearest_tiles(searcher.map(), start, goals));
        }
        let (cost, tiles) = path.map(|path| (path.cost, path.tiles)).unzip();
        Self { found, cost, path: tiles.unwrap_or_default(), expanded: searcher.expanded() }
    }

    fn summary(&self, map: &WalkMap, start: Tile, goals: &[Tile]) -> String {
        let walk = self.cost.zip(self.path.last()).map(|(cost, end)| {
            let (steps, expanded) = (self.path.len() - 1, self.expanded);
            format!("{start} to {end}: cost {cost}, steps {steps}, nodes expanded {expanded}")
        });
        let why = match (goals.iter().any(|&goal| map.is_open(goal)), goals.len()) {
            (true, _) => "no way leads there",
            _ if map.mover().size > Size::ONE => "the unit does not fit there",
            (false, 1) => "the goal is blocked",
            (false, _) => "every goal is blocked",
        };
        match walk {
            Some(walk) if self.found => format!("From {walk}"),
            Some(walk) => format!("No path: {why}. The nearest walk is from {walk}"),
            None => format!("No path: {why}. With --nearest, it goes as near as it can."),
        }
    }
}
