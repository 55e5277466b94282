//! Set pieces that jam most crowds.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::screens::play::Issued;
use crate::app::units::{Autopilot, Routine};
use crate::crowd::{Crowd, UnitSpec};
use crate::editing::shapes::tiles_between;
use crate::grid::{Grid, Terrain, Tile};
use crate::level::Level;
use crate::replay::{PlayCommand, Recruit, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scene {
    Door,
    Gate,
    Junction,
    Block,
    Circle,
    Gather,
    Throng,
}

impl Scene {
    pub(super) const ALL: [Self; 7] = [
        Self::Door,
        Self::Gate,
        Self::Junction,
        Self::Block,
        Self::Circle,
        Self::Gather,
        Self::Throng,
    ];

    /// Its name, and what happens in it.
    pub(super) fn billing(self) -> (&'static str, &'static str) {
        match self {
            Self::Door => ("Door", "Two squads swap rooms through a door one tile wide"),
            Self::Gate => ("Gate", "Two crowds pass through one wide gate, each the other way"),
            Self::Junction => ("Junction", "Four squads cross where two streets meet"),
            Self::Block => ("Block", "100 units fill a block, each in a place of its own"),
            Self::Circle => ("Circle", "64 units cross a circle, all through its middle"),
            Self::Gather => ("Gather", "225 units are sent to one tile"),
            Self::Throng => ("10,000", "Ten thousand units wander through a wood"),
        }
    }

    fn routine(self) -> Routine {
        match self {
            Self::Gather => Routine::Gather,
            Self::Throng => Routine::Wander,
            _ => Routine::SwapSides,
        }
    }

    pub(super) fn level(self) -> Level {
        let (width, height) = match self {
            Self::Door => (27, 15),
            Self::Circle | Self::Junction => (43, 33),
            Self::Gate | Self::Block | Self::Gather => (45, 31),
            Self::Throng => (384, 256),
        };
        let mut grid =
            Grid::new(width, height, Terrain::GROUND).expect("the size is within limits");
        let middle = Tile::new(grid.width() / 2, grid.height() / 2);
        for tile in grid.tiles() {
            grid.set(tile, self.terrain(tile.x - middle.x, tile.y - middle.y));
        }
        Level::new(self.billing().0, grid)
    }

    /// The ground at a distance from the middle.
    fn terrain(self, dx: i32, dy: i32) -> Terrain {
        let (x, y) = (dx as f32, dy as f32);
        let lumps = (x * 0.9).sin() * (y * 0.7).cos();
        match self {
            Self::Door if dx == 0 && dy != 0 => Terrain::Wall,
            Self::Gate | Self::Block if dx.abs() <= 1 && dy.abs() > 2 => Terrain::Wall,
            Self::Junction if dx.abs().min(dy.abs()) > 3 && dx.abs().max(dy.abs()) < 9 => {
                Terrain::Wall
            }
            Self::Junction if dx.abs().min(dy.abs()) > 3 => Terrain::Water,
            Self::Junction => Terrain::GROUND,
            Self::Door => shore((x / 13.0).powi(4) + (y / 7.0).powi(4) + lumps * 0.2),
            Self::Circle => shore((x / 18.5).powi(2) + (y / 18.5).powi(2) + lumps * 0.04),
            Self::Gate | Self::Block | Self::Gather => {
                shore((x / 23.0).powi(6) + (y / 16.0).powi(6) + lumps * 0.15)
            }
            Self::Throng => {
                let hills = (x * 0.11 + (y * 0.07).sin() * 2.0).sin()
                    * (y * 0.13 + (x * 0.05).sin() * 2.0).sin();
                if hills < -0.93 { Terrain::Wall } else { shore(hills * 1.65) }
            }
        }
    }

    pub(super) fn set_up(self, commands: &mut Commands) {
        let level = self.level();
        let middle = Tile::new(level.grid.width() / 2, level.grid.height() / 2);
        // Each squad fills a rectangle, by its corners' distances from the middle.
        let squads = |corners: &[[i32; 4]]| {
            let squad = |(&[west, north, east, south], colour): (&[i32; 4], u8)| {
                tiles_between(middle.offset(west, north), middle.offset(east, south))
                    .map(move |at| Recruit { spec: UnitSpec::at(at), role: Role::Extra(colour) })
            };
            corners.iter().zip(0..).flat_map(squad).collect()
        };
        let recruits = match self {
            Self::Door => squads(&[[-9, -3, -6, 3], [6, -3, 9, 3]]),
            Self::Gate => squads(&[[-17, -8, -12, 8], [12, -8, 17, 8]]),
            Self::Junction => {
                squads(&[[-17, -2, -12, 2], [12, -2, 17, 2], [-2, -15, 2, -10], [-2, 10, 2, 15]])
            }
            Self::Block => squads(&[[-17, -5, -8, 4]]),
            Self::Circle => {
                let on_rim = |place: u8| {
                    middle.centre() + Vec2::from_angle(f32::from(place) * TAU / 64.0) * 14.6
                };
                let spec = |place| UnitSpec::at(Tile::under(on_rim(place)));
                (0..64)
                    .map(|place| Recruit { spec: spec(place), role: Role::Extra(place / 16) })
                    .collect()
            }
            Self::Gather | Self::Throng => {
                let count = if self == Self::Gather { 225 } else { 10_000 };
                let mut crowd = Crowd::new(level.grid.clone(), level.corners);
                Autopilot::new(self.routine()).recruit(
                    &mut crowd,
                    count,
                    UnitSpec::at(middle),
                    false,
                )
            }
        };
        commands.insert_resource(Autopilot::new(self.routine()));
        commands.write_message(Issued(PlayCommand::Open(level.into())));
        commands.write_message(Issued(PlayCommand::Spawn(recruits)));
    }
}

/// Ground up to a remoteness of about 1, then grass, then water.
fn shore(remoteness: f32) -> Terrain {
    match remoteness {
        ..0.85 => Terrain::GROUND,
        ..1.45 => Terrain::GRASS,
        _ => Terrain::Water,
    }
}
