//! `footwork path --steps` and `--picture`: the search itself, and not only its result.

use std::{
    error::Error,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use serde::Serialize;

use crate::{
    cli::{
        output, render,
        search_args::{self, SearchArgs},
    },
    explain::{Algorithm, Detail, Method, Moment, Trial, draw::Drawing},
    files::Guard,
    grid::{Cost, Grid, Mover, Tile},
    picture::Canvas,
    search::{Node, Settings},
};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct ExplainArgs {
    /// Print each step of the search first; with --json, as a line of JSON each
    #[arg(long)]
    steps: bool,
    /// Draw the finished search as a picture
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    /// Pixels per tile in the picture. Numbers show from 46 [default: what fits in 1600 pixels]
    #[arg(long, requires = "picture", value_parser = clap::value_parser!(u32).range(1..=256))]
    scale: Option<u32>,
    #[command(flatten)]
    guard: Guard,
}

impl ExplainArgs {
    /// Shows what was asked for of the search, if anything, and gives the number of its steps.
    pub(super) fn show(
        &self,
        (grid, mover): (&Grid, Mover),
        search: &SearchArgs,
        (start, goals): (Tile, &[Tile]),
        as_json: bool,
    ) -> Result<Option<usize>, Box<dyn Error>> {
        if !self.steps && self.picture.is_none() {
            return Ok(None);
        }
        let out = self.picture.as_ref().map(|file| render::claim_picture(file, self.guard));
        let out = out.transpose()?;
        let mut trial = Trial::new(grid, mover.size, method(search, mover), start, goals);
        trial.advance(&mut { usize::MAX });
        if let Some(out) = out {
            let scale = self.scale.unwrap_or(Canvas::scale_to_fit(grid, render::USUAL_SIDE));
            let mut picture = Drawing::of(trial.end()).picture(grid, scale);
            picture.caption(&format!("{}: {}", trial.method(), trial.outcome()));
            out.write(picture.png())?;
        }
        if self.steps {
            output::unless_reader_left(print_steps(&trial, as_json))?;
        }
        if let Some(detour) = trial.detour() {
            output::say(format!("note: this path costs {}. {}", detour.how_much(), detour.why()));
        }
        Ok(Some(trial.steps()))
    }
}

fn method(search: &SearchArgs, mover: Mover) -> Method {
    let algorithm = match search.algorithm {
        search_args::Algorithm::Astar => Algorithm::Astar,
        search_args::Algorithm::Dijkstra => Algorithm::Dijkstra,
        search_args::Algorithm::Fast => Algorithm::Fast,
    };
    let Settings { heuristic, weight, .. } = search.settings();
    Method { algorithm, heuristic, weight, corners: mover.corners }
}

fn print_steps(trial: &Trial, as_json: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let width = trial.steps().to_string().len();
    for moment in (1..=trial.steps()).map(|step| trial.after(step)) {
        if as_json {
            writeln!(out, "{}", serde_json::to_string(&Step::of(moment))?)?;
        } else {
            writeln!(out, "{:width$}. {}", moment.step, moment.sentence(Detail::Everything))?;
        }
    }
    if !as_json && trial.steps() > 0 {
        writeln!(out)?;
    }
    out.flush()
}

/// A line of `--steps --json`.
#[derive(Serialize)]
struct Step {
    step: usize,
    closed: Option<Scores>,
    opened: Vec<Scores>,
    reparented: Vec<Scores>,
    text: String,
}

#[derive(Serialize)]
struct Scores {
    tile: Tile,
    g: Cost,
    h: Cost,
    f: Cost,
    parent: Option<Tile>,
}

impl Step {
    fn of(moment: Moment) -> Self {
        let scores = |Node { tile, g, h, f, parent, .. }| Scores { tile, g, h, f, parent };
        let openings = |were_open| {
            let chosen = moment.openings().filter(|it| it.before.is_some() == were_open);
            chosen.map(|opening| scores(opening.node)).collect()
        };
        Self {
            step: moment.step,
            closed: moment.current().map(scores),
            opened: openings(false),
            reparented: openings(true),
            text: moment.sentence(Detail::Everything),
        }
    }
}
