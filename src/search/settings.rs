//! The choices that the textbook search offers.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::grid::{Corners, Cost};

/// How [`AStar`](super::AStar) searches. The default finds the cheapest path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How H is estimated.
    pub heuristic: Heuristic,
    /// The W in F = G + W·H.
    pub weight: Weight,
    /// Searches even with no goal, or none within reach, until the open list is empty.
    pub exhaustive: bool,
}

impl Settings {
    /// F = G + `weight` × `heuristic`.
    pub const fn new(heuristic: Heuristic, weight: Weight) -> Self {
        Self { heuristic, weight, exhaustive: false }
    }

    /// Whether the path found is sure to be the cheapest.
    pub fn is_exact(self, corners: Corners) -> bool {
        let never_too_high = match self.heuristic {
            Heuristic::Octile | Heuristic::Euclidean | Heuristic::Chebyshev => true,
            Heuristic::Manhattan => corners == Corners::NoDiagonals,
            Heuristic::Cluster => false,
        };
        self.weight == Weight::ZERO || never_too_high && self.weight <= Weight::ONE
    }
}

/// A way to estimate H, the cost from a tile to the goal.
///
/// Each allows for links, and is multiplied by the lowest terrain cost on the map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// 14 for each diagonal step and 10 for the rest. Exact.
    #[default]
    Octile,
    /// 10 for each column and each row. Inexact where diagonal steps are allowed.
    Manhattan,
    /// The straight line, scaled so that a diagonal step is 14. Exact.
    Euclidean,
    /// 10 for each column or each row, whichever are more. Exact.
    Chebyshev,
    /// Looked up in a table of distances between blocks of tiles. Sees around walls; inexact.
    Cluster,
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: [Self; 5] =
        [Self::Octile, Self::Manhattan, Self::Euclidean, Self::Chebyshev, Self::Cluster];

    /// The estimate on plain ground for so many columns and rows.
    #[inline]
    pub(super) fn across(self, columns: u64, rows: u64) -> u64 {
        let (straight, diagonal) = (Cost::STRAIGHT.0, Cost::DIAGONAL.0);
        match self {
            Self::Octile | Self::Cluster => {
                straight * columns.max(rows) + (diagonal - straight) * columns.min(rows)
            }
            Self::Manhattan => straight * (columns + rows),
            // Ten times the length would make a diagonal step 14.14, which is too high.
            Self::Euclidean => (diagonal.pow(2) / 2 * (columns.pow(2) + rows.pow(2))).isqrt(),
            Self::Chebyshev => straight * columns.max(rows),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Octile => "octile",
            Self::Manhattan => "manhattan",
            Self::Euclidean => "euclidean",
            Self::Chebyshev => "chebyshev",
            Self::Cluster => "cluster",
        })
    }
}

/// How much H counts, from 0 to 1000 in thousandths. W·H is rounded down.
///
/// At 0 the search is Dijkstra's. Above 1 it is hastier, and its path may cost W times the best.
///
/// ```
/// use footwork::search::Weight;
///
/// assert_eq!(Weight::new(1.0), Some(Weight::ONE));
/// assert_eq!(Weight::new(-1.0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "f32", into = "f32")]
pub struct Weight(u32);

impl Weight {
    /// Dijkstra's search.
    pub const ZERO: Self = Self(0);
    /// Plain A*.
    pub const ONE: Self = Self(1000);
    const MAX: f32 = 1000.0;

    /// The nearest weight, or `None` for anything but a number from 0 to 1000.
    pub fn new(weight: f32) -> Option<Self> {
        let thousandths = (weight * Self::ONE.0 as f32).round();
        (0.0..=Self::MAX).contains(&weight).then_some(Self(thousandths as u32))
    }

    #[inline]
    pub(super) fn times(self, h: Cost) -> Cost {
        Cost(h.0.saturating_mul(self.0.into()) / u64::from(Self::ONE.0))
    }

    fn refusal(given: impl fmt::Display) -> String {
        format!("a weight is a number from 0 to {}, like 1.5, not {given}", Self::MAX)
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl From<Weight> for f32 {
    fn from(weight: Weight) -> Self {
        weight.0 as f32 / Weight::ONE.0 as f32
    }
}

impl TryFrom<f32> for Weight {
    type Error = String;

    fn try_from(weight: f32) -> Result<Self, String> {
        Self::new(weight).ok_or_else(|| Self::refusal(weight))
    }
}

impl FromStr for Weight {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| Self::refusal(text))
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f32::from(*self).fmt(f)
    }
}
