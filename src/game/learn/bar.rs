//! The bar below the map: what has just happened, the controls for time, and a legend.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, Panel, RichText, Sense, Ui, vec2};

use super::{Desk, Mode, pen::ScreenPen, units};
use crate::{
    explain::{Detail, draw::Symbol},
    game::{
        gui::{Gui, widgets},
        palette,
        view::View,
    },
    picture::Colour,
};

const HEIGHT: f32 = 126.0;
const HEIGHT_OF_ONE_ROW: f32 = 48.0;
const SENTENCE_HEIGHT: f32 = 40.0;
/// What the step's number and the speed take, to the right of the scrubber.
const BESIDE_SCRUBBER: f32 = 290.0;

pub(super) fn show(mut gui: Gui, view: Res<View>, mut desk: ResMut<Desk>) {
    let height = if desk.shows_steps() { HEIGHT } else { HEIGHT_OF_ONE_ROW };
    gui.panel(widgets::fixed(Panel::bottom("steps"), height), |ui| {
        if desk.has_units() {
            return units::controls(ui, &mut desk);
        }
        if desk.shows_steps() {
            sentences(ui, &desk);
            ui.add_enabled_ui(!desk.is_quiz(), |ui| ui.horizontal(|ui| transport(ui, &mut desk)));
        }
        ui.horizontal(|ui| legend(ui, &desk, view.zoom()));
    });
}

/// The name of one of two searches.
pub(super) fn letter(side: usize) -> char {
    ['A', 'B'][side]
}

fn sentences(ui: &mut Ui, desk: &Desk) {
    let (place, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), SENTENCE_HEIGHT), Sense::hover());
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (side, moment) in desk.sides() {
        let sentence = moment.sentence(desk.detail());
        ui.add(match desk.spread.sides() {
            1 => Label::new(RichText::new(sentence).size(16.0)).wrap(),
            _ => Label::new(format!("{}: {sentence}", letter(side))).truncate(),
        });
    }
}

fn transport(ui: &mut Ui, desk: &mut Desk) {
    let is_lesson = matches!(desk.mode, Mode::Lesson(_));
    let Desk { study, playback, .. } = desk;
    playback.buttons(ui, study);
    let is_roomy = ui.available_width() > BESIDE_SCRUBBER + 60.0;
    let width = ui.available_width() - if is_roomy { BESIDE_SCRUBBER } else { 0.0 };
    playback.scrubber(ui, study, width);
    if is_roomy {
        ui.label(match is_lesson {
            true => format!("Step {}", study.step()),
            false => format!("{} / {}", study.step(), study.steps()),
        });
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            playback.speed_slider(ui, study.grid());
            ui.weak("Speed");
        });
    }
}

fn legend(ui: &mut Ui, desk: &Desk, zoom: f32) {
    let trials = || desk.study.trials().iter();
    let shows_heat = |moment| desk.drawing(moment).shows_heat(zoom);
    let (has_steps, is_hot) = (desk.shows_steps(), desk.study.moments().any(shows_heat));
    let has_cards = has_steps && !desk.study.moments().all(shows_heat);
    let entries = [
        (Symbol::Start, "start", true),
        (Symbol::Goal, "goal", true),
        (Symbol::Path, "path", true),
        (Symbol::Open, "open", has_steps),
        (Symbol::Closed, "closed", has_cards),
        (Symbol::Current, "just closed", has_steps),
        (Symbol::JumpPoint, "jump point", trials().any(|trial| trial.jumps())),
        (Symbol::Better, "cheapest path", trials().any(|trial| trial.detour().is_some())),
    ];
    ui.spacing_mut().item_spacing.x = 5.0;
    for (symbol, name, _) in entries.into_iter().filter(|entry| entry.2) {
        let (place, _) = ui.allocate_exact_size(vec2(22.0, 22.0), Sense::hover());
        ui.painter().rect_filled(place, 3, palette::on_screen(Colour::SAND));
        symbol.draw(&mut ScreenPen::at(ui.painter(), place.center(), 16.0), Vec2::ZERO);
        remark(ui, name);
    }
    if is_hot {
        let (place, _) = ui.allocate_exact_size(vec2(48.0, 14.0), Sense::hover());
        for band in 0..12_u8 {
            let colour = palette::on_screen(Colour::heat(f32::from(band) / 11.0).faded(1.0));
            ui.painter().rect_filled(
                place.with_min_x(place.min.x + f32::from(band) * 4.0),
                0,
                colour,
            );
        }
        remark(ui, "closed, low to high G");
    } else if has_steps && desk.detail() > Detail::Lists && desk.spread.sides() == 1 {
        let score = if desk.study.trial().method().is_guided() { "F" } else { "G" };
        remark(ui, &format!("From near, the large number is {score}"));
    }
}

fn remark(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).small().weak()).truncate());
    ui.add_space(9.0);
}
