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
    /// Arcs that sweep out as far as this.
    Wave(Vec2),
    /// Rings that call attention for a few seconds.
    Beacon,
    /// Rising text of this size.
    Words(String, f32),
    /// A number, in letters of this size, that falls away to a side, since the health bar is above.
    Number(f32, f32),
}

impl Effects {
    pub(super) fn add(&mut self, form: Form, at: Vec2, colour: Color32) {
        let seconds = match form {
            Form::Sparks(_, reach) | Form::Ripple(reach) => 0.2 + 0.25 * reach,
            Form::Slash(_) => 0.16,
            Form::Puff(_) => 0.35,
            Form::Wave(_) => 0.4,
            Form::Beacon => 3.0,
            Form::Words(..) => 1.0,
            Form::Number(..) => 0.75,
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

    /// Blows that land together make one number, or they would be written over each other.
    pub(super) fn add_damage(&mut self, damage: f32, size: f32, at: Vec2, colour: Color32) {
        let is_close = |it: &&mut Effect| it.age < 0.4 && it.at.distance(at) < 0.8;
        for effect in self.all.iter_mut().filter(is_close).filter(|it| it.colour == colour) {
            if let Form::Number(sum, largest) = effect.form {
                effect.form = Form::Number(sum + damage, largest.max(size));
                return;
            }
        }
        self.add(Form::Number(damage, size), at, colour);
    }

    /// Where the beacons are, each with how far its ring has spread, from 0 to 1.
    pub(crate) fn beacons(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let beacons = self.all.iter().filter(|effect| matches!(effect.form, Form::Beacon));
        beacons.map(|beacon| (beacon.at, beacon.pulse()))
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
    fn pulse(&self) -> f32 {
        (self.age * 4.0).fract()
    }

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
            Form::Wave(reach) => {
                for share in [0.6, 0.8, 1.0] {
                    let on_arc = |step: i8| Vec2::from_angle(f32::from(step) * 0.13).rotate(reach);
                    let arc = (-4..=4).map(|step| self.at + on_arc(step) * share * spread);
                    let arc = arc.map(|point| view.to_screen(point)).collect();
                    painter.line(arc, Stroke::new(0.2 * zoom * left * share, colour));
                }
            }
            Form::Beacon => {
                let (centre, pulse) = (view.to_screen(self.at), self.pulse());
                let ring = Stroke::new(5.0 * (1.0 - pulse), colour);
                painter.circle_stroke(centre, pulse * 1.8 * zoom, ring);
                lettering(painter, centre, 34.0, colour, "!");
            }
            Form::Words(ref words, size) => {
                lettering(
                    painter,
                    view.to_screen(self.at - Vec2::Y * 0.7 * spread),
                    size,
                    colour,
                    words,
                );
            }
            Form::Number(number, size) => {
                let way = Vec2::new(self.turn.cos().signum(), 0.45 + 0.4 * self.turn.sin());
                let at = view.to_screen(self.at + way * (0.5 + 0.6 * spread));
                lettering(painter, at, size, colour, &format!("{number:.0}"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Color32, Effects, Form, Vec2};

    #[test]
    fn blows_on_one_victim_at_one_time_are_added_up() {
        let mut effects = Effects::default();
        for (damage, x) in [(10.0, 0.0), (49.0, 0.1), (5.0, 3.0)] {
            effects.add_damage(damage, 16.0, Vec2::X * x, Color32::RED);
        }
        let forms: Vec<_> = effects.all.iter().map(|effect| &effect.form).collect();
        assert!(matches!(forms[..], [Form::Number(59.0, _), Form::Number(5.0, _)]));
    }
}
