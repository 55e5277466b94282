//! Sparks, ripples and rising numbers.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, Stroke};

use crate::app::render::View;
use crate::app::ui::{Gui, widgets::lettering};

#[derive(Resource, Default)]
pub(crate) struct Effects {
    all: Vec<Effect>,
    /// Counts effects, to turn each a little differently.
    count: u32,
}

struct Effect {
    form: Form,
    at: Vec2,
    colour: Color32,
    seconds: f32,
    /// From 0 to 1.
    age: f32,
    turn: f32,
}

pub(super) enum Form {
    /// So many, flying so far.
    Sparks(u8, f32),
    /// Widens to this radius.
    Ripple(f32),
    /// A weapon's arc, towards this direction.
    Slash(Vec2),
    /// A disc of this radius that shrinks away.
    Puff(f32),
    /// Rising text of this size.
    Words(String, f32),
}

impl Effects {
    pub(super) fn add(&mut self, form: Form, at: Vec2, colour: Color32) {
        let seconds = match form {
            Form::Sparks(_, reach) | Form::Ripple(reach) => 0.2 + 0.25 * reach,
            Form::Slash(_) => 0.16,
            Form::Puff(_) => 0.35,
            Form::Words(..) => 1.0,
        };
        self.count += 1;
        self.all.push(Effect {
            form,
            at,
            colour,
            seconds,
            age: 0.0,
            turn: (self.count % 64) as f32 * 2.4,
        });
    }
}

pub(super) fn age(time: Res<Time>, mut effects: ResMut<Effects>) {
    effects.all.retain_mut(|effect| {
        effect.age += time.delta_secs() / effect.seconds;
        effect.age < 1.0
    });
}

pub(super) fn paint(gui: Gui, view: Res<View>, effects: Res<Effects>) {
    let painter = gui.painter();
    let in_view =
        effects.all.iter().filter(|effect| view.visible().inflate(3.0).contains(effect.at));
    in_view.for_each(|effect| effect.paint(&painter, &view));
}

impl Effect {
    fn paint(&self, painter: &Painter, view: &View) {
        let (spread, left) = (1.0 - (1.0 - self.age).powi(3), 1.0 - self.age);
        let (colour, zoom) = (self.colour.gamma_multiply(1.0 - self.age.powi(3)), view.zoom());
        match self.form {
            Form::Sparks(count, reach) => {
                for spark in (0..count).map(f32::from) {
                    let way = Vec2::from_angle(self.turn + spark * TAU * 0.382)
                        * (0.4 + 0.6 * (spark * 0.71).fract());
                    let size = (0.05 + 0.05 * reach.min(4.0)) * left * zoom;
                    painter.circle_filled(
                        view.to_screen(self.at + way * reach * spread),
                        size,
                        colour,
                    );
                }
            }
            Form::Ripple(radius) => {
                painter.circle_stroke(
                    view.to_screen(self.at),
                    radius * spread * zoom,
                    Stroke::new(4.0 * left, colour),
                );
            }
            Form::Slash(way) => {
                let on_arc = |step: i8| {
                    Vec2::from_angle(f32::from(step) * 0.2 + spread - 0.5).rotate(way) * 0.75
                };
                let arc = (-3..=3).map(|step| view.to_screen(self.at + on_arc(step)));
                painter.line(arc.collect(), Stroke::new(0.12 * zoom * left, colour));
            }
            Form::Puff(radius) => {
                painter.circle_filled(
                    view.to_screen(self.at),
                    radius * left * zoom,
                    colour.gamma_multiply(0.6),
                );
            }
            Form::Words(ref words, size) => {
                let drift = Vec2::new(self.turn.cos() * 0.5, -0.9) * spread - Vec2::Y * 0.6;
                lettering(painter, view.to_screen(self.at + drift), size, colour, words);
            }
        }
    }
}
