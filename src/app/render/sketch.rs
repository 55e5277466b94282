//! Lines and marks on the ground, under the units. They last one frame, and cost one draw call.

use std::{f32::consts::TAU, mem};

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use bevy_egui::egui::Color32;

use super::{
    art::{Art, Layer},
    palette,
    quads::Quads,
    view::View,
};
use crate::app::screen::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>()
        .add_systems(Startup, spawn)
        .add_systems(Update, begin.after(Phase::Camera).before(Phase::Draw))
        .add_systems(Update, present.in_set(Phase::Present));
}

/// The shapes in `assets/marks.png`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Line,
    Disc,
    Ring,
    /// Points east.
    Chevron,
    Cross,
    /// The corners of a square.
    Frame,
    Portal,
    Flag,
}

impl Mark {
    const COUNT: f32 = 8.0;
    /// How much of its cell's side a mark fills.
    const FILL: f32 = 0.8;
}

/// Draw on this in [`Phase::Draw`]. Places and sizes are in tiles; widths are in screen pixels.
#[derive(Resource, Default)]
pub(crate) struct Sketch {
    zoom: f32,
    visible: Rect,
    quads: Quads,
}

impl Sketch {
    /// So many screen pixels, in tiles.
    pub(crate) fn pixels(&self, pixels: f32) -> f32 {
        pixels / self.zoom
    }

    /// A mark that is `size` across.
    pub(crate) fn mark(&mut self, mark: Mark, at: Vec2, size: f32, colour: Color32) {
        self.turned_mark(mark, at, Vec2::X * size, colour);
    }

    /// A mark that faces along `span`, and is as large as that is long.
    pub(crate) fn turned_mark(&mut self, mark: Mark, at: Vec2, span: Vec2, colour: Color32) {
        let half = span / Mark::FILL / 2.0;
        self.quad(mark, at, half, half.perp(), colour);
    }

    /// A ring round the feet of a unit at `at`.
    pub(crate) fn ring_under(&mut self, at: Vec2, radius: f32, colour: Color32) {
        let half = (radius + 0.16).max(self.pixels(5.0)) / Mark::FILL;
        self.quad(
            Mark::Ring,
            at + Vec2::Y * radius * 0.3,
            Vec2::X * half,
            Vec2::Y * half * 0.8,
            colour,
        );
    }

    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color32) {
        let half = (to - from) / 2.0;
        let across = half.perp().normalize_or_zero() * self.pixels(width);
        self.quad(Mark::Line, from + half, half, across, colour);
    }

    /// Dots that keep their distance from `to`, so that they stand still while `from` walks.
    pub(crate) fn dotted_line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color32) {
        let gap = self.pixels(width * 2.8);
        let step = (from - to).normalize_or_zero() * gap;
        for index in 0..=((from.distance(to) / gap) as usize).min(2000) {
            self.mark(Mark::Disc, to + step * index as f32, self.pixels(width), colour);
        }
    }

    /// The edge of a rectangle.
    pub(crate) fn outline(&mut self, area: Rect, width: f32, colour: Color32) {
        let (Rect { min, max }, overlap) = (area, self.pixels(width) / 2.0);
        let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y), min];
        for &[from, to] in corners.array_windows() {
            let beyond = (to - from).normalize_or_zero() * overlap;
            self.line(from - beyond, to + beyond, width, colour);
        }
    }

    /// The outline of a circle.
    pub(crate) fn circle(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color32) {
        self.arc(centre, radius, 1.0, width, colour);
    }

    /// A `share` of that outline, clockwise from the top.
    pub(crate) fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        share: f32,
        width: f32,
        colour: Color32,
    ) {
        let sides = ((radius * self.zoom).sqrt() * 5.0).clamp(12.0, 128.0) as u8;
        let step = TAU * share / f32::from(sides);
        let on_rim = |side: u8| centre - Vec2::from_angle(step * f32::from(side)).perp() * radius;
        for side in 0..sides {
            self.line(on_rim(side), on_rim(side + 1), width, colour);
        }
    }

    fn quad(&mut self, mark: Mark, centre: Vec2, right: Vec2, down: Vec2, colour: Color32) {
        let reach = right.abs() + down.abs();
        if (centre + reach).cmplt(self.visible.min).any()
            || (centre - reach).cmpgt(self.visible.max).any()
        {
            return;
        }
        // A line repeats the middle of its cell, so that its length has no say in the mipmap.
        let width = if mark == Mark::Line { 0.0 } else { Mark::COUNT.recip() };
        let middle = Vec2::new((f32::from(mark as u8) + 0.5) / Mark::COUNT, 0.5);
        let cell = Rect::from_center_size(middle, Vec2::new(width, 1.0));
        self.quads.push(centre, right, down, cell, palette::for_sprite(colour));
    }
}

#[derive(Component)]
struct Canvas;

fn spawn(mut commands: Commands, art: Res<Art>, meshes: Res<Assets<Mesh>>) {
    commands.spawn((
        Canvas,
        Mesh2d(meshes.reserve_handle()),
        MeshMaterial2d(art.marks.clone()),
        Transform::from_translation(Layer::Sketch.place(Vec2::ZERO)),
        NoFrustumCulling,
    ));
}

fn begin(view: Res<View>, mut sketch: ResMut<Sketch>) {
    (sketch.zoom, sketch.visible) = (view.zoom(), view.visible());
    // So that the mesh is never empty.
    sketch.mark(Mark::Disc, view.visible().center(), 0.0, Color32::TRANSPARENT);
}

fn present(
    mut sketch: ResMut<Sketch>,
    canvas: Single<&Mesh2d, With<Canvas>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    Ok(meshes.insert(&canvas.0, mem::take(&mut sketch.quads).into())?)
}
