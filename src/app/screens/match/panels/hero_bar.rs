//! The player's health, level and abilities, at the bottom of the screen.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Area, Color32, FontId, Painter, Sense, Stroke, StrokeKind, Ui, vec2,
};

use super::about;
use crate::app::input::Bindings;
use crate::app::render::palette;
use crate::app::screens::r#match::{Aim, CurrentMatch, Prop, Props, controls::CAST, scene::gauge};
use crate::app::ui::{
    Gui,
    widgets::{self, lettering},
};
use crate::crowd::TICK_SECONDS;
use crate::moba::{Ability, Fighter, Hero, Match};

pub(super) const SIZE: egui::Vec2 = vec2(332.0, 88.0);
const ICON: f32 = 56.0;
const PORTRAIT: f32 = 84.0;
const GAP: f32 = 6.0;

pub(super) fn show(
    gui: Gui,
    (current, props, bindings): (Res<CurrentMatch>, Res<Props>, Res<Bindings>),
    mut aim: ResMut<Aim>,
) {
    let game = &current.game;
    let Some((me, hero)) = current.me().and_then(|me| Some((me, game.hero(me.id)?))) else {
        return;
    };
    Area::new("hero".into()).anchor(Align2::CENTER_BOTTOM, [0.0, -9.0]).fade_in(false).show(
        gui.context(),
        |ui| {
            widgets::card().inner_margin(7).show(ui, |ui| {
                let (whole, _) = ui.allocate_exact_size(SIZE, Sense::hover());
                vitals(ui.painter(), &props, whole, game, me, hero);
                for (ability, action) in Ability::ALL.into_iter().zip(CAST) {
                    let corner = whole.min
                        + vec2(PORTRAIT + GAP + (ICON + GAP) * f32::from(ability as u8), 0.0);
                    let place = egui::Rect::from_min_size(corner, vec2(ICON, ICON));
                    let is_aimed = [Aim::Held(ability), Aim::Armed(ability)].contains(&aim);
                    icon(ui.painter(), &props, place, game, me, ability);
                    if is_aimed {
                        ui.painter().rect_stroke(
                            place,
                            6,
                            Stroke::new(2.5, palette::GOLD),
                            StrokeKind::Middle,
                        );
                    }
                    keycap(ui.painter(), place, bindings.name_of(action));
                    let response = ui.interact(place, egui::Id::new(action.name), Sense::CLICK);
                    if response.on_hover_ui(|ui| tooltip(ui, game, hero, ability)).clicked() {
                        *aim = if is_aimed { Aim::None } else { Aim::Armed(ability) };
                    }
                }
            });
        },
    );
}

fn vitals(
    painter: &Painter,
    props: &Props,
    whole: egui::Rect,
    game: &Match,
    me: &Fighter,
    hero: &Hero,
) {
    let portrait = egui::Rect::from_min_size(whole.min, vec2(PORTRAIT, SIZE.y));
    painter.rect_filled(portrait, 6, palette::RAISED);
    let picture =
        egui::Rect::from_center_size(portrait.center() - vec2(0.0, 6.0), vec2(78.0, 78.0));
    props.paint(painter, Prop::Portrait(me.side, hero.class), picture, shade(me.is_alive()));
    lettering(
        painter,
        portrait.center_bottom() - vec2(0.0, 10.0),
        14.0,
        palette::GOLD,
        &format!("Level {}", hero.level),
    );

    let bars = whole.with_min_x(portrait.right() + GAP + 1.0).with_min_y(whole.top() + ICON + GAP);
    let health = bars.with_max_y(bars.top() + 17.0);
    let colour =
        if me.health_share() < 0.3 { palette::BAD } else { Color32::from_rgb(0x2f, 0xb3, 0x62) };
    gauge(painter, health, me.health_share(), colour);
    lettering(
        painter,
        health.center(),
        13.0,
        Color32::WHITE,
        &format!("{:.0} / {:.0}", me.health, me.body.health),
    );
    let learnt = hero.level_cost(&game.rules).map_or(1.0, |cost| hero.experience / cost);
    gauge(painter, bars.with_min_y(bars.bottom() - 5.0), learnt, palette::GOLD);
}

fn icon(
    painter: &Painter,
    props: &Props,
    place: egui::Rect,
    game: &Match,
    me: &Fighter,
    ability: Ability,
) {
    let left = game.cooldown_left(me.id, ability) as f32 * TICK_SECONDS;
    props.paint(painter, Prop::Icon(ability), place, shade(left == 0.0 && me.is_alive()));
    if left > 0.0 {
        // It lights up again from the bottom.
        let lit =
            place.with_min_y(place.top() + ICON * left / game.rules.cooldown(ability).seconds());
        props.paint(
            &painter.with_clip_rect(lit),
            Prop::Icon(ability),
            place,
            Color32::from_gray(150),
        );
        let seconds = if left < 1.0 { format!("{left:.1}") } else { format!("{}", left.ceil()) };
        lettering(painter, place.center(), 22.0, Color32::WHITE, &seconds);
    }
}

fn keycap(painter: &Painter, icon: egui::Rect, name: String) {
    let text = painter.layout_no_wrap(name, FontId::monospace(12.0), palette::TEXT);
    let cap = Align2::LEFT_TOP.anchor_size(icon.min, text.size() + vec2(8.0, 2.0));
    painter.rect_filled(cap, 4, palette::NIGHT);
    painter.galley(cap.min + vec2(4.0, 1.0), text, palette::TEXT);
}

fn tooltip(ui: &mut Ui, game: &Match, hero: &Hero, ability: Ability) {
    let ((name, effect), rules) = (about(ability), &game.rules);
    widgets::caption(ui, name);
    ui.label(effect);
    let damage = match ability {
        Ability::Bolt => format!("{:.0} damage. ", rules.bolt.damage * hero.power(rules)),
        Ability::Mire => {
            format!("{:.0} damage a second. ", rules.mire.damage * 2.0 * hero.power(rules))
        }
        Ability::Wall | Ability::Dash => String::new(),
    };
    ui.weak(format!(
        "{damage}Range {}. Ready again in {:.0} s.",
        rules.range(ability),
        rules.cooldown(ability).seconds()
    ));
}

fn shade(is_lit: bool) -> Color32 {
    if is_lit { Color32::WHITE } else { Color32::from_gray(70) }
}
