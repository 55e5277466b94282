//! The ways of searching that can be watched.

use std::fmt;

use serde::Deserialize;

use crate::{
    grid::Corners,
    search::{Heuristic, Settings, Weight},
};

/// Which search runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Algorithm {
    #[default]
    Astar,
    Dijkstra,
    /// Dijkstra's search, run on past every goal.
    WholeMap,
    Fast,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 4] = [Self::Astar, Self::Dijkstra, Self::WholeMap, Self::Fast];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Astar => "A*",
            Self::Dijkstra => "Dijkstra",
            Self::WholeMap => "Dijkstra, whole map",
            Self::Fast => "Fast",
        }
    }
}

/// All that can be chosen about a search. Only A* heeds the heuristic and the weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub weight: Weight,
    pub corners: Corners,
}

impl Method {
    /// The heuristic and the weight that are in force.
    pub(crate) fn settings(self) -> Settings {
        match self.algorithm {
            Algorithm::Astar => Settings::new(self.heuristic, self.weight),
            Algorithm::Fast => Settings::default(),
            Algorithm::Dijkstra | Algorithm::WholeMap => {
                Settings::new(Heuristic::default(), Weight::ZERO)
            }
        }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.settings().is_exact(self.corners)
    }

    /// Whether H has any say. If not, F is just G.
    pub(crate) fn is_guided(self) -> bool {
        self.settings().weight != Weight::ZERO
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { algorithm, heuristic, weight, .. } = *self;
        match algorithm {
            Algorithm::Astar if weight == Weight::ONE => write!(f, "A*, {heuristic}"),
            Algorithm::Astar => write!(f, "A*, {heuristic}, W = {weight}"),
            _ => f.write_str(algorithm.name()),
        }
    }
}
