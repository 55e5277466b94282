//! The bar below the map: what has just happened, the controls for time, and a legend.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Label, Panel, RichText, Sense, Ui, vec2};

use crate::app::render::{View, palette};
use crate::app::search_view::{Mode, SearchView, letter, pen::ScreenPen};
use crate::app::ui::Gui;
use crate::explain::{Detail, draw::Symbol};
use crate::game::WalkState;
use crate::picture::Colour;

const LEAST_SCRUBBER: f32 = 60.0;
const LINE_HEIGHT: f32 = 20.0;
/// In less width than this, a sentence may need a third line.
const NARROW: f32 = 450.0;
/// What the step's number and the speed take, to the right of the scrubber.
const BESIDE_SCRUBBER: f32 = 290.0;

pub(super) fn show(
    mut gui: Gui,
    view: Res<View>,
    states: Query<&WalkState>,
    mut search: ResMut<SearchView>,
) {
    gui.bar(Panel::bottom("steps"), |ui| {
        if search.has_units() {
            return super::walking::controls(ui, &mut search, states);
        }
        if search.shows_steps() {
            sentences(ui, &search);
            ui.add_enabled_ui(!search.is_quiz(), |ui| {
                ui.horizontal(|ui| transport(ui, &mut search))
            });
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal_wrapped(|ui| legend(ui, &search, view.zoom()));
    });
}

fn sentences(ui: &mut Ui, search: &SearchView) {
    let lines = if ui.available_width() < NARROW { 3.0 } else { 2.0 };
    let room = vec2(ui.available_width(), lines * LINE_HEIGHT);
    let (place, _) = ui.allocate_exact_size(room, Sense::hover());
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (side, moment) in search.sides() {
        let sentence = moment.sentence(search.detail());
        ui.add(match search.spread.sides() {
            1 => Label::new(RichText::new(sentence).size(16.0)).wrap(),
            _ => Label::new(format!("{}: {sentence}", letter(side))).truncate(),
        });
    }
}

fn transport(ui: &mut Ui, search: &mut SearchView) {
    let is_lesson = matches!(search.mode, Mode::Lesson(_));
    let SearchView { study, playback, .. } = search;
    playback.buttons(ui, study);
    let is_roomy = ui.available_width() > BESIDE_SCRUBBER + LEAST_SCRUBBER;
    let width = ui.available_width() - if is_roomy { BESIDE_SCRUBBER } else { 0.0 };
    if width >= LEAST_SCRUBBER {
        playback.scrubber(ui, study, width);
    }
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

fn legend(ui: &mut Ui, search: &SearchView, zoom: f32) {
    let trials = || search.study.trials().iter();
    let shows_heat = |moment| search.drawing(moment).shows_heat(zoom);
    let (has_steps, is_hot) = (search.shows_steps(), search.study.moments().any(shows_heat));
    let has_cards = has_steps && !search.study.moments().all(shows_heat);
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
    ui.spacing_mut().item_spacing.x = 14.0;
    for (symbol, name, _) in entries.into_iter().filter(|entry| entry.2) {
        let place = entry(ui, vec2(22.0, 22.0), name);
        ui.painter().rect_filled(place, 3, palette::on_screen(Colour::SAND));
        symbol.draw(&mut ScreenPen::at(ui.painter(), place.center(), 16.0), Vec2::ZERO);
    }
    if is_hot {
        let place = entry(ui, vec2(48.0, 14.0), "closed, low to high G");
        for band in 0..12_u8 {
            let colour = palette::on_screen(Colour::heat(f32::from(band) / 11.0).faded(1.0));
            ui.painter().rect_filled(
                place.with_min_x(place.min.x + f32::from(band) * 4.0),
                0,
                colour,
            );
        }
    } else if has_steps
        && search.detail() > Detail::Lists
        && search.spread.sides() == 1
        && ui.available_size_before_wrap().x > 200.0
    {
        let score = if search.study.trial().method().is_guided() { "F" } else { "G" };
        entry(ui, egui::Vec2::ZERO, &format!("From near, the large number is {score}"));
    }
}

/// Writes `name`, and gives a place of `size` in front of it. They stay on one line.
fn entry(ui: &mut Ui, size: egui::Vec2, name: &str) -> egui::Rect {
    let words =
        ui.painter().layout_no_wrap(name.into(), FontId::proportional(13.0), palette::FAINT_TEXT);
    let (whole, _) =
        ui.allocate_exact_size(vec2(size.x + 5.0 + words.size().x, 22.0), Sense::hover());
    let corner = Align2::RIGHT_CENTER.align_size_within_rect(words.size(), whole).min;
    ui.painter().galley(corner, words, palette::FAINT_TEXT);
    Align2::LEFT_CENTER.align_size_within_rect(size, whole)
}
