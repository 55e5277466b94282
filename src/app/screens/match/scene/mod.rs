//! The world of a match, from the ground up.

mod bars;
mod costumes;
mod effects;
mod feedback;
mod fog;
mod marks;
mod missiles;
mod patches;
mod pieces;
mod preview;
mod scenery;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use bevy_egui::egui::{self, Color32, Painter};
pub(super) use effects::Effects;
pub(super) use fog::Fog;
pub(super) use scenery::{Cover, lay_out};

use crate::app::render::palette;
use crate::app::screen::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    let on_the_ground = (
        marks::signposts,
        patches::altar,
        patches::draw,
        marks::threats,
        marks::heroes,
        marks::orders,
        preview::draw,
    )
        .chain();
    let drawing = (
        on_the_ground,
        pieces::structures,
        pieces::shrines,
        pieces::walls,
        fog::drift,
        (effects::age, feedback::react, feedback::raise_dust).chain(),
    );
    app.init_resource::<Effects>().init_resource::<Fog>().add_systems(
        Update,
        (costumes::dress.in_set(Phase::Mirror), drawing.in_set(Phase::Draw))
            .run_if(in_state(Screen::Match)),
    );
}

/// What egui paints over the world, in order. Nothing covers a health bar.
pub(super) fn paintings() -> ScheduleConfigs<ScheduleSystem> {
    (patches::label_altar, missiles::paint, effects::paint, bars::paint).chain()
}

/// A bar that is filled from the left to `share`.
pub(super) fn gauge(painter: &Painter, place: egui::Rect, share: f32, colour: Color32) {
    painter.rect_filled(place.expand(1.0), 2, palette::NIGHT);
    let filled = place.with_max_x(place.left() + place.width() * share.clamp(0.0, 1.0));
    painter.rect_filled(filled, 1, colour);
    painter.rect_filled(
        filled.with_max_y(place.top() + place.height() * 0.35),
        1,
        Color32::from_white_alpha(40),
    );
}
