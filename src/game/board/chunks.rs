//! Keeps tilemaps for the part of the board that is in view.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_ecs_tilemap::prelude::*;

use super::{Board, Changes, cells};
use crate::{
    game::{
        art::{Art, Layer},
        palette,
        view::{self, View},
    },
    grid::Tile,
};

/// The side of a chunk, in cells.
const SIDE: i32 = 32;
const CELL_PIXELS: f32 = 64.0;
const GAP_PIXELS: f32 = 16.0;
/// Further out than this, or with more chunks in view, the overview takes over.
const MIN_ZOOM: f32 = 7.0;
const MAX_CHUNKS: usize = 48;
/// Spreads the work of a sudden move over several frames.
const NEW_CHUNKS_PER_FRAME: usize = 6;

#[derive(Resource, Default)]
pub(super) struct Chunks {
    spawned: HashMap<Tile, Entity>,
    /// Whether they cover all of the board that is in view.
    pub complete: bool,
}

pub(super) fn stream(
    mut commands: Commands,
    (board, view, art): (Res<Board>, Res<View>, Res<Art>),
    mut chunks: ResMut<Chunks>,
) {
    let mut wanted = touching(view.visible(), &board);
    if view.zoom() < MIN_ZOOM || wanted.len() > MAX_CHUNKS {
        wanted.clear();
    }
    let mut allowance = NEW_CHUNKS_PER_FRAME;
    let nearby = view.visible().inflate(SIDE as f32 / 2.0);
    chunks.spawned.retain(|&chunk, &mut entity| {
        let stale = is_stale(chunk, &board.changes);
        let keep = !stale && !wanted.is_empty() && !nearby.intersect(area(chunk)).is_empty();
        if !keep {
            commands.entity(entity).despawn();
        }
        allowance += usize::from(stale);
        keep
    });
    wanted.retain(|chunk| !chunks.spawned.contains_key(chunk));
    for &chunk in wanted.iter().take(allowance) {
        chunks.spawned.insert(chunk, spawn(&mut commands, &board, &art, chunk));
    }
    chunks.complete = !chunks.spawned.is_empty() && wanted.len() <= allowance;
}

/// The points that a chunk draws on.
fn area(chunk: Tile) -> Rect {
    Rect::from_center_size(chunk.centre() * SIDE as f32, Vec2::splat(SIDE as f32 + 1.0))
}

fn touching(region: Rect, board: &Board) -> Vec<Tile> {
    let region = region.inflate(1.0).intersect(view::bounds(&board.grid));
    let [min, max] = [region.min, region.max].map(|point| Tile::under(point / SIDE as f32));
    view::tiles_between(min, max).collect()
}

fn is_stale(chunk: Tile, changes: &Changes) -> bool {
    match changes {
        Changes::Tiles(tiles) => tiles.iter().any(|tile| area(chunk).contains(tile.centre())),
        Changes::Everything => true,
    }
}

/// One tilemap of a chunk: a material, or the hatching that lies on the open ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sheet {
    Material(u8),
    Hatching,
}

fn spawn(commands: &mut Commands, board: &Board, art: &Art, chunk: Tile) -> Entity {
    let first = Tile::new(chunk.x * SIDE, chunk.y * SIDE);
    let last = Tile::new(
        (first.x + SIDE - 1).min(board.grid.width()),
        (first.y + SIDE - 1).min(board.grid.height()),
    );
    let mut sheets: HashMap<Sheet, Vec<TileBundle>> = HashMap::new();
    for tile in view::tiles_between(first, last) {
        let position =
            TilePos::new((tile.x - first.x) as u32, (first.y + SIDE - 1 - tile.y) as u32);
        let bundle =
            |cell| TileBundle { position, texture_index: TileTextureIndex(cell), ..default() };
        for (material, cell) in cells::at(&board.grid, board.corners, tile) {
            sheets.entry(Sheet::Material(material as u8)).or_default().push(bundle(cell));
        }
        let gloom = palette::gloom(board.grid.terrain(tile));
        if gloom > 0.0 {
            let color = TileColor(Color::WHITE.with_alpha(gloom.sqrt()));
            sheets
                .entry(Sheet::Hatching)
                .or_default()
                .push(TileBundle { color, ..bundle(cells::HATCHING) });
        }
    }
    let bottom_left = Vec2::new(first.x as f32, (first.y + SIDE - 1) as f32);
    let place = Transform::from_translation(Layer::Tiles.place(bottom_left));
    let parent = commands.spawn((place, Visibility::default())).id();
    for (sheet, tiles) in sheets {
        spawn_sheet(commands, art, parent, sheet, tiles);
    }
    parent
}

fn spawn_sheet(
    commands: &mut Commands,
    art: &Art,
    chunk: Entity,
    sheet: Sheet,
    tiles: Vec<TileBundle>,
) {
    let size = TilemapSize::new(SIDE as u32, SIDE as u32);
    let tilemap = commands.spawn(ChildOf(chunk)).id();
    let mut storage = TileStorage::empty(size);
    for tile in tiles {
        let bundle = (TileBundle { tilemap_id: TilemapId(tilemap), ..tile }, TileOf(tilemap));
        storage.set(&tile.position, commands.spawn(bundle).id());
    }
    let offset = match sheet {
        Sheet::Material(height) => Vec3::Z * f32::from(height),
        Sheet::Hatching => Vec3::new(0.5, -0.5, f32::from(cells::Material::Mud as u8) + 0.5),
    };
    let tile_size = TilemapTileSize::new(CELL_PIXELS, CELL_PIXELS);
    commands.entity(tilemap).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        spacing: TilemapSpacing::new(GAP_PIXELS, GAP_PIXELS),
        texture: TilemapTexture::Single(art.tiles.clone()),
        transform: Transform::from_translation(offset)
            .with_scale(Vec2::splat(CELL_PIXELS.recip()).extend(1.0)),
        render_settings: TilemapRenderSettings { render_chunk_size: size.into(), ..default() },
        ..default()
    });
}

/// Tiles go when their tilemap does. As `Children` they would be visited on every frame.
#[derive(Component)]
#[relationship(relationship_target = Tiles)]
struct TileOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = TileOf, linked_spawn)]
struct Tiles(Vec<Entity>);
