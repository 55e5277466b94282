//! The lessons in `assets/lessons`, which the binary carries with it.
//!
//! `docs/how-it-works.md` describes their files.

mod attempt;
mod facts;
pub(crate) mod progress;
#[cfg(test)]
mod tests;
mod text;

use std::sync::LazyLock;

pub(crate) use attempt::Attempt;
pub(crate) use progress::{Place, Progress};
use serde::Deserialize;
pub(crate) use text::{Piece, Text};

use super::{Detail, Method};
use crate::grid::{Cost, Link, Tile};

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/lessons/", $name, ".toml")))),*]
    };
}

/// Names and files, in the order of teaching.
const FILES: &[(&str, &str)] = lessons![
    "costs",
    "lists",
    "scores",
    "parents",
    "better-parent",
    "no-path",
    "corners",
    "terrain",
    "dijkstra",
    "guesses",
    "clusters",
    "goals",
    "links",
    "shortcuts",
    "units",
];

/// One idea, taught on a few pages.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    #[serde(rename = "version")]
    _version: u32,
    pub title: Text,
    /// Rows of a text level.
    map: String,
    #[serde(default)]
    links: Vec<Link>,
    #[serde(rename = "page")]
    pub pages: Vec<Page>,
}

impl Lesson {
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let read = |(name, text): &(_, &str)| {
                toml::from_str(text).unwrap_or_else(|error| panic!("lesson {name}: {error}"))
            };
            FILES.iter().map(read).collect()
        });
        &ALL
    }
}

/// A few sentences, and something to do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Page {
    pub text: Text,
    pub todo: Text,
    /// What is said once the task is done.
    pub then: Text,
    pub task: Task,
    /// Takes the place of the lesson's map.
    map: Option<String>,
    #[serde(default)]
    search: Method,
    /// A second search, shown beside the first.
    rival: Option<Method>,
    /// The step that it opens on, if not the last.
    step: Option<usize>,
    #[serde(default)]
    pub shows: Detail,
    #[serde(default)]
    pub tools: Vec<Tool>,
    /// If there are any, they are shown in place of a search.
    #[serde(default)]
    units: Vec<Walker>,
    /// One way to do the task with the page's tools, which a test carries out.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code, reason = "the learner finds their own"))]
    solution: Vec<Deed>,
}

/// What the learner has to bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Get to this step of the search.
    Step(usize),
    /// Get to its end.
    Finish,
    /// Click the tile that is closed next, so many times.
    Guess(usize),
    /// Click the parents from the goal back to the start.
    Trace,
    /// A path that costs just this.
    Cost(Cost),
    /// A path that costs more than this.
    CostOver(Cost),
    /// A path through this tile.
    Through(Tile),
    NoPath,
    /// A path that is not the cheapest.
    Detour,
    /// A search that examines no more tiles than this.
    ExamineAtMost(usize),
    /// A search that examines as many tiles as its rival.
    Tie,
    /// Switch on the smoothed walk.
    Smooth,
    /// Let the units walk until they stand.
    Walk,
}

impl Task {
    /// Whether it is something to do, which stays done, rather than a state to leave things in.
    fn is_deed(self) -> bool {
        matches!(self, Self::Step(_) | Self::Finish | Self::Guess(_) | Self::Trace)
    }
}

/// What the learner may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tool {
    /// Drag the start and the goals.
    Drag,
    Walls,
    Mud,
    /// Add and remove goals.
    Goals,
    Algorithm,
    Heuristic,
    Weight,
    Corners,
    Smoothing,
}

/// A unit, and where it is sent. One that is sent nowhere holds its ground.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Walker {
    at: Tile,
    to: Option<Tile>,
}

/// One use of a tool.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(not(test), expect(dead_code, reason = "only tests carry them out"))]
enum Deed {
    Drag(Tile, Tile),
    Walls(Vec<Tile>),
    Mud(Vec<Tile>),
    Goal(Tile),
    Search(Method),
    Smooth,
}
