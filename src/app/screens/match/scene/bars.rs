//! Paints health bars.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Stroke};

use super::gauge;
use crate::app::render::{View, palette};
use crate::app::screens::r#match::{CurrentMatch, place_of, team_colour};
use crate::app::ui::{Gui, widgets};
use crate::game::Ground;
use crate::moba::{Fighter, Kind};

/// A hero's bar has a notch for each so much health.
const NOTCH: f32 = 200.0;
/// Further out than this, minions have no bars.
const LEAST_ZOOM: f32 = 18.0;

pub(super) fn paint(
    gui: Gui,
    (current, view, ground): (Res<CurrentMatch>, Res<View>, Res<Ground>),
) {
    let (painter, game) = (gui.painter(), &current.game);
    // Heroes come first in the list, and their bars belong on top.
    for fighter in game.fighters.iter().rev().filter(|fighter| current.shows(fighter)) {
        let (height, size) = match fighter.kind {
            Kind::Minion(_) if fighter.health_share() >= 1.0 || view.zoom() < LEAST_ZOOM => {
                continue;
            }
            Kind::Minion(_) => (0.95, egui::vec2(0.75, 0.1)),
            Kind::Hero(_) => (1.5, egui::vec2(1.35, 0.19)),
            Kind::Tower | Kind::Core => (2.85, egui::vec2(fighter.radius() * 1.8, 0.19)),
        };
        let centre = view.to_screen(place_of(fighter, &ground) - Vec2::Y * height);
        let place = egui::Rect::from_center_size(centre, size * view.zoom().clamp(20.0, 48.0));
        gauge(&painter, place, fighter.health_share(), colour(&current, fighter));
        if let Some(hero) = game.hero(fighter.id) {
            for notch in (1..=20)
                .map(|count| count as f32 * NOTCH / fighter.body.health)
                .take_while(|&share| share < 1.0)
            {
                painter.vline(
                    place.left() + place.width() * notch,
                    place.y_range(),
                    Stroke::new(1.0, palette::NIGHT),
                );
            }
            badge(&painter, place.left_center() - egui::vec2(8.0, 0.0), hero.level);
        } else if fighter.is_shielded {
            widgets::write(&painter, centre, 18.0, palette::TEXT, "🛡");
        }
    }
}

/// Gold means that one attack of the player's would kill.
fn colour(current: &CurrentMatch, fighter: &Fighter) -> Color32 {
    match current.me() {
        _ if fighter.is_shielded => {
            team_colour(fighter.side).colour().lerp_to_gamma(palette::EDGE, 0.6)
        }
        Some(me) if me.id == fighter.id => palette::GOOD,
        Some(me) if me.side != fighter.side && fighter.health <= me.weapon.damage => {
            Color32::YELLOW
        }
        _ => team_colour(fighter.side).colour(),
    }
}

fn badge(painter: &Painter, centre: egui::Pos2, level: u8) {
    painter.circle(centre, 8.5, palette::NIGHT, Stroke::new(1.0, palette::GOLD));
    painter.text(centre, Align2::CENTER_CENTER, level, FontId::monospace(11.0), palette::TEXT);
}
