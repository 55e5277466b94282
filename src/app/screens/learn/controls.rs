//! The choices about a search, and what came of them.

use bevy_egui::egui::{self, ComboBox, RichText, Slider, Ui};

use crate::app::render::palette;
use crate::app::search_view::{SearchView, letter};
use crate::app::ui::widgets;
use crate::explain::{Algorithm, Method, lesson::Tool};
use crate::search::{Heuristic, Weight};

const FIELD_WIDTH: f32 = 200.0;
const HIGHEST_WEIGHT: f32 = 5.0;

/// A row for each choice that may be made about one side's search.
pub(super) fn method(ui: &mut Ui, search: &mut SearchView, side: usize) {
    let mut method = search.study.trials()[side].method();
    let rows: [(Tool, &str, fn(&mut Ui, &mut Method)); 4] = [
        (Tool::Algorithm, "Algorithm", algorithm),
        (Tool::Heuristic, "Heuristic", heuristic),
        (Tool::Weight, "Weight W", weight),
        (Tool::Corners, "Corners", |ui, method| _ = widgets::corner_rule(ui, &mut method.corners)),
    ];
    for (tool, name, field) in rows.into_iter().filter(|row| search.allows(row.0)) {
        let applies =
            method.algorithm == Algorithm::Astar || matches!(tool, Tool::Algorithm | Tool::Corners);
        ui.add_enabled_ui(applies, |ui| labelled(ui, name, |ui| field(ui, &mut method)));
    }
    search.study.set_method(side, method);
}

/// A field with its name in a column in front.
pub(super) fn labelled(ui: &mut Ui, name: &str, field: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let taken = ui.weak(name).rect.width();
        ui.add_space((72.0 - taken).max(0.0));
        field(ui);
    });
}

/// A list to choose from, as wide as the other fields.
pub(super) fn list(name: &str, chosen: impl Into<egui::WidgetText>) -> ComboBox {
    ComboBox::from_id_salt(name).width(FIELD_WIDTH).height(400.0).truncate().selected_text(chosen)
}

fn algorithm(ui: &mut Ui, method: &mut Method) {
    list("algorithm", method.algorithm.name()).show_ui(ui, |ui| {
        for algorithm in Algorithm::ALL {
            ui.selectable_value(&mut method.algorithm, algorithm, algorithm.name());
        }
    });
}

fn heuristic(ui: &mut Ui, method: &mut Method) {
    let corners = method.corners;
    let name = |heuristic| match (Method { heuristic, corners, ..Method::default() }).is_exact() {
        true => format!("{heuristic}"),
        false => format!("{heuristic} (inexact)"),
    };
    list("heuristic", name(method.heuristic)).show_ui(ui, |ui| {
        for heuristic in Heuristic::ALL {
            ui.selectable_value(&mut method.heuristic, heuristic, name(heuristic));
        }
    });
}

fn weight(ui: &mut Ui, method: &mut Method) {
    let mut weight = f32::from(method.weight);
    ui.spacing_mut().slider_width = FIELD_WIDTH - 56.0;
    ui.add(Slider::new(&mut weight, 0.0..=HIGHEST_WEIGHT).step_by(0.1).fixed_decimals(1));
    method.weight = Weight::new(weight).unwrap_or(method.weight);
}

pub(super) fn smoothing(ui: &mut Ui, search: &mut SearchView) {
    if search.allows(Tool::Smoothing) {
        let toggle = ui.checkbox(&mut search.study.shows_smoothed, "Show the smoothed walk");
        toggle.on_hover_text("In blue: the straight lines that a unit walks along the path");
    }
}

/// For each path that is longer than the best: by how much, and why.
pub(super) fn detours(ui: &mut Ui, search: &SearchView) {
    for (side, moment) in search.sides().filter(|(_, moment)| moment.is_last()) {
        if let Some(detour) = moment.trial.detour() {
            let whose = match search.spread.sides() {
                1 => "This path".into(),
                _ => format!("Path {}", letter(side)),
            };
            ui.add_space(2.0);
            let how_much = format!("{whose} costs {}.", detour.how_much());
            ui.label(RichText::new(how_much).size(14.0).color(palette::BAD));
            ui.label(RichText::new(detour.why()).size(14.0));
        }
    }
}
