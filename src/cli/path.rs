//! `footwork path`.

mod drawing;
mod ends;
mod explained;

use ends::Ends;
use serde::Serialize;

use super::{
    Outcome, Verdict,
    level_args::LevelArgs,
    output,
    search_args::{SearchArgs, Searcher},
};
use crate::{
    grid::{Cost, Mover, Size, TerrainCosts, Tile},
    level::{Footing, LevelError, Place},
    search::nearest_tiles,
};

/// Find the cheapest path on a level, and draw it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  footwork path first-wall
  footwork path level.txt --from 0,0 --to 9,4 --to 2,7 --json
  footwork path level.txt --from 0,0 --to 9,4 --nearest
  footwork path keep --from start --to library
  footwork path caves:7 --algorithm fast --corners one-wall
  footwork path islands --kind swimmer
  footwork path first-wall --steps --picture search.png

X runs right and Y down, from 0,0 at the top left. The exit code is 1 when there is no path.")]
pub(super) struct Args {
    #[command(flatten)]
    level: LevelArgs,
    /// Where to start: a tile, or a marker's name [default: the level's start]
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    from: Option<Place>,
    /// Where to go. Of several goals the cheapest wins [default: the level's goals]
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    to: Vec<Place>,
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
    /// How long the player takes.
    seconds: Option<f64>,
    path: Vec<Tile>,
    expanded: usize,
}

pub(super) fn run(args: Args) -> Outcome {
    let drawn = args.level.open()?;
    let (level, Mover { corners, size, .. }) = args
        .search
        .level_and_mover(&drawn)
        .map_err(|cause| LevelError::new(&args.level.level, cause))?;
    let footing = Footing::with(&level, corners, size, TerrainCosts::WALKER);
    let (cells, mover) = (footing.grid(&level), footing.map.mover());
    let ends =
        Ends::of(args.from.as_ref(), &args.to, &level, &footing, args.search.kind.as_deref())
            .map_err(|cause| LevelError::new(&args.level.level, cause))?;
    let mut searcher = args.search.searcher(cells, mover);
    let (mut answer, searched) = Answer::find(&mut searcher, &footing, &ends, args.nearest);
    let searched = (searched.0, searched.1.as_slice());
    let shown = args.explain.show((cells, mover), &args.search, searched, args.json)?;
    answer.expanded = shown.unwrap_or(answer.expanded);
    answer.seconds = answer.cost.map(|cost| level.player.seconds(cost));
    if level.markers.iter().any(|marker| !marker.needs.is_empty()) {
        output::say("note: doors are taken for open; `check` gives the route with their keys");
    }
    if args.json {
        output::print_json(&answer)?;
    } else {
        output::print(drawing::draw(&drawn, &footing, &ends, &answer.path))?;
        output::print(answer.summary(&footing, &ends))?;
        let is_named = args.from.iter().chain(&args.to).any(|it| matches!(it, Place::Marker(_)));
        if let Some(seconds) = answer.seconds.filter(|_| is_named) {
            output::print(format!("The walk takes {seconds:.2} s"))?;
        }
    }
    Ok(Verdict::done_if(answer.found))
}

impl Answer {
    /// With the cells that the last search was between.
    fn find(
        searcher: &mut Searcher,
        footing: &Footing,
        ends: &Ends,
        or_nearest: bool,
    ) -> (Self, (Tile, Vec<Tile>)) {
        let mut best = |goals: &dyn Fn(&Searcher, Tile) -> Vec<Tile>| {
            let paths = ends.origins.iter().filter_map(|&it| {
                let goals = goals(searcher, it);
                searcher.find(it, &goals)
            });
            paths.min_by_key(|path| ends.on_map(footing, path).0)
        };
        let mut path = best(&|_, _| ends.targets.clone());
        let found = path.is_some();
        if !found && or_nearest {
            path = best(&|searcher, origin| nearest_tiles(searcher.map(), origin, &ends.targets));
        }
        let cells = path.as_ref().map_or(&[][..], |path| &path.tiles);
        let instead = cells.last().filter(|_| !found).map(|&last| vec![last]);
        let searched = (
            *cells.first().unwrap_or(&ends.origins[0]),
            instead.unwrap_or_else(|| ends.targets.clone()),
        );
        let (cost, tiles) = path.as_ref().map(|path| ends.on_map(footing, path)).unzip();
        (
            Self {
                found,
                cost,
                seconds: None,
                path: tiles.unwrap_or_default(),
                expanded: searcher.expanded(),
            },
            searched,
        )
    }

    fn summary(&self, footing: &Footing, ends: &Ends) -> String {
        let Ends { start, goals, targets, .. } = ends;
        let walk = self.cost.zip(self.path.last()).map(|(cost, end)| {
            let (steps, expanded) = (self.path.len() - 1, self.expanded);
            format!("{start} to {end}: cost {cost}, steps {steps}, nodes expanded {expanded}")
        });
        let why = match (targets.iter().any(|&cell| footing.map.is_open(cell)), goals.len()) {
            (true, _) => "no way leads there",
            _ if footing.size > Size::ONE => "the unit does not fit there",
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
