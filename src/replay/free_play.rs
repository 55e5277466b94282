//! A game of free play, and all that can be done to it.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::as_toml;
use crate::{
    crowd::{Crowd, Order, Unit, UnitId, UnitSpec, UnitState},
    footage::{self, Frame},
    grid::{Corners, Terrain, Tile},
    level::{CrowdMap, Level},
};

/// A level, and who is who on it. Only commands and ticks change it and the crowd that it is lent.
pub(crate) struct FreePlay {
    /// As it was opened: the crowd has the walls that were built since.
    pub level: Level,
    /// The cells that the crowd walks, of which a tile may have several.
    pub map: CrowdMap,
    /// The tiles that locked doors block.
    pub barred: BTreeSet<Tile>,
    pub roles: HashMap<UnitId, Role>,
}

/// One thing that a player does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayCommand {
    Order(Vec<UnitId>, Order),
    /// Adds those for whom there is room.
    Spawn(Vec<Recruit>),
    Remove(Vec<UnitId>),
    Terrain(Tile, Terrain),
    /// Makes these the tiles that locked doors block.
    Bar(BTreeSet<Tile>),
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

impl FreePlay {
    pub(crate) fn new(level: Level) -> Self {
        Self { map: CrowdMap::of(&level), level, barred: BTreeSet::new(), roles: HashMap::new() }
    }

    /// The crowd that it begins with.
    pub(crate) fn empty_crowd(&self) -> Crowd {
        self.map.crowd()
    }

    pub(crate) fn snapshot(&self, crowd: &Crowd) -> Frame {
        let row = |unit: &Unit| {
            let role = match self.roles.get(&unit.id()) {
                Some(Role::Hero) => 0,
                Some(Role::Squad) | None => 1,
                Some(&Role::Extra(colour)) => 2 + i32::from(colour),
            };
            let [x, y] = unit.position().to_array().map(footage::from_tiles);
            let (moves, holds) =
                (unit.position() != unit.previous_position(), unit.state() == UnitState::Holding);
            [unit.id().index() as i32, x, y, moves.into(), unit.size().side(), role, holds.into()]
        };
        Frame::default().with(crowd.units().map(row))
    }

    pub(crate) fn obey(&mut self, crowd: &mut Crowd, command: &PlayCommand) {
        match command {
            PlayCommand::Order(units, order) => crowd.order(units, *order),
            PlayCommand::Spawn(recruits) => {
                let spawn =
                    |recruit: &Recruit| Some((crowd.spawn(recruit.spec).ok()?, recruit.role));
                self.roles.extend(recruits.iter().filter_map(spawn));
            }
            PlayCommand::Remove(units) => {
                for unit in units {
                    crowd.remove(*unit);
                    self.roles.remove(unit);
                }
            }
            PlayCommand::Terrain(tile, terrain) => {
                self.map.cells_in(*tile).for_each(|cell| crowd.set_terrain(cell, *terrain))
            }
            PlayCommand::Bar(tiles) => {
                let changed = tiles.symmetric_difference(&self.barred);
                for &tile in changed.filter(|&&tile| self.level.grid.contains(tile)) {
                    for cell in self.map.cells_in(tile) {
                        let beneath = self.map.grid.terrain(cell);
                        crowd.set_terrain(
                            cell,
                            if tiles.contains(&tile) { Terrain::Wall } else { beneath },
                        );
                    }
                }
                self.barred.clone_from(tiles);
            }
            PlayCommand::Corners(corners) => crowd.set_corners(*corners),
            PlayCommand::Smoothing(smoothing) => crowd.set_smoothing(*smoothing),
            PlayCommand::Open(level) => {
                *self = Self::new(Level::clone(level));
                *crowd = self.empty_crowd();
            }
            PlayCommand::Reload(level) => {
                self.map = CrowdMap::of(level);
                self.barred.clear();
                crowd.replace_grid(self.map.grid.clone());
                if level.corners != self.level.corners {
                    crowd.set_corners(self.map.corners);
                }
                self.level = Level::clone(level);
            }
        }
    }
}

/// A unit of free play, as its footage has it.
#[cfg(feature = "game")]
pub(crate) struct FilmedUnit {
    pub index: u32,
    pub position: glam::Vec2,
    /// Whether it walked there in this tick.
    pub moves: bool,
    pub size: crate::grid::Size,
    pub role: Role,
    pub holds: bool,
}

#[cfg(feature = "game")]
impl FilmedUnit {
    /// Reads what [`FreePlay::snapshot`] wrote.
    pub(crate) fn all_in(frame: &Frame) -> impl Iterator<Item = Self> {
        frame.rows(0).map(|[index, x, y, moves, side, role, holds]| Self {
            index: index as u32,
            position: footage::to_point(x, y),
            moves: moves != 0,
            size: crate::grid::Size::new(side as u8).unwrap_or_default(),
            role: match role {
                0 => Role::Hero,
                1 => Role::Squad,
                extra => Role::Extra((extra as u8).wrapping_sub(2)),
            },
            holds: holds != 0,
        })
    }
}
