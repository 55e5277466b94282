//! The player's health, level and abilities, at the bottom of the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Ui, vec2};

use super::{
    buttons::{self, IconButton},
    places::{PORTRAIT, Places},
    words::about,
};
use crate::app::input::Bindings;
use crate::app::render::palette;
use crate::app::screens::r#match::{
    Aim, Commanded, CurrentMatch, Prop, Props,
    controls::keys::{CAST, PING, RECALL},
    scene::gauge,
};
use crate::app::ui::{
    Gui,
    widgets::{self, lettering},
};
use crate::crowd::TICK_SECONDS;
use crate::moba::{Ability, Fighter, Hero, HeroCommand, Intent, Match};

const ICON: f32 = 52.0;
const SMALL_ICON: f32 = 40.0;
const GAP: f32 = 6.0;
const HEALTH: Color32 = Color32::from_rgb(0x2f, 0xb3, 0x62);

pub(super) fn show(
    gui: Gui,
    (current, props, bindings): (Res<CurrentMatch>, Res<Props>, Res<Bindings>),
    (mut aim, mut commanded): (ResMut<Aim>, MessageWriter<Commanded>),
) {
    let (game, places) = (&current.game, Places::within(gui.free()));
    let Some((me, hero)) = current.me().zip(current.my_hero()) else { return };
    buttons::tray(gui.context(), "hero", places.bar, palette::EDGE, |ui, mut room| {
        if !places.is_compact {
            portrait(ui.painter(), &props, room.with_max_x(room.left() + PORTRAIT - GAP), me, hero);
            room.min.x += PORTRAIT;
        }
        let gauges = room.with_min_y(room.top() + ICON + GAP + 1.0);
        vitals(ui.painter(), gauges.with_max_x(room.right() - SMALL_ICON - GAP), game, me, hero);

        let square = |corner, side| egui::Rect::from_min_size(corner, egui::Vec2::splat(side));
        let button = |icon, action, is_lit, is_aimed| IconButton { icon, action, is_lit, is_aimed };
        for ((ability, action), slot) in current.my_abilities().zip(CAST).zip(0u8..) {
            let place = square(room.min + vec2((ICON + GAP) * f32::from(slot), 0.0), ICON);
            let is_ready = me.is_alive() && game.can_cast(me, ability);
            let is_aimed = aim.ability() == Some(ability);
            let response = button(Prop::Icon(ability), action, is_ready, is_aimed)
                .show(ui, place, &props, &bindings);
            cooldown(ui.painter(), &props, place, game, me, ability);
            if response.on_hover_ui(|ui| tooltip(ui, game, hero, ability)).clicked() {
                *aim = if is_aimed { Aim::None } else { Aim::Armed(ability) };
            }
        }

        let place = square(room.right_top() - vec2(SMALL_ICON, 0.0), SMALL_ICON);
        let can_recall = me.is_alive() && game.rules.recall.is_some();
        let recall = button(Prop::Recall, RECALL, can_recall, hero.recall_ends_at.is_some())
            .show(ui, place, &props, &bindings)
            .on_hover_text("Recall: stand unhurt for a moment, and you are home.");
        if recall.clicked() {
            commanded.write(Commanded(HeroCommand::Intend(Intent::Recall)));
        }
        let ping = button(Prop::Ping, PING, true, *aim == Aim::Ping)
            .show(ui, place.translate(vec2(0.0, SMALL_ICON + GAP)), &props, &bindings)
            .on_hover_text("Ping: call your team to a place, also on the minimap.");
        if ping.clicked() {
            *aim = if *aim == Aim::Ping { Aim::None } else { Aim::Ping };
        }
    });
}

fn portrait(painter: &Painter, props: &Props, place: egui::Rect, me: &Fighter, hero: &Hero) {
    painter.rect_filled(place, 6, palette::RAISED);
    let picture = egui::Rect::from_center_size(place.center() - vec2(0.0, 6.0), vec2(76.0, 76.0));
    props.paint(painter, Prop::of(me.side, me.kind), picture, buttons::shade(me.is_alive()));
    let level = format!("Level {}", hero.level);
    lettering(painter, place.center_bottom() - vec2(0.0, 10.0), 14.0, palette::GOLD, &level);
}

fn vitals(painter: &Painter, room: egui::Rect, game: &Match, me: &Fighter, hero: &Hero) {
    let health = room.with_max_y(room.top() + 17.0);
    let is_low = me.health_share() < CurrentMatch::LOW_HEALTH;
    gauge(painter, health, me.health_share(), if is_low { palette::BAD } else { HEALTH });
    let numbers = format!("{:.0} / {:.0}", me.health.max(0.0), me.body.health);
    lettering(painter, health.center(), 13.0, Color32::WHITE, &numbers);
    let learnt = hero.level_cost(&game.rules).map_or(1.0, |cost| hero.experience / cost);
    gauge(painter, room.with_min_y(room.bottom() - 5.0), learnt, palette::GOLD);
}

/// The icon lights up again from the bottom.
fn cooldown(
    painter: &Painter,
    props: &Props,
    place: egui::Rect,
    game: &Match,
    me: &Fighter,
    ability: Ability,
) {
    let ticks = game.cooldown_left(me.id, ability) as f32;
    if ticks > 0.0 {
        let share = ticks / game.cooldown(me.id, ability).max(1) as f32;
        // The key's name stays on top.
        let lit = place.with_min_y(place.top() + (ICON * share).max(buttons::KEYCAP_HEIGHT));
        let dim = Color32::from_gray(150);
        props.paint(&painter.with_clip_rect(lit), Prop::Icon(ability), place, dim);
        let left = ticks * TICK_SECONDS;
        let seconds = if left < 1.0 { format!("{left:.1}") } else { format!("{}", left.ceil()) };
        lettering(painter, place.center() + vec2(0.0, 3.0), 22.0, Color32::WHITE, &seconds);
    }
}

fn tooltip(ui: &mut Ui, game: &Match, hero: &Hero, ability: Ability) {
    let ((name, effect), rules) = (about(ability), &game.rules);
    widgets::caption(ui, name);
    ui.label(effect);
    let damage = match rules.damage(ability) * hero.power(rules) {
        0.0 => String::new(),
        damage if ability == Ability::Mire => format!("{:.0} damage a second. ", damage * 2.0),
        damage => format!("{damage:.0} damage. "),
    };
    let cooldown = game.cooldown(hero.id, ability) as f32 * TICK_SECONDS;
    ui.weak(format!("{damage}Range {}. Cooldown {cooldown:.1} s.", rules.range(ability)));
    match game.cooldown_left(hero.id, ability) {
        0 => ui.colored_label(palette::GOOD, "Ready"),
        ticks => ui.weak(format!("Ready again in {} s", (ticks as f32 * TICK_SECONDS).ceil())),
    };
}
