//! Paints what flies.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter, Shape, Stroke};

use crate::app::render::{View, palette};
use crate::app::screens::r#match::{CurrentMatch, team_colour};
use crate::app::ui::Gui;
use crate::game::Ground;
use crate::moba::{Ability, Kind};

/// How high above the ground things fly, in tiles.
pub(super) const CHEST: Vec2 = Vec2::new(0.0, -0.3);
/// The height of a tower's crystal.
const SPIRE: Vec2 = Vec2::new(0.0, -1.7);
/// The length of a link of a hook's chain.
const LINK: f32 = 0.24;

pub(super) fn paint(
    gui: Gui,
    (current, view, ground): (Res<CurrentMatch>, Res<View>, Res<Ground>),
) {
    if current.is_over() {
        return;
    }
    let (game, painter, lag) = (&current.game, gui.painter(), ground.lag());
    let is_shown =
        |point: Vec2| view.visible().inflate(2.0).contains(point) && current.shows_point(point);
    for missile in game.missiles.iter().filter(|missile| is_shown(missile.position)) {
        let (at, colour) =
            (missile.position - missile.velocity * lag + CHEST, team_colour(missile.side).colour());
        let heading = missile.velocity.normalize_or_zero();
        match missile.shooter {
            Kind::Minion(_) => {
                let shaft = [at - heading * 0.4, at].map(|end| view.to_screen(end));
                painter.line_segment(shaft, Stroke::new(view.zoom() * 0.06, palette::PANEL));
                painter.circle_filled(shaft[0], view.zoom() * 0.06, colour);
            }
            Kind::Hero(_) => comet(&painter, &view, at, heading * 0.6, 0.13, colour),
            Kind::Tower | Kind::Core => {
                let height = (1.0 - missile.origin.distance(missile.position) / 3.5).max(0.0);
                comet(&painter, &view, at + SPIRE * height, heading * 0.8, 0.22, colour);
            }
        }
    }
    for bolt in game.bolts.iter().filter(|bolt| is_shown(bolt.position)) {
        let shot = game.rules.shot(bolt.ability);
        let (speed, radius) = (shot.speed, shot.radius);
        let flown = if game.is_charging(bolt) {
            0.0
        } else {
            (shot.range - bolt.range_left - speed * lag).max(0.0)
        };
        let at = bolt.position - bolt.heading * (speed * lag).min(flown) + CHEST;
        let colour = [palette::GOLD, team_colour(bolt.side).colour()][bolt.side];
        if bolt.ability == Ability::Hook {
            hook(&painter, &view, at - bolt.heading * flown, at, bolt.heading, colour);
        } else {
            comet(&painter, &view, at, bolt.heading * flown.min(1.8), radius * 1.15, colour);
        }
    }
}

/// A barb at `at`, on a chain that leads back to `from`.
fn hook(painter: &Painter, view: &View, from: Vec2, at: Vec2, heading: Vec2, colour: Color32) {
    let edge = Stroke::new(1.5, palette::PANEL);
    for link in 1..=(from.distance(at) / LINK) as u8 {
        let centre = view.to_screen(at - heading * LINK * f32::from(link));
        painter.circle(centre, LINK * 0.45 * view.zoom(), palette::FAINT_TEXT, edge);
    }
    let across = heading.perp() * 0.35;
    let corners = [heading * 0.45, across - heading * 0.2, -across - heading * 0.2];
    let corners = corners.map(|corner| view.to_screen(at + corner)).to_vec();
    painter.add(Shape::convex_polygon(corners, colour, edge));
}

/// A glowing ball, with a tail that reaches back by `tail`.
fn comet(painter: &Painter, view: &View, at: Vec2, tail: Vec2, radius: f32, colour: Color32) {
    let (centre, size) = (view.to_screen(at), radius * view.zoom());
    if let Some(heading) = tail.try_normalize() {
        let corners = [at - tail, at - heading.perp() * radius, at + heading.perp() * radius];
        let corners = corners.map(|corner| view.to_screen(corner)).to_vec();
        painter.add(Shape::convex_polygon(corners, colour.gamma_multiply(0.7), Stroke::NONE));
    }
    painter.circle_filled(centre, size * 1.6, colour.gamma_multiply(0.3));
    painter.circle(centre, size, colour, Stroke::new(1.0, palette::PANEL));
    painter.circle_filled(centre, size * 0.6, Color32::WHITE);
}
