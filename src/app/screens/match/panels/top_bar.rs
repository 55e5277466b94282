//! The bar along the top: the clock, the kills, the cores and every hero.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Painter, Panel, Pos2, Sense, vec2};

use super::{Dialog, buttons::shade, scoreboard};
use crate::app::input::Actions;
use crate::app::render::palette;
use crate::app::replays::Viewer;
use crate::app::screens::r#match::{
    CurrentMatch, Prop, Props, Settings, controls::keys::SCORES, scene::gauge, team_colour,
};
use crate::app::ui::{
    Gui,
    widgets::{self, lettering},
};
use crate::moba::{self, Side};

const HEIGHT: f32 = 48.0;
/// What is kept clear for the button at each end.
const END: f32 = 70.0;

pub(super) fn show(
    mut gui: Gui,
    (actions, current, props): (Actions, Res<CurrentMatch>, Res<Props>),
    (mut dialog, mut settings): (ResMut<Dialog>, ResMut<Settings>),
    (mut viewer, mut time): (Option<ResMut<Viewer>>, ResMut<Time<Virtual>>),
) {
    let game = &current.game;
    let is_touched = gui.panel(widgets::fixed(Panel::top("top bar"), HEIGHT), |ui| {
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
        let middle = ui.max_rect().shrink2(vec2(END, 0.0));
        for side in Side::BOTH {
            team(&painter, &props, &current, side, centre, middle.width() / 2.0);
        }
        ui.horizontal(|ui| {
            if ui.button(if viewer.is_some() { "Menu" } else { "Pause" }).clicked() {
                *dialog = Dialog::Pause;
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let (icon, words) =
                    if settings.muted { ("🔇", "Unmute") } else { ("🔊", "Mute") };
                if ui.button(icon).on_hover_text(words).clicked() {
                    settings.muted ^= true;
                }
            });
        });
        ui.interact(middle, "scores".into(), Sense::CLICK | Sense::DRAG).is_pointer_button_down_on()
    });
    if let Some(viewer) = &mut viewer {
        let bar = widgets::fixed(Panel::top("replay"), HEIGHT - 2.0);
        gui.panel(bar, |ui| ui.horizontal(|ui| viewer.controls(ui, &mut time)));
    }
    if is_touched || actions.pressed(SCORES) {
        scoreboard::show(&gui, &current, &props);
    }
}

/// Outwards from the clock, as far as there is `room`: the kills, the core, and the heroes.
fn team(
    painter: &Painter,
    props: &Props,
    current: &CurrentMatch,
    side: Side,
    clock: Pos2,
    room: f32,
) {
    let game = &current.game;
    let out = |distance: f32| clock + vec2([-distance, distance][side], 0.0);
    let colour = team_colour(side).colour();
    lettering(
        painter,
        out(56.0),
        24.0,
        colour.lerp_to_gamma(palette::TEXT, 0.3),
        &game.kills(side).to_string(),
    );

    if room < 156.0 {
        return;
    }
    let towers = game.towers(side).count();
    let caption = format!("{towers} tower{}", if towers == 1 { "" } else { "s" });
    widgets::write(painter, out(120.0) - vec2(0.0, 7.0), 13.0, palette::FAINT_TEXT, caption);
    let place = egui::Rect::from_center_size(out(120.0) + vec2(0.0, 8.0), vec2(72.0, 8.0));
    gauge(painter, place, game.core(side).health_share(), colour);

    if room < 286.0 {
        return;
    }
    let heroes = game.heroes.iter().filter(|hero| game.fighters[hero.id].side == side);
    for (hero, distance) in heroes.zip([186.0, 226.0, 266.0]) {
        let place = egui::Rect::from_center_size(out(distance), vec2(42.0, 42.0));
        let tint = shade(hero.respawns_at.is_none());
        props.paint(painter, Prop::Portrait(side, hero.class), place, tint);
        match hero.respawns_at {
            Some(tick) => {
                let seconds = current.seconds_until(tick);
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
