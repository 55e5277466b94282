//! Dresses a level for a match: walls become forest, and ground of cost 3 a shallow river.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Fog, pieces};
use crate::app::render::{Board, Layer, Overlay, palette};
use crate::app::screen::Screen;
use crate::app::screens::r#match::{CurrentMatch, Prop, Props};
use crate::editing::shapes::tiles_between;
use crate::grid::{Terrain, Tile};
use crate::moba::Side;

const RIVER: Terrain = Terrain::with_cost(3);
/// Walls this near to a core stay stone.
const BASE_RADIUS: f32 = 11.5;

const SHALLOWS: Color32 = Color32::from_rgb(0xb8, 0xec, 0xdc);
const FOREST: Color32 = Color32::from_rgb(0x1c, 0x45, 0x33);

/// What a tile looks like.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cover {
    Forest,
    Shallows,
    Bare(Terrain),
}

impl Cover {
    pub(crate) fn of(current: &CurrentMatch, tile: Tile) -> Self {
        let grid = &current.level.grid;
        let is_in_base = current
            .game
            .field
            .cores
            .iter()
            .any(|core| core.centre().distance(tile.centre()) < BASE_RADIUS);
        let mut around = tiles_between(tile.offset(-1, -1), tile.offset(1, 1));
        match grid.terrain(tile) {
            Terrain::Wall if !(is_in_base && around.any(|near| grid.terrain(near).is_open())) => {
                Self::Forest
            }
            RIVER => Self::Shallows,
            terrain => Self::Bare(terrain),
        }
    }

    /// On the minimap.
    pub(crate) fn colour(self) -> Color32 {
        match self {
            Self::Forest => FOREST.lerp_to_gamma(palette::terrain(Terrain::GRASS), 0.2),
            Self::Shallows => SHALLOWS.lerp_to_gamma(palette::terrain(Terrain::Water), 0.5),
            Self::Bare(terrain) => palette::terrain(terrain),
        }
    }

    /// What the board draws under it, and the colour that is washed over that.
    fn ground(self) -> (Terrain, Color32) {
        match self {
            Self::Forest => (Terrain::GRASS, FOREST.gamma_multiply(0.8)),
            Self::Shallows => (Terrain::Water, SHALLOWS.gamma_multiply(0.3)),
            Self::Bare(terrain) => (terrain, Color32::TRANSPARENT),
        }
    }
}

pub(crate) fn lay_out(
    mut commands: Commands,
    current: Res<CurrentMatch>,
    props: Res<Props>,
    mut board: ResMut<Board>,
) {
    let (grid, field) = (&current.level.grid, &current.game.field);
    let mut dressed = grid.clone();
    grid.tiles().for_each(|tile| _ = dressed.set(tile, Cover::of(&current, tile).ground().0));
    board.show(&dressed, current.level.corners);
    // The forest also hides the wall that runs round every board.
    let with_rim = tiles_between(Tile::new(-1, -1), Tile::new(grid.width(), grid.height()));
    board.plant(with_rim.filter(|&tile| Cover::of(&current, tile) == Cover::Forest).collect());
    let size = IVec2::new(grid.width(), grid.height()) + 4;
    let mut wash = Overlay::sized(size, |tile| Cover::of(&current, tile.offset(-2, -2)).ground().1);
    (wash.layer, wash.corner, wash.smooth) = (Layer::Wash, Vec2::splat(-2.0), true);
    commands.spawn((wash, DespawnOnExit(Screen::Match)));

    let mut place = |prop, point, scale| {
        commands
            .spawn((props.sprite(prop, Layer::Decals, point, scale), DespawnOnExit(Screen::Match)));
    };
    for side in Side::BOTH {
        let scale = current.game.rules.recovery.spawn_range / 2.0;
        place(Prop::Paving(side), field.spawns[side].centre(), scale);
    }
    for shrine in &field.shrines {
        place(Prop::Shrine, shrine.centre(), 1.15);
    }
    if let Some(altar) = current.game.altar {
        place(Prop::Altar, altar.at.centre(), 1.0);
    }
    pieces::spawn(&mut commands, &current, &props);
    Fog::spawn(&mut commands, grid);
}
