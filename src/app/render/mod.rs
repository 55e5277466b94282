//! Draws the world: the board, the figures on it, and marks on the ground.

pub(crate) mod art;
mod board;
mod figures;
pub(crate) mod palette;
mod quads;
mod sketch;
pub(crate) mod view;

pub(crate) use art::Layer;
use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};
pub(crate) use board::{Board, Overlay, Thumbnail};
pub(crate) use figures::{Appearance, Figure, Look, Pings, trails};
pub(crate) use palette::TeamColour;
pub(crate) use sketch::{Mark, Sketch};
pub(crate) use view::View;

use crate::app::screen::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<art::Art>()
        .init_resource::<View>()
        .insert_resource(ClearColor(palette::for_sprite(palette::NIGHT)))
        .add_plugins((board::plugin, sketch::plugin, figures::plugin))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
        })
        .add_systems(Update, aim.in_set(Phase::Present));
}

fn aim(view: Res<View>, camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>) {
    let (mut transform, mut projection) = camera.into_inner();
    let centre = view.visible().center();
    transform.translation = Vec3::new(centre.x, -centre.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = view.zoom().recip();
    }
}
