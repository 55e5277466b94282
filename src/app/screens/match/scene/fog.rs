//! Darkens what the player's side cannot see.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::render::{Layer, Overlay, palette};
use crate::app::screen::Screen;
use crate::app::screens::r#match::CurrentMatch;
use crate::grid::{Grid, Tile};
use crate::moba::Side;

/// The fog's opacity, out of 255.
const THICKEST: f32 = 175.0;
/// How long a tile takes to clear or to darken.
const DRIFT_SECONDS: f32 = 0.25;
/// How far it goes on beyond the map, over the woods there.
const RIM: i32 = 8;
/// Ticks between looks at what is seen.
const PERIOD: u64 = 3;

#[derive(Resource, Default)]
pub(crate) struct Fog {
    /// For each tile, row by row, from 0 for clear to 1.
    pub darkness: Vec<f32>,
    seen: Vec<bool>,
    seen_in: Option<u64>,
}

#[derive(Component)]
pub(super) struct Veil;

impl Fog {
    pub(super) fn spawn(commands: &mut Commands, grid: &Grid) {
        let size = IVec2::new(grid.width(), grid.height()) + 2 * RIM;
        let is_on_map = |tile: Tile| grid.contains(tile.offset(-RIM, -RIM));
        let mut overlay = Overlay::sized(size, |tile| shade(f32::from(!is_on_map(tile))));
        (overlay.layer, overlay.smooth) = (Layer::Fog, true);
        overlay.corner = Vec2::splat(-RIM as f32);
        commands.spawn((Veil, overlay, DespawnOnExit(Screen::Match)));
        commands.insert_resource(Self { darkness: vec![0.0; grid.area()], ..default() });
    }
}

pub(super) fn drift(
    current: Res<CurrentMatch>,
    time: Res<Time<Real>>,
    mut fog: ResMut<Fog>,
    mut veil: Single<&mut Overlay, With<Veil>>,
) {
    let (grid, period) = (&current.level.grid, current.game.now() / PERIOD);
    if current.has_fog() && fog.seen_in.replace(period) != Some(period) {
        fog.seen = current.game.seen_tiles(Side::Blue);
    }
    let Fog { darkness, seen, .. } = &mut *fog;
    let is_seen = |tile: Tile| !current.has_fog() || seen[grid.index(grid.clamp(tile))];
    let step = time.delta_secs() / DRIFT_SECONDS;
    for (tile, darkness) in grid.tiles().zip(darkness) {
        // A tree that is seen stands up into the tile behind it.
        let is_crown = !grid.terrain(tile).is_open() && is_seen(tile.offset(0, 1));
        let wanted = if is_seen(tile) || is_crown { 0.0 } else { 1.0 };
        if *darkness != wanted {
            *darkness += (wanted - *darkness).clamp(-step, step);
            veil.set(tile.offset(RIM, RIM), shade(*darkness));
        }
    }
}

fn shade(darkness: f32) -> Color32 {
    let [red, green, blue, _] = palette::NIGHT.to_array();
    Color32::from_rgba_unmultiplied(red, green, blue + 14, (darkness * THICKEST) as u8)
}
