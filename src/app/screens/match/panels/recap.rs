//! While the player is down: what did it, and when they are back.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Sense, Ui, vec2};

use super::{
    Dialog, perks,
    places::Places,
    words::{about, kind_name},
};
use crate::app::render::palette;
use crate::app::screens::r#match::{CurrentMatch, Prop, Props, scene::gauge};
use crate::app::ui::{Gui, widgets};
use crate::moba::{Side, Wound};

const WIDTH: f32 = 300.0;
/// The list has a row for each so many pixels of the window's height.
const HEIGHT_PER_ROW: f32 = 130.0;

pub(super) fn show(
    gui: Gui,
    (current, props, dialog): (Res<CurrentMatch>, Res<Props>, Res<Dialog>),
) {
    let Some(hero) = current.my_hero().filter(|_| !current.is_over()) else { return };
    let Some(tick) = hero.respawns_at.filter(|_| *dialog == Dialog::None) else { return };
    gui.painter().rect_filled(gui.free(), 0, palette::NIGHT.gamma_multiply(0.3));

    let mut wounds = hero.wounds.clone();
    wounds.sort_by(|one, other| other.damage.total_cmp(&one.damage));
    let total: f32 = wounds.iter().map(|wound| wound.damage).sum();
    wounds.truncate((gui.free().height() / HEIGHT_PER_ROW) as usize);
    let place = perks::above(&Places::within(gui.free()), &current);
    widgets::popup(gui.context(), "recap", place, palette::BAD, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 1.0;
        let heading = format!("You are down. Back in {}", current.seconds_until(tick));
        ui.label(RichText::new(heading).size(20.0));
        ui.weak(format!("You took {total:.0} damage"));
        wounds.iter().for_each(|wound| row(ui, &props, wound, total));
    });
}

fn row(ui: &mut Ui, props: &Props, wound: &Wound, total: f32) {
    ui.horizontal(|ui| {
        props.add(ui, Prop::of(Side::Red, wound.by_kind), 26.0);
        let means = wound.with.map_or(String::new(), |with| format!("'s {}", about(with).0));
        ui.label(format!("{}{means}", kind_name(wound.by_kind)));
        if wound.hits > 1 {
            ui.weak(format!("×{}", wound.hits));
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let (place, _) = ui.allocate_exact_size(vec2(64.0, 8.0), Sense::hover());
            gauge(ui.painter(), place, wound.damage / total, palette::BAD);
            ui.label(format!("{:.0}", wound.damage));
        });
    });
}
