//! Dresses a level for a match: walls become forest, and ground of cost 3 a shallow river.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Fog, pieces};
use crate::{
    game::{
        Screen,
        arena::{
            Contest,
            props::{Prop, Props},
        },
        art::Layer,
        board::{Board, Overlay},
        palette, view,
    },
    grid::{Terrain, Tile},
    moba::Side,
};

const RIVER: Terrain = Terrain::with_cost(3);
/// Walls this near to a core stay stone.
const BASE_RADIUS: f32 = 11.5;
/// How far the forest goes on beyond the map.
const BEYOND: i32 = 3;
const SHALLOWS: Color32 = Color32::from_rgb(0xb8, 0xec, 0xdc);
const FOREST: Color32 = Color32::from_rgb(0x1c, 0x45, 0x33);

/// What a tile looks like.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game::arena) enum Cover {
    Forest,
    Shallows,
    Bare(Terrain),
}

impl Cover {
    pub(in crate::game::arena) fn of(contest: &Contest, tile: Tile) -> Self {
        let grid = &contest.level.grid;
        let is_in_base = contest
            .game
            .field
            .cores
            .iter()
            .any(|core| core.centre().distance(tile.centre()) < BASE_RADIUS);
        let mut around = view::tiles_between(tile.offset(-1, -1), tile.offset(1, 1));
        match grid.terrain(tile) {
            Terrain::Wall if !(is_in_base && around.any(|near| grid.terrain(near).is_open())) => {
                Self::Forest
            }
            RIVER => Self::Shallows,
            terrain => Self::Bare(terrain),
        }
    }

    /// On the minimap.
    pub(in crate::game::arena) fn colour(self) -> Color32 {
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

pub(in crate::game::arena) fn lay_out(
    mut commands: Commands,
    contest: Res<Contest>,
    props: Res<Props>,
    mut board: ResMut<Board>,
) {
    let (grid, field) = (&contest.level.grid, &contest.game.field);
    let mut dressed = grid.clone();
    grid.tiles().for_each(|tile| _ = dressed.set(tile, Cover::of(&contest, tile).ground().0));
    board.show(&dressed, contest.level.corners);
    let mut wash = Overlay::new(grid, |tile| Cover::of(&contest, tile).ground().1);
    wash.smooth = true;
    commands.spawn((wash, DespawnOnExit(Screen::Match)));

    let mut place = |prop, layer, point, scale| {
        commands.spawn((props.sprite(prop, layer, point, scale), DespawnOnExit(Screen::Match)));
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let last = Tile::new(grid.width() - 1 + BEYOND, grid.height() - 1 + BEYOND);
    for tile in view::tiles_between(Tile::new(-BEYOND, -BEYOND), last) {
        let point =
            tile.centre() + Vec2::new(rng.random_range(-0.14..0.14), rng.random_range(-0.1..0.1));
        let is_deep = view::tiles_between(tile.offset(-1, -1), tile.offset(1, 1))
            .all(|near| Cover::of(&contest, near) == Cover::Forest);
        match Cover::of(&contest, tile) {
            // Away from the paths, half as many trees of a larger size do.
            Cover::Forest if is_deep && (tile.x + tile.y) % 2 == 0 => {}
            Cover::Forest => {
                let kind = if rng.random_ratio(1, 25) {
                    3
                } else {
                    [0, 1, 2, Prop::TREES - 1][rng.random_range(0..4_u8) as usize]
                };
                let scale = rng.random_range(0.92..1.1) * if is_deep { 1.35 } else { 1.0 };
                place(Prop::Tree(kind), Layer::Figures, point, scale);
            }
            Cover::Shallows if rng.random_ratio(1, 5) => {
                place(Prop::Pebbles, Layer::Decals, point, 1.0)
            }
            Cover::Bare(Terrain::Water) if rng.random_ratio(1, 7) => {
                place(Prop::Lily, Layer::Decals, point, 1.0)
            }
            _ => {}
        }
    }
    for side in Side::BOTH {
        let scale = contest.game.rules.recovery.spawn_range / 2.0;
        place(Prop::Paving(side), Layer::Decals, field.spawns[side].centre(), scale);
    }
    for shrine in &field.shrines {
        place(Prop::Altar, Layer::Decals, shrine.centre(), 1.15);
    }
    pieces::spawn(&mut commands, &contest, &props);
    Fog::spawn(&mut commands, grid);
}
