//! Spawns the tilemaps of one chunk: one for each material, and one for the hatching.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_ecs_tilemap::prelude::*;

use super::{Board, cells, material::Material};
use crate::app::render::{
    art::{Art, Layer},
    palette,
};
use crate::editing::shapes::tiles_between;
use crate::grid::Tile;

/// The side of a chunk, in cells.
pub(super) const SIDE: i32 = 32;
const CELL_PIXELS: f32 = 64.0;
const GAP_PIXELS: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sheet {
    Material(Material),
    /// Lies on the open materials.
    Hatching,
}

/// Tiles go when their tilemap does. As `Children` they would be visited on every frame.
#[derive(Component)]
#[relationship(relationship_target = Tiles)]
struct TileOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = TileOf, linked_spawn)]
struct Tiles(Vec<Entity>);

/// Gives `chunk`, whose top-left tile is `first`, its tilemaps as children.
pub(super) fn spawn(commands: &mut Commands, board: &Board, art: &Art, chunk: Entity, first: Tile) {
    let size = TilemapSize::new(SIDE as u32, SIDE as u32);
    let tile_size = TilemapTileSize::new(CELL_PIXELS, CELL_PIXELS);
    let bottom_left = Layer::Tiles.place(Vec2::new(first.x as f32, (first.y + SIDE - 1) as f32));
    for (sheet, tiles) in sort_into_sheets(board, first) {
        let tilemap = commands.spawn(ChildOf(chunk)).id();
        let mut storage = TileStorage::empty(size);
        for tile in tiles {
            let bundle = (TileBundle { tilemap_id: TilemapId(tilemap), ..tile }, TileOf(tilemap));
            storage.set(&tile.position, commands.spawn(bundle).id());
        }
        let offset = match sheet {
            Sheet::Material(material) => Vec3::Z * f32::from(material as u8),
            Sheet::Hatching => Vec3::new(0.5, -0.5, f32::from(Material::Mud as u8) + 0.5),
        };
        commands.entity(tilemap).insert(TilemapBundle {
            size,
            storage,
            tile_size,
            grid_size: tile_size.into(),
            spacing: TilemapSpacing::new(GAP_PIXELS, GAP_PIXELS),
            texture: TilemapTexture::Single(art.tiles.clone()),
            transform: Transform::from_translation(bottom_left + offset)
                .with_scale(Vec2::splat(CELL_PIXELS.recip()).extend(1.0)),
            render_settings: TilemapRenderSettings { render_chunk_size: size.into(), ..default() },
            ..default()
        });
    }
}

fn sort_into_sheets(
    Board { grid, corners, .. }: &Board,
    first: Tile,
) -> HashMap<Sheet, Vec<TileBundle>> {
    let last = first.offset(SIDE - 1, SIDE - 1);
    let touches_map =
        |tile: &Tile| (0..=grid.width()).contains(&tile.x) && (0..=grid.height()).contains(&tile.y);
    let mut sheets: HashMap<_, Vec<_>> = HashMap::new();
    for tile in tiles_between(first, last).filter(touches_map) {
        let position = TilePos::new((tile.x - first.x) as u32, (last.y - tile.y) as u32);
        let bundle =
            |cell| TileBundle { position, texture_index: TileTextureIndex(cell), ..default() };
        for (material, cell) in cells::at(grid, *corners, tile) {
            sheets.entry(Sheet::Material(material)).or_default().push(bundle(cell));
        }
        let gloom = palette::gloom(grid.terrain(tile));
        if gloom > 0.0 {
            let color = TileColor(Color::WHITE.with_alpha(gloom.sqrt()));
            let hatching = TileBundle { color, ..bundle(cells::HATCHING) };
            sheets.entry(Sheet::Hatching).or_default().push(hatching);
        }
    }
    sheets
}
