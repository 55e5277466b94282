//! Kinds of unit that have a name, and a level as one of them finds it.

use serde::{Deserialize, Serialize};

use super::{Level, extent::within, player::Player};
use crate::grid::{Size, Terrain, TerrainCosts};

/// A kind of unit that a level names, or a built-in one.
///
/// ```
/// use footwork::{grid::Terrain, level::Level};
///
/// let file = "map = 'S~G'\nkinds = [{ name = 'otter', costs = { water = 2 } }]";
/// let level = Level::from_bytes("river.toml", file.as_bytes())?;
/// assert_eq!(level.kind("otter")?.costs.of(Terrain::Water), Some(2));
/// assert_eq!(level.kind("flyer")?.costs.of(Terrain::Wall), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct UnitKind {
    /// What it is called, in any letter case.
    pub name: String,
    /// How much room it needs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Size,
    /// Tiles a second on plain ground, if not the player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
    /// What each terrain costs it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub costs: TerrainCosts,
    /// Whether it walks through other units.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passes_through: bool,
}

/// No kind of unit has the name that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no kind of unit is named `{name}`; the kinds are {}", known.join(", "))]
pub struct UnknownKind {
    name: String,
    known: Vec<String>,
}

/// The name, the costs, and whether it passes through others.
const BUILT_IN: [(&str, TerrainCosts, bool); 6] = [
    ("walker", TerrainCosts::WALKER, false),
    ("flyer", TerrainCosts::FLYER, true),
    ("swimmer", TerrainCosts::SWIMMER, false),
    ("boat", TerrainCosts::BOAT, false),
    ("cart", TerrainCosts::CART, false),
    ("ghost", TerrainCosts::WALKER, true),
];

impl UnitKind {
    /// The most that one level names.
    const MAX: usize = 64;

    pub(crate) fn answers_to(&self, name: &str) -> bool {
        self.name.trim().to_lowercase() == name.trim().to_lowercase()
    }
}

impl Level {
    /// The level's own kinds of unit, and then the built-in ones whose names those leave free.
    pub fn all_kinds(&self) -> Vec<UnitKind> {
        let is_free = |name| !self.kinds.iter().any(|own| own.answers_to(name));
        let built_in =
            BUILT_IN.into_iter().filter(|it| is_free(it.0)).map(|(name, costs, passes_through)| {
                UnitKind { name: name.into(), costs, passes_through, ..UnitKind::default() }
            });
        self.kinds.iter().cloned().chain(built_in).collect()
    }

    /// The kind of unit of this name.
    pub fn kind(&self, name: &str) -> Result<UnitKind, UnknownKind> {
        let kinds = self.all_kinds();
        kinds.iter().find(|kind| kind.answers_to(name)).cloned().ok_or_else(|| UnknownKind {
            name: name.into(),
            known: kinds.into_iter().map(|kind| kind.name).collect(),
        })
    }

    /// Adds a kind in place of any of its name, or tells why it makes no sense.
    pub(super) fn add_kind(&mut self, kind: UnitKind) -> Result<(), String> {
        kind.speed.map(|speed| within("speed", speed, Player::SPEEDS)).transpose()?;
        self.kinds.retain(|other| !other.answers_to(&kind.name));
        if kind.answers_to("") {
            return Err("a kind of unit needs a name".into());
        } else if self.kinds.len() == UnitKind::MAX {
            return Err(format!("a level names at most {} kinds of unit", UnitKind::MAX));
        }
        self.kinds.push(kind);
        Ok(())
    }

    /// The level on which the player has the same walks as `kind` has on this one.
    ///
    /// Land that it cannot cross becomes wall. Of the promises, only those about it remain.
    pub(crate) fn as_found_by(&self, kind: &UnitKind) -> Self {
        let mut level = self.clone();
        level.change_terrain(|terrain| match kind.costs.of(terrain) {
            Some(cost) => Terrain::with_cost(cost),
            None if terrain.is_open() => Terrain::Wall,
            None => terrain,
        });
        level.player.speed = kind.speed.unwrap_or(self.player.speed);
        level.player.width = Player::default().width + f64::from(kind.size.side() - 1);
        level.sizes.clear();
        level
            .expectations
            .retain_mut(|it| it.kind.take().is_some_and(|name| kind.answers_to(&name)));
        level
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
