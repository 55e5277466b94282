//! Who has just killed whom, and with what, in the top-left corner.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Stroke, StrokeKind, vec2};

use super::places::{MARGIN, Places};
use crate::app::render::palette;
use crate::app::screens::r#match::{CurrentMatch, Prop, Props, team_colour};
use crate::app::ui::{Gui, Notices, widgets};
use crate::crowd::TICK_SECONDS;
use crate::moba::{Kill, Perk};

const SECONDS: f32 = 9.0;
const MOST_SHOWN: usize = 4;
const ROW: egui::Vec2 = vec2(132.0, 34.0);

pub(super) fn show(
    gui: Gui,
    (current, props, notices): (Res<CurrentMatch>, Res<Props>, Res<Notices>),
) {
    let mut corner = gui.free().min + egui::Vec2::splat(MARGIN);
    if Places::within(gui.free()).is_narrow {
        corner.y += notices.height();
    }
    for kill in current.game.feed.iter().rev().take(MOST_SHOWN) {
        let left = SECONDS - current.game.now().saturating_sub(kill.tick) as f32 * TICK_SECONDS;
        if left > 0.0 {
            let mut painter = gui.painter();
            painter.set_opacity(left.min(1.0));
            row(&painter, &props, egui::Rect::from_min_size(corner, ROW), &current, kill);
            corner.y += ROW.y + 4.0;
        }
    }
}

/// The killer, its helpers, the weapon and the victim, on the killer's colour.
fn row(painter: &Painter, props: &Props, place: egui::Rect, current: &CurrentMatch, kill: &Kill) {
    let colour = team_colour(kill.side.enemy()).colour();
    let is_mine = current.is_me(kill.by) || current.is_me(kill.victim);
    let edge = Stroke::new(1.5, if is_mine { palette::GOLD } else { colour });
    painter.rect(place, 6, palette::PANEL.lerp_to_gamma(colour, 0.2), edge, StrokeKind::Inside);
    let at = |x| place.left_center() + vec2(x, 0.0);
    for (prop, x, side) in [
        (Prop::of(kill.side.enemy(), kill.by_kind), 20.0, 32.0),
        (kill.with.map_or(Prop::Perk(Perk::Might), Prop::Icon), 74.0, 24.0),
        (Prop::of(kill.side, kill.victim_kind), 110.0, 32.0),
    ] {
        let square = egui::Rect::from_center_size(at(x), egui::Vec2::splat(side));
        props.paint(painter, prop, square, Color32::WHITE);
    }
    if kill.assists > 0 {
        widgets::write(painter, at(46.0), 13.0, palette::TEXT, format!("+{}", kill.assists));
    }
}
