//! The marker that answers a click at once.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::render::sketch::{Mark, Sketch};

const LIFETIME_SECONDS: f32 = 0.55;

#[derive(Resource, Default)]
pub(crate) struct Pings(Vec<Ping>);

struct Ping {
    at: Vec2,
    colour: Color32,
    /// From 0 to 1.
    age: f32,
}

impl Pings {
    /// Arrows close in on `at`, and fade.
    pub(crate) fn add(&mut self, at: Vec2, colour: Color32) {
        self.0.push(Ping { at, colour, age: 0.0 });
    }

    #[cfg(test)]
    pub(crate) fn places(&self) -> Vec<Vec2> {
        self.0.iter().map(|ping| ping.at).collect()
    }
}

pub(super) fn draw(mut pings: ResMut<Pings>, time: Res<Time<Real>>, mut sketch: ResMut<Sketch>) {
    let size = sketch.pixels(30.0).max(0.8);
    pings.0.retain_mut(|ping| {
        let colour = ping.colour.gamma_multiply(1.0 - ping.age.powi(3));
        let distance = size * (0.28 + 0.6 * (1.0 - ping.age).powi(3));
        for eighths in [1.0, 3.0, 5.0, 7.0] {
            let outward = Vec2::from_angle(eighths * FRAC_PI_4);
            sketch.turned_mark(
                Mark::Chevron,
                ping.at + outward * distance,
                -outward * size * 0.42,
                colour,
            );
        }
        ping.age += time.delta_secs() / LIFETIME_SECONDS;
        ping.age < 1.0
    });
}
