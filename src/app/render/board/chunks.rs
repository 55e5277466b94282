//! Keeps tiles and plants for the part of the board that is in view.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Board, Changes,
    plants::{self, BEYOND},
    tilemaps::{self, SIDE},
};
use crate::app::render::{
    art::{Art, Layer},
    view::{self, View},
};
use crate::editing::shapes::tiles_between;
use crate::grid::Tile;

/// Further out than this, or with more chunks in view, the overview takes over.
const MIN_ZOOM: f32 = 7.0;
const MAX_CHUNKS: usize = 48;
/// Spreads the work of a sudden move over several frames.
const NEW_CHUNKS_PER_FRAME: usize = 6;
/// How far a chunk's pictures reach beyond it, and so do the tiles that they depend on.
const OVERHANG: f32 = 2.0;

#[derive(Resource, Default)]
pub(super) struct Chunks {
    spawned: HashMap<Tile, Entity>,
    /// Whether they cover all of the board that is in view.
    pub complete: bool,
}

pub(super) fn stream(
    mut commands: Commands,
    (board, view, art): (Res<Board>, Res<View>, Res<Art>),
    mut meshes: ResMut<Assets<Mesh>>,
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
        chunks.spawned.insert(chunk, spawn(&mut commands, &board, &art, &mut meshes, chunk));
    }
    chunks.complete = !chunks.spawned.is_empty() && wanted.len() <= allowance;
}

fn first_tile(chunk: Tile) -> Tile {
    Tile::new(chunk.x * SIDE - BEYOND, chunk.y * SIDE - BEYOND)
}

fn area(chunk: Tile) -> Rect {
    let middle = chunk.centre() * SIDE as f32 - BEYOND as f32;
    Rect::from_center_size(middle, Vec2::splat(SIDE as f32)).inflate(OVERHANG)
}

fn touching(region: Rect, board: &Board) -> Vec<Tile> {
    let drawn = view::bounds(&board.grid).inflate(BEYOND as f32 - 0.5);
    let region = region.inflate(OVERHANG).intersect(drawn);
    let chunk_at = |point: Vec2| Tile::under((point + BEYOND as f32) / SIDE as f32);
    tiles_between(chunk_at(region.min), chunk_at(region.max)).collect()
}

fn is_stale(chunk: Tile, changes: &Changes) -> bool {
    match changes {
        Changes::Tiles(tiles) => tiles.iter().any(|tile| area(chunk).contains(tile.centre())),
        Changes::Everything => true,
    }
}

fn spawn(
    commands: &mut Commands,
    board: &Board,
    art: &Art,
    meshes: &mut Assets<Mesh>,
    chunk: Tile,
) -> Entity {
    let first = first_tile(chunk);
    let entity = commands.spawn((Transform::default(), Visibility::default())).id();
    tilemaps::spawn(commands, board, art, entity, first);
    let plants = plants::on(board, tiles_between(first, first.offset(SIDE - 1, SIDE - 1)));
    if !plants.is_empty() {
        // Chunks cover each other as the plants within one do: row by row.
        let rank = chunk.y as f32 / 100.0 + (chunk.x % 2) as f32 / 200.0;
        commands.spawn((
            ChildOf(entity),
            Mesh2d(meshes.add(plants)),
            MeshMaterial2d(art.plants.clone()),
            Transform::from_translation(Layer::Plants.place(Vec2::ZERO) + Vec3::Z * rank),
        ));
    }
    entity
}
