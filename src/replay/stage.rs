//! A game of free play, and all that can be done to it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::as_toml;
use crate::{
    crowd::{Crowd, Order, UnitId, UnitSpec},
    grid::{Corners, Terrain, Tile},
    level::Level,
};

/// A level and its crowd. Playing and replaying both change it only by commands and ticks.
pub(crate) struct Stage {
    /// As it was opened: the crowd has the walls that were built since.
    pub level: Level,
    pub crowd: Crowd,
    pub roles: HashMap<UnitId, Role>,
}

/// One thing that a player does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Command {
    Order(Vec<UnitId>, Order),
    /// Adds those for whom there is room.
    Spawn(Vec<Recruit>),
    Remove(Vec<UnitId>),
    Terrain(Tile, Terrain),
    Corners(Corners),
    Smoothing(bool),
    /// Starts afresh on a level, with nobody on it.
    Open(#[serde(with = "as_toml")] Box<Level>),
    /// Swaps in another version of the level under the units.
    Reload(#[serde(with = "as_toml")] Box<Level>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Recruit {
    pub spec: UnitSpec,
    pub role: Role,
}

/// What part a unit plays, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Hero,
    Squad,
    /// One of the sandbox's crowd, in the colour of this number.
    Extra(u8),
}

impl Stage {
    pub(crate) fn new(level: Level) -> Self {
        Self { crowd: Crowd::new(level.grid.clone(), level.corners), level, roles: HashMap::new() }
    }

    pub(crate) fn obey(&mut self, command: &Command) {
        match command {
            Command::Order(units, order) => self.crowd.order(units, *order),
            Command::Spawn(recruits) => {
                let spawn =
                    |recruit: &Recruit| Some((self.crowd.spawn(recruit.spec).ok()?, recruit.role));
                self.roles.extend(recruits.iter().filter_map(spawn));
            }
            Command::Remove(units) => {
                for unit in units {
                    self.crowd.remove(*unit);
                    self.roles.remove(unit);
                }
            }
            Command::Terrain(tile, terrain) => self.crowd.set_terrain(*tile, *terrain),
            Command::Corners(corners) => self.crowd.set_corners(*corners),
            Command::Smoothing(smoothing) => self.crowd.set_smoothing(*smoothing),
            Command::Open(level) => *self = Self::new(Level::clone(level)),
            Command::Reload(level) => {
                self.crowd.replace_grid(level.grid.clone());
                if level.corners != self.level.corners {
                    self.crowd.set_corners(level.corners);
                }
                self.level = Level::clone(level);
            }
        }
    }
}
