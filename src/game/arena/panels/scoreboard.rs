//! The bar along the top: the clock, the kills, the cores and every hero.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Layout, Painter, Panel, Pos2, Ui, vec2,
};

use super::Dialog;
use crate::{
    game::{
        arena::{
            Contest, Role, dye,
            props::{Prop, Props},
            scene::{gauge, lettering},
        },
        gui::{Gui, widgets},
        palette,
    },
    moba::{self, Side},
};

const HEIGHT: f32 = 48.0;

pub(super) fn show(
    mut gui: Gui,
    (contest, props): (Res<Contest>, Res<Props>),
    mut dialog: ResMut<Dialog>,
    mut time: ResMut<Time<Virtual>>,
) {
    let game = &contest.game;
    gui.panel(widgets::fixed(Panel::top("scoreboard"), HEIGHT), |ui| {
        let (centre, painter) =
            (ui.max_rect().center(), ui.painter().with_clip_rect(ui.max_rect().expand(10.0)));
        let colour = if game.frailty() > 1.0 { palette::GOLD } else { palette::TEXT };
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            moba::clock(game.seconds()),
            FontId::monospace(18.0),
            colour,
        );
        Side::BOTH.into_iter().for_each(|side| team(&painter, &props, &contest, side, centre));
        ui.horizontal(|ui| {
            if ui.button("Pause").clicked() {
                *dialog = Dialog::Pause;
            }
            if matches!(contest.role, Role::Viewer { .. }) {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| speed(ui, &mut time));
            }
        });
    });
}

fn speed(ui: &mut Ui, time: &mut Time<Virtual>) {
    let speed = time.relative_speed();
    if ui.button(format!("Replay {speed}×")).on_hover_text("Change the speed").clicked() {
        time.set_relative_speed(if speed < 8.0 { speed * 2.0 } else { 1.0 });
    }
}

/// Outwards from the clock: the kills, the core, and the heroes.
fn team(painter: &Painter, props: &Props, contest: &Contest, side: Side, clock: Pos2) {
    let game = &contest.game;
    let out = |distance: f32| clock + vec2([-distance, distance][side], 0.0);
    let colour = dye(side).colour();
    lettering(
        painter,
        out(56.0),
        24.0,
        colour.lerp_to_gamma(palette::TEXT, 0.3),
        &game.kills(side).to_string(),
    );

    let towers = game.towers(side).count();
    let caption = format!("{towers} tower{}", if towers == 1 { "" } else { "s" });
    painter.text(
        out(120.0) - vec2(0.0, 7.0),
        Align2::CENTER_CENTER,
        caption,
        FontId::proportional(13.0),
        palette::FAINT_TEXT,
    );
    let place = egui::Rect::from_center_size(out(120.0) + vec2(0.0, 8.0), vec2(72.0, 8.0));
    gauge(painter, place, game.core(side).health_share(), colour);

    let heroes = game.heroes.iter().filter(|hero| game.fighters[hero.id].side == side);
    for (hero, distance) in heroes.zip([186.0, 226.0, 266.0]) {
        let place = egui::Rect::from_center_size(out(distance), vec2(42.0, 42.0));
        let tint = if hero.respawns_at.is_some() { Color32::from_gray(70) } else { Color32::WHITE };
        props.paint(painter, Prop::Portrait(side, hero.class), place, tint);
        match hero.respawns_at {
            Some(tick) => {
                let seconds = contest.seconds_until(tick);
                lettering(painter, place.center(), 20.0, palette::TEXT, &seconds.to_string());
            }
            None => lettering(
                painter,
                place.center() + vec2(13.0, 13.0),
                12.0,
                palette::GOLD,
                &hero.level.to_string(),
            ),
        }
    }
}
