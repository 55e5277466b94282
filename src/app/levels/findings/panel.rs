//! The list of findings, with the travel times and the teams' shares below it.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, CollapsingHeader, Label, Panel, RichText, ScrollArea, Sense, Sides, Stroke, Ui, UiBuilder,
};

use super::{Findings, checker::Checker, colour, describe, report::ReportButton, sentence};
use crate::analysis::{Comparison, Finding, Report, Severity, words};
use crate::app::input::Minimap;
use crate::app::levels::Shown;
use crate::app::render::{View, palette};
use crate::app::ui::{Gui, widgets};

/// Closer than this, in pixels per tile, a single tile can be made out.
const READING_ZOOM: f32 = 14.0;

pub(crate) fn panel(
    mut gui: Gui,
    (shown, minimap): (Shown, Res<Minimap>),
    mut findings: ResMut<Findings>,
    (mut view, mut report_button): (ResMut<View>, ReportButton),
) {
    if !findings.is_shown {
        return;
    }
    let width = (gui.context().viewport_rect().width() * 0.22).clamp(220.0, 340.0);
    let meets_minimap = !shown.is_edited() && !gui.is_narrow();
    let bottom = if meets_minimap { minimap.0.top() - 10.0 } else { f32::INFINITY };
    gui.column((Panel::right("findings"), width), (Panel::top("findings above"), 0.22), |ui| {
        let caption = |ui: &mut Ui| widgets::caption(ui, "Findings");
        Sides::new().height(18.0).show(ui, caption, |ui| report_button.show(ui, &shown));
        tally(ui, findings.report());
        congestion(ui, &mut findings);
        ui.separator();
        let Some(report) = findings.report() else { return };
        let mut clicked = None;
        ScrollArea::vertical()
            .max_height(bottom - ui.cursor().top())
            .auto_shrink([false, true])
            .show(ui, |ui| {
                travel_times(ui, report);
                fairness(ui, &report.fairness);
                for (number, finding) in findings.numbered() {
                    if card(ui, number, finding, findings.is_chosen(finding)) {
                        clicked = Some((finding.kind, finding.at));
                    }
                }
                report
                    .unlisted_in_words()
                    .for_each(|line| _ = ui.label(RichText::new(line).small().weak()));
            });
        if let Some((_, at)) = clicked {
            findings.chosen = clicked.filter(|_| findings.chosen != clicked);
            bring_into_view(&mut view, at.centre());
        }
    });
}

fn bring_into_view(view: &mut View, point: Vec2) {
    if view.zoom() < READING_ZOOM {
        let room = Vec2::new(view.free().width(), view.free().height());
        view.frame(Rect::from_center_size(point, room / READING_ZOOM));
    }
    if !view.free().shrink(30.0).contains(view.to_screen(point)) {
        view.look_at(point);
    }
}

fn tally(ui: &mut Ui, report: Option<&Report>) {
    ui.horizontal_wrapped(|ui| match report {
        None => _ = ui.weak("Checking…"),
        Some(report) if report.findings.is_empty() => {
            _ = ui.colored_label(palette::GOOD, "Nothing to fix")
        }
        Some(report) => {
            for severity in Severity::ALL {
                let count = report.count(severity);
                let hue = if count > 0 { colour(severity) } else { palette::FAINT_TEXT };
                ui.colored_label(hue, words::count(count, &severity.to_string()));
            }
        }
    });
}

fn congestion(ui: &mut Ui, findings: &mut Findings) {
    let hint = "Sends a crowd between the markers, and colours the tiles where it loses time: \
                yellow for a little, purple for the most (J)";
    ui.checkbox(&mut findings.shows_congestion, "Where a crowd jams").on_hover_text(hint);
    if findings.shows_congestion {
        ui.add(Label::new(RichText::new(progress(&findings.checker)).small().weak()).truncate());
    }
}

fn progress(checker: &Checker) -> String {
    match checker.run() {
        None => "Gathering a crowd…".into(),
        Some(run) if run.units == 0 => "A crowd has nowhere to go".into(),
        Some(run) if checker.is_crowd_on_its_way() => {
            format!("{} of {} have arrived…", run.arrived, run.units)
        }
        Some(run) => format!("{} of {} arrived in {:.0} s", run.arrived, run.units, run.seconds),
    }
}

/// Tells whether it was clicked.
fn card(ui: &mut Ui, number: usize, finding: &Finding, is_chosen: bool) -> bool {
    let card = ui.scope_builder(UiBuilder::new().id_salt(number).sense(Sense::click()), |ui| {
        let is_lit = is_chosen || ui.response().hovered();
        let edge =
            Stroke::new(1.0, if is_lit { colour(finding.severity) } else { palette::RAISED });
        widgets::card().fill(palette::RAISED).stroke(edge).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            describe(ui, number, finding);
        });
    });
    card.response.clicked()
}

/// A way that takes as long in both directions is listed once.
fn travel_times(ui: &mut Ui, report: &Report) {
    let routes = &report.routes;
    let list = CollapsingHeader::new("Travel times").open((routes.len() <= 2).then_some(true));
    if routes.is_empty() {
        return;
    }
    list.show_unindented(ui, |ui| {
        for (index, route) in routes.iter().enumerate() {
            let is_repeated = routes[..index].iter().any(|back| {
                (&back.from, &back.to, back.seconds) == (&route.to, &route.from, route.seconds)
            });
            if !is_repeated {
                let name = format!("{} to {}", route.from.name, route.to.name);
                row(ui, &name, &words::time(route.seconds), route.seconds.is_some());
            }
        }
    });
}

fn fairness(ui: &mut Ui, comparisons: &[Comparison]) {
    if comparisons.is_empty() {
        return;
    }
    CollapsingHeader::new("Fairness").show_unindented(ui, |ui| {
        for comparison in comparisons {
            ui.label(RichText::new(sentence(&comparison.what)).small().weak());
            for (team, &amount) in &comparison.amounts {
                row(ui, team, &comparison.spell(amount), comparison.is_fair);
            }
        }
    });
}

fn row(ui: &mut Ui, name: &str, amount: &str, is_fine: bool) {
    let amount =
        RichText::new(amount).small().color(if is_fine { palette::TEXT } else { palette::BAD });
    let name = egui::Label::new(RichText::new(name).small()).truncate();
    Sides::new().height(14.0).shrink_left().show(ui, |ui| ui.add(name), |ui| ui.label(amount));
}
