//! Named places.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Warp,
    details::Details,
    extent::{Extent, Reach},
};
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
    /// What it is to the player, whatever its name suggests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) role: Option<Role>,
    /// What it covers, if not its tile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) area: Option<Extent>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reach: Option<Reach>,
    /// Whether it takes away whoever touches it: by a link from its tile, or else off the map.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) on_touch: bool,
    /// The items that stepping on it hands to the player, once. A switch is an item too.
    #[serde(default, with = "one_or_more", skip_serializing_if = "Vec::is_empty")]
    pub gives: Vec<String>,
    /// The items that open it. With any, it is a door, and blocks until then.
    #[serde(default, with = "one_or_more", skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    /// Whether opening it takes those items from the player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uses_up: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) warp: Option<Warp>,
    #[serde(skip)]
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Start,
    Goal,
    /// Neither.
    Plain,
}

/// The object that a marker was imported from. Markers are equal wherever they came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin(Option<Arc<Details>>);

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Origin {}

impl Marker {
    /// The name of the marker that `S` draws.
    pub const START: &str = "start";
    /// The name of the markers that `G` draws.
    pub const GOAL: &str = "goal";

    /// A marker that belongs to no team.
    pub fn new(name: impl Into<String>, at: Tile) -> Self {
        Self {
            name: name.into(),
            team: None,
            at,
            role: None,
            area: None,
            reach: None,
            on_touch: false,
            gives: Vec::new(),
            needs: Vec::new(),
            uses_up: false,
            warp: None,
            origin: Origin::default(),
        }
    }

    /// Whether it is a key, a door or a warp.
    pub(crate) fn is_mechanism(&self) -> bool {
        !self.gives.is_empty() || !self.needs.is_empty() || self.warp.is_some()
    }

    pub(super) fn with_details(self, details: Details) -> Self {
        Self { origin: Origin(Some(Arc::new(details))), ..self }
    }

    /// Its class, layer and custom properties, if it comes from another editor's object.
    pub(crate) fn details(&self) -> Option<&Details> {
        self.origin.0.as_deref()
    }

    /// Whether `name`, in any letter case, is its name or its `team/name`.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        self.name.to_lowercase() == name || self.to_string().to_lowercase() == name
    }

    /// What sort of thing it is: `Tower 1` and `north_tower` are each a `tower`.
    pub(crate) fn sort(&self) -> String {
        // A mirrored map has one team's `north camp` where the other's `south camp` is.
        const SIDE_WORDS: &[&str] = &[
            "top", "mid", "middle", "bottom", "bot", "upper", "lower", "left", "right", "north",
            "south", "east", "west",
        ];
        let name = self.name.to_lowercase();
        let words = name.split(|letter: char| !letter.is_alphabetic());
        let telling: Vec<_> =
            words.filter(|it| !it.is_empty() && !SIDE_WORDS.contains(it)).collect();
        if telling.is_empty() { "point".into() } else { telling.join(" ") }
    }

    pub(crate) fn extent(&self) -> Extent {
        self.area.unwrap_or(Extent::TILE)
    }

    /// Whether play depends on getting onto it.
    pub(crate) fn is_vital(&self) -> bool {
        self.start_rank().is_some() || self.is_goal() || self.team.is_some()
    }

    /// Whether it is named like someone who is talked to across a counter.
    pub(super) fn is_behind_a_counter(&self) -> bool {
        const PEOPLE: &[&str] = &[
            "npc",
            "shop",
            "shopkeeper",
            "merchant",
            "vendor",
            "trader",
            "clerk",
            "innkeeper",
            "barkeeper",
            "bartender",
            "banker",
        ];
        super::import::mentions(&self.name, PEOPLE)
    }

    /// How surely this is where a player begins, 0 being the surest.
    pub(crate) fn start_rank(&self) -> Option<usize> {
        if let Some(role) = self.role {
            return (role == Role::Start).then_some(0);
        }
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
        let by_name = || self.rank_among(&[Self::GOAL, "exit", "finish"]).is_some();
        self.role.map_or_else(by_name, |role| role == Role::Goal)
    }

    /// `Player_Start` and `player start` are one name. After all such come `exit_a` and `exit2`.
    fn rank_among(&self, names: &[&str]) -> Option<usize> {
        let rank = |text: &str| {
            let letters = text.chars().filter(|letter| letter.is_alphanumeric());
            let plain = letters.map(|letter| letter.to_ascii_lowercase());
            names.iter().position(|name| plain.clone().eq(name.chars()))
        };
        let stem = match self.name.rsplit_once([' ', '_', '-']) {
            Some((stem, letter)) if letter.len() == 1 => stem,
            _ => self.name.trim_end_matches(|letter: char| letter.is_ascii_digit()),
        };
        rank(&self.name).or_else(|| Some(names.len() + rank(stem)?))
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

/// A list of names, of which a single one is written without brackets.
pub(crate) mod one_or_more {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(names: &[String], file: S) -> Result<S::Ok, S::Error> {
        if let [name] = names { name.serialize(file) } else { names.serialize(file) }
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(file: D) -> Result<Vec<String>, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "give a name in quotes, or a list of them")]
        enum Names {
            One(String),
            More(Vec<String>),
        }
        Ok(match Names::deserialize(file)? {
            Names::One(name) => vec![name],
            Names::More(names) => names,
        })
    }
}
