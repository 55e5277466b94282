//! What the sandbox draws over a crowd to show how it thinks.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::ecolor::Hsva;

use super::Sandbox;
use crate::app::render::{Figure, Mark, Sketch, View, palette};
use crate::app::screens::play::CellSize;
use crate::editing::shapes::tiles_between;
use crate::game::{Ground, WalkUnit};
use crate::grid::Tile;

/// An arrow on each tile that units mean to cross: a hue for each heading, and larger for more units.
pub(super) fn flow(
    (sandbox, ground): (Res<Sandbox>, Res<Ground>),
    (view, cell): (Res<View>, Res<CellSize>),
    mut sketch: ResMut<Sketch>,
) {
    if !sandbox.shows_flow {
        return;
    }
    let [first, last] = [view.visible().min, view.visible().max]
        .map(|corner| ground.grid().clamp(Tile::under(corner / **cell)));
    let spacing = (sketch.pixels(12.0) / **cell).ceil() as i32;
    for tile in tiles_between(first, last).filter(|it| it.x % spacing == 0 && it.y % spacing == 0) {
        let flow = ground.crowd().flow(tile);
        let Some(heading) = flow.try_normalize() else { continue };
        let size = (0.45 + flow.length() * 0.1).min(1.0) * spacing as f32 * **cell;
        let hue = (0.62 + heading.to_angle() / TAU).rem_euclid(1.0);
        let colour = Hsva::new(hue, 0.95, 0.55, 0.9).into();
        sketch.turned_mark(Mark::Chevron, tile.centre() * **cell, heading * size, colour);
    }
}

/// An arrow from each unit that makes way to the one it makes way for.
pub(super) fn yielding(
    sandbox: Res<Sandbox>,
    ground: Res<Ground>,
    figures: Query<(&Figure, &WalkUnit)>,
    mut sketch: ResMut<Sketch>,
) {
    for (figure, unit) in figures.iter().filter(|_| sandbox.shows_yielding) {
        let other =
            ground.crowd().unit(**unit).and_then(|unit| ground.walker_of(unit.yielding_to()?));
        let Some(to) = other.and_then(|other| Some(figures.get(other).ok()?.0.position)) else {
            continue;
        };
        let (from, way) = (figure.position, (to - figure.position).normalize_or_zero());
        sketch.mark(Mark::Disc, from, figure.radius * 3.4, palette::GOLD);
        sketch.line(from, to, 4.0, palette::NIGHT);
        sketch.turned_mark(Mark::Chevron, from.midpoint(to), way * 0.5, palette::TEXT);
    }
}
