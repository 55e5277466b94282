//! The board in flat colours: from far away, on the minimap, and on the menu's cards.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};

use super::{Board, Changes, Overlay, chunks::Chunks};
use crate::{
    game::{art::Layer, palette, view},
    grid::{Grid, Terrain, Tile},
};

#[derive(Component)]
pub(super) struct Overview;

pub(super) fn spawn(mut commands: Commands, board: Res<Board>) {
    commands.spawn((Overview, overview_of(&board.grid)));
}

pub(super) fn repaint(
    (board, chunks): (Res<Board>, Res<Chunks>),
    overview: Single<(&mut Overlay, &mut Visibility), With<Overview>>,
    mut thumbnail: ResMut<Thumbnail>,
) {
    let (mut overlay, mut visibility) = overview.into_inner();
    visibility.set_if_neq(if chunks.complete { Visibility::Hidden } else { Visibility::Visible });
    match &board.changes {
        Changes::Everything => {
            *overlay = overview_of(&board.grid);
            *thumbnail = Thumbnail::of(&board.grid);
        }
        Changes::Tiles(tiles) => {
            for &changed in tiles {
                thumbnail.repaint(&board.grid, changed);
                for tile in view::tiles_between(changed.offset(0, -1), changed.offset(0, 1)) {
                    overlay.set(tile, in_relief(&board.grid, tile));
                }
            }
        }
    }
}

fn overview_of(grid: &Grid) -> Overlay {
    let mut overlay = Overlay::new(grid, |tile| in_relief(grid, tile));
    overlay.layer = Layer::Overview;
    overlay
}

/// Walls are dark on their south side and light on their north side, as they are from near.
fn in_relief(grid: &Grid, tile: Tile) -> Color32 {
    let is_wall = |dy| grid.terrain(tile.offset(0, dy)) == Terrain::Wall;
    let flat = palette::terrain(grid.terrain(tile));
    match is_wall(0) {
        true if !is_wall(1) => flat.lerp_to_gamma(palette::NIGHT, 0.4),
        true if !is_wall(-1) => flat.lerp_to_gamma(palette::FAINT_TEXT, 0.3),
        _ => flat,
    }
}

/// A small picture of a grid, for panels. As a resource, it is the board's.
#[derive(Resource, Default)]
pub(in crate::game) struct Thumbnail {
    image: ColorImage,
    /// The side of the square of tiles that one pixel shows.
    shrink: i32,
    texture: Option<TextureHandle>,
}

impl Thumbnail {
    const MAX_SIDE: i32 = 256;

    pub(in crate::game) fn of(grid: &Grid) -> Self {
        let shrink = (grid.width().max(grid.height()) - 1) / Self::MAX_SIDE + 1;
        let size = [grid.width(), grid.height()].map(|side| ((side - 1) / shrink + 1) as usize);
        let mut thumbnail =
            Self { image: ColorImage::filled(size, palette::NIGHT), shrink, texture: None };
        for pixel in
            view::tiles_between(Tile::new(0, 0), Tile::new(size[0] as i32 - 1, size[1] as i32 - 1))
        {
            thumbnail.repaint(grid, Tile::new(pixel.x * shrink, pixel.y * shrink));
        }
        thumbnail
    }

    pub(in crate::game) fn texture(&mut self, context: &Context) -> TextureId {
        let load =
            || context.load_texture("thumbnail", self.image.clone(), TextureOptions::NEAREST);
        self.texture.get_or_insert_with(load).id()
    }

    /// The width over the height.
    pub(in crate::game) fn aspect(&self) -> f32 {
        self.image.width() as f32 / self.image.height() as f32
    }

    fn repaint(&mut self, grid: &Grid, tile: Tile) {
        let (x, y) = (tile.x / self.shrink, tile.y / self.shrink);
        let first = Tile::new(x * self.shrink, y * self.shrink);
        let last = grid.clamp(first.offset(self.shrink - 1, self.shrink - 1));
        let colours =
            view::tiles_between(first, last).map(|tile| palette::terrain(grid.terrain(tile)));
        let (sum, count) = colours.fold((UVec3::ZERO, 0), |(sum, count), colour| {
            (sum + UVec3::new(colour.r().into(), colour.g().into(), colour.b().into()), count + 1)
        });
        let [red, green, blue] = (sum / count).to_array().map(|mean| mean as u8);
        self.image[(x as usize, y as usize)] = Color32::from_rgb(red, green, blue);
        self.texture = None;
    }
}
