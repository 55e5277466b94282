//! Paints health bars.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Stroke, vec2};

use super::gauge;
use crate::app::render::{View, palette};
use crate::app::screens::r#match::{CurrentMatch, outlines, place_of, team_colour};
use crate::app::ui::{Gui, widgets};
use crate::game::Ground;
use crate::moba::{Fighter, Hero, Kind, Rank};

/// A hero's bar has a notch for each so much health.
const NOTCH: f32 = 200.0;
/// Further out than this, minions have no bars.
const LEAST_ZOOM: f32 = 14.0;
const BADGE_RADIUS: f32 = 8.5;

pub(super) fn paint(
    gui: Gui,
    (current, view, ground): (Res<CurrentMatch>, Res<View>, Res<Ground>),
) {
    let (painter, game) = (gui.painter(), &current.game);
    let in_view = |fighter: &&Fighter| view.visible().inflate(3.0).contains(fighter.position);
    let mut taken = Vec::new();
    // Heroes come first in the list, so their bars stay put and the others make way.
    for fighter in game.fighters.iter().filter(in_view).filter(|fighter| current.shows(fighter)) {
        let size = match fighter.kind {
            Kind::Hero(_) | Kind::Minion(Rank::Giant) => vec2(1.35, 0.19),
            Kind::Minion(_) if fighter.health_share() >= 1.0 || view.zoom() < LEAST_ZOOM => {
                continue;
            }
            Kind::Minion(_) => vec2(0.7, 0.1),
            Kind::Tower | Kind::Core => vec2(fighter.radius() * 1.8, 0.19),
        };
        let height = fighter.position.y - outlines::of(fighter).min.y + size.y;
        let centre = view.to_screen(place_of(fighter, &ground) - Vec2::Y * height);
        let place = egui::Rect::from_center_size(centre, size * view.zoom().clamp(22.0, 48.0));
        let margin = if fighter.is_hero() { vec2(BADGE_RADIUS, 3.0) } else { vec2(1.0, 1.5) };
        let place = make_way(place.expand2(margin), &mut taken).shrink2(margin);
        gauge(&painter, place, fighter.health_share(), colour(&current, fighter));
        if let Some(hero) = game.hero(fighter.id) {
            decorate(&painter, place, fighter, hero);
        } else if fighter.is_shielded {
            widgets::write(&painter, place.center(), 18.0, palette::TEXT, "🛡");
        }
    }
}

/// Moves a bar up until it covers none of the others, and takes that place.
fn make_way(mut place: egui::Rect, taken: &mut Vec<egui::Rect>) -> egui::Rect {
    while let Some(other) = taken.iter().find(|other| other.shrink(0.1).intersects(place)) {
        place = place.translate(vec2(0.0, other.top() - place.bottom()));
    }
    taken.push(place);
    place
}

/// Yellow means that one attack of the player's would kill.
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

/// The notches and the level.
fn decorate(painter: &Painter, bar: egui::Rect, fighter: &Fighter, hero: &Hero) {
    let notches = (1..=20).map(|count| count as f32 * NOTCH / fighter.body.health);
    for share in notches.take_while(|&share| share < 1.0) {
        let x = bar.left() + bar.width() * share;
        painter.vline(x, bar.y_range(), Stroke::new(1.0, palette::NIGHT));
    }
    let centre = bar.left_center() - vec2(BADGE_RADIUS - 0.5, 0.0);
    painter.circle(centre, BADGE_RADIUS, palette::NIGHT, Stroke::new(1.0, palette::GOLD));
    painter.text(centre, Align2::CENTER_CENTER, hero.level, FontId::monospace(11.0), palette::TEXT);
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Rect, pos2, vec2};

    #[test]
    fn bars_in_one_place_are_stacked() {
        let (bar, mut taken) = (Rect::from_min_size(pos2(50.0, 50.0), vec2(40.0, 8.0)), Vec::new());
        let tops = [0.0, 5.0, -5.0, 100.0]
            .map(|x| super::make_way(bar.translate(vec2(x, 0.0)), &mut taken).top());
        assert_eq!(tops, [50.0, 42.0, 34.0, 50.0]);
    }
}
