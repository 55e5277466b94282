//! What a designer promises about a level's routes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Level, Marker, extent::Reach};
use crate::grid::{Size, Tile};

/// A promise about the route between two places. Alone, `from` and `to` promise that there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Expectation {
    /// Where the route begins. If several markers match, the promise holds for each.
    pub from: Place,
    /// Where it ends. If several markers match, the nearest counts.
    pub to: Place,
    /// The size of the walker, if not one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// The name of the kind of unit that walks, if not the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// `false` promises that there is no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reachable: Option<bool>,
    /// The longest that the walk may take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within_seconds: Option<f64>,
    /// The ends of another route that must take about as long.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_as: Option<[Place; 2]>,
    /// By how much the two routes may differ, if not by 5%.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within_percent: Option<f64>,
}

impl Expectation {
    /// Why this promise makes no sense, if it does not.
    pub(super) fn fault(&self) -> Option<&'static str> {
        let limits = [self.within_seconds, self.within_percent];
        if limits.into_iter().flatten().any(|limit| !limit.is_finite() || limit < 0.0) {
            Some("`within_seconds` and `within_percent` are numbers from 0 up")
        } else if self.within_percent.is_some() && self.same_as.is_none() {
            Some("`within_percent` needs `same_as`, the route to compare with")
        } else if self.forbids_route() && (self.within_seconds.is_some() || self.same_as.is_some())
        {
            Some("a route with `reachable = false` has no time to limit or compare")
        } else {
            None
        }
    }

    pub(crate) fn forbids_route(&self) -> bool {
        self.reachable == Some(false)
    }
}

/// All that it says, in a few words.
impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.forbids_route() { "not to" } else { "to" };
        write!(f, "{} {way} {}", self.from, self.to)?;
        self.size.iter().try_for_each(|size| write!(f, " at size {size}"))?;
        self.kind.iter().try_for_each(|kind| write!(f, " for `{kind}`"))?;
        self.within_seconds.iter().try_for_each(|limit| write!(f, " within {limit} s"))?;
        self.same_as.iter().try_for_each(|[from, to]| write!(f, " like {from} to {to}"))
    }
}

/// One end of a route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a place is a marker's name, like \"blue/core\", or a tile, like [3, 4]"
)]
pub(crate) enum Place {
    /// The markers named `name` or `team/name`, in any letter case.
    Marker(String),
    /// A tile.
    Tile(Tile),
}

impl Place {
    /// The markers that this stands for on `level`. A tile is one without a name or a reach.
    pub(crate) fn markers(&self, level: &Level) -> Vec<Marker> {
        match self {
            Self::Tile(tile) => vec![Marker { reach: Some(Reach::NONE), ..Marker::new("", *tile) }],
            Self::Marker(_) => level.markers.iter().filter(|it| self.names(it)).cloned().collect(),
        }
    }

    /// Whether this is the name of `marker`.
    pub(crate) fn names(&self, marker: &Marker) -> bool {
        matches!(self, Self::Marker(wanted) if marker.answers_to(wanted))
    }
}

/// `3,4` is a tile, and all else a name.
impl From<&str> for Place {
    fn from(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::Marker(text.into()), Self::Tile)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Marker(name) => write!(f, "`{name}`"),
            Self::Tile(tile) => tile.fmt(f),
        }
    }
}
