//! Named places.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Tile;

/// A named place on a level. It prints as `core`, or `blue/core` when it has a team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marker {
    /// What it is. Several markers may share a name.
    pub name: String,
    /// Whose it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// Where it is.
    pub at: Tile,
}

impl Marker {
    /// The name of the marker that `S` draws.
    pub const START: &str = "start";
    /// The name of the markers that `G` draws.
    pub const GOAL: &str = "goal";

    /// A marker that belongs to no team.
    pub fn new(name: impl Into<String>, at: Tile) -> Self {
        Self { name: name.into(), team: None, at }
    }

    /// How surely this is where a player begins, 0 being the surest.
    pub(crate) fn start_rank(&self) -> Option<usize> {
        self.rank_among(&[
            Self::START,
            "playerstart",
            "playerspawn",
            "player",
            "hero",
            "spawn",
            "spawnpoint",
        ])
    }

    pub(crate) fn is_goal(&self) -> bool {
        self.rank_among(&[Self::GOAL, "exit", "finish"]).is_some()
    }

    /// `Player_Start` and `player start` are one name.
    fn rank_among(&self, names: &[&str]) -> Option<usize> {
        let letters = self.name.chars().filter(|letter| letter.is_alphanumeric());
        let plain = letters.map(|letter| letter.to_ascii_lowercase());
        names.iter().position(|name| plain.clone().eq(name.chars()))
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.team {
            Some(team) => write!(f, "{team}/{}", self.name),
            None => f.write_str(&self.name),
        }
    }
}
