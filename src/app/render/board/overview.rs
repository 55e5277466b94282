//! The board in flat colours: from far away, on the minimap, and on the menu's cards.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};

use super::{Board, Changes, Overlay, chunks::Chunks, material};
use crate::app::render::{art::Layer, palette};
use crate::editing::shapes::tiles_between;
use crate::grid::{Grid, Terrain, Tile};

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
            let Some((min, max)) = affected_by(tiles, &board.grid) else { return };
            thumbnail.repaint(&board.grid, min, max);
            for tile in tiles_between(min, max) {
                overlay.set(tile, in_relief(&board.grid, tile));
            }
        }
    }
}

/// The corners of a box around some tiles and their neighbours.
fn affected_by(tiles: &[Tile], grid: &Grid) -> Option<(Tile, Tile)> {
    let centres = || tiles.iter().map(|tile| tile.centre());
    let (min, max) = (centres().reduce(Vec2::min)? - 1.0, centres().reduce(Vec2::max)? + 1.0);
    Some((grid.clamp(Tile::under(min)), grid.clamp(Tile::under(max))))
}

fn overview_of(grid: &Grid) -> Overlay {
    let mut overlay = Overlay::new(grid, |tile| in_relief(grid, tile));
    overlay.layer = Layer::Overview;
    overlay
}

/// Walls are dark on their south side and light on their north side, as they are from near.
fn in_relief(grid: &Grid, tile: Tile) -> Color32 {
    let is_wall = |dy| grid.terrain(tile.offset(0, dy)) == Terrain::Wall;
    let flat = material::colour(grid, tile);
    match is_wall(0) {
        true if !is_wall(1) => flat.lerp_to_gamma(palette::NIGHT, 0.4),
        true if !is_wall(-1) => flat.lerp_to_gamma(palette::FAINT_TEXT, 0.3),
        _ => flat,
    }
}

/// A small picture of a grid, for panels. As a resource, it is the board's.
#[derive(Resource, Default)]
pub(crate) struct Thumbnail {
    image: ColorImage,
    /// The side of the square of tiles that one pixel shows.
    shrink: i32,
    texture: Option<TextureHandle>,
}

impl Thumbnail {
    const MAX_SIDE: i32 = 256;

    pub(crate) fn of(grid: &Grid) -> Self {
        let shrink = (grid.width().max(grid.height()) - 1) / Self::MAX_SIDE + 1;
        let size = [grid.width(), grid.height()].map(|side| ((side - 1) / shrink + 1) as usize);
        let mut thumbnail =
            Self { image: ColorImage::filled(size, palette::NIGHT), shrink, texture: None };
        thumbnail.repaint(grid, Tile::new(0, 0), Tile::new(grid.width() - 1, grid.height() - 1));
        thumbnail
    }

    pub(crate) fn texture(&mut self, context: &Context) -> TextureId {
        let load =
            || context.load_texture("thumbnail", self.image.clone(), TextureOptions::NEAREST);
        self.texture.get_or_insert_with(load).id()
    }

    /// The width over the height.
    pub(crate) fn aspect(&self) -> f32 {
        self.image.width() as f32 / self.image.height() as f32
    }

    fn repaint(&mut self, grid: &Grid, min: Tile, max: Tile) {
        let [min, max] =
            [min, max].map(|tile| Tile::new(tile.x / self.shrink, tile.y / self.shrink));
        for Tile { x, y } in tiles_between(min, max) {
            let first = Tile::new(x * self.shrink, y * self.shrink);
            let last = grid.clamp(first.offset(self.shrink - 1, self.shrink - 1));
            let colours = tiles_between(first, last).map(|tile| material::colour(grid, tile));
            self.image[(x as usize, y as usize)] = mean(colours);
        }
        self.texture = None;
    }
}

fn mean(colours: impl Iterator<Item = Color32>) -> Color32 {
    let (sum, count) = colours.fold((UVec3::ZERO, 0), |(sum, count), colour| {
        (sum + UVec3::new(colour.r().into(), colour.g().into(), colour.b().into()), count + 1)
    });
    let [red, green, blue] = (sum / count).to_array().map(|mean| mean as u8);
    Color32::from_rgb(red, green, blue)
}
