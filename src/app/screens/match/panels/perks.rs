//! The choice that a new level brings, above the hero's bar. The match goes on meanwhile.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Pos2, vec2};

use super::{
    buttons::{self, IconButton},
    places::{MARGIN, Places},
    words::about_perk,
};
use crate::app::input::Bindings;
use crate::app::render::palette;
use crate::app::screens::r#match::{Commanded, CurrentMatch, Prop, Props, controls::keys::LEARN};
use crate::app::ui::Gui;
use crate::moba::{Hero, HeroCommand, Perk};

const HEIGHT: f32 = 52.0;

fn chooser(current: &CurrentMatch) -> Option<&Hero> {
    current.my_hero().filter(|me| current.is_played() && me.choices_left(&current.game.rules) > 0)
}

/// Where a card goes that stands on the hero's bar, or on this.
pub(super) fn above(places: &Places, current: &CurrentMatch) -> (Align2, Pos2) {
    let taken = chooser(current).map_or(0.0, |_| HEIGHT + MARGIN);
    (Align2::CENTER_BOTTOM, places.bar.center_top() - vec2(0.0, taken + MARGIN))
}

pub(super) fn show(
    gui: Gui,
    (current, props, bindings): (Res<CurrentMatch>, Res<Props>, Res<Bindings>),
    mut commanded: MessageWriter<Commanded>,
) {
    let Some(hero) = chooser(&current) else { return };
    let (rules, places) = (&current.game.rules, Places::within(gui.free()));
    let bar = places.bar;
    let place = bar.with_max_y(bar.top() - MARGIN).with_min_y(bar.top() - MARGIN - HEIGHT);
    buttons::tray(gui.context(), "perks", place, palette::GOLD, |ui, room| {
        let step = room.width() / Perk::ALL.len() as f32;
        for (perk, action) in Perk::ALL.into_iter().zip(LEARN) {
            let corner = room.min + vec2(step * f32::from(perk as u8), 0.0);
            let place = egui::Rect::from_min_size(corner, vec2(step - 4.0, room.height()));
            let is_lit = hero.can_learn(perk, rules);
            let button = IconButton { icon: Prop::Perk(perk), action, is_lit, is_aimed: false };
            if button.show(ui, place, &props, &bindings).clicked() {
                commanded.write(Commanded(HeroCommand::Learn(perk)));
            }
            let (name, gain) = about_perk(perk);
            let share = format!("+{:.0}%", rules.perk(perk) * 100.0);
            let lines = match (is_lit, places.is_compact) {
                (false, _) => [name.into(), "mastered".into()],
                (true, false) => [name.into(), format!("{share} {gain}")],
                (true, true) => [share, gain.into()],
            };
            let at = place.left_center() + vec2(room.height() + 6.0, 0.0);
            let [first, second] = lines;
            let font = FontId::proportional;
            ui.painter().text(at, Align2::LEFT_BOTTOM, first, font(15.0), palette::GOLD);
            ui.painter().text(at, Align2::LEFT_TOP, second, font(13.0), palette::FAINT_TEXT);
        }
    });
}
