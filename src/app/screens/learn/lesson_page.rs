//! A page of a lesson: its text, its task, and the way on.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Button, Color32, FontId, Frame, Panel, RichText, Stroke, TextFormat, Ui, text::LayoutJob,
};

use super::controls;
use crate::app::input::{Action, Actions, Keys};
use crate::app::levels;
use crate::app::render::palette;
use crate::app::screen::{Phase, Screen};
use crate::app::search_view::SearchView;
use crate::app::ui::{GuiApp, widgets};
use crate::explain::lesson::{Attempt, Lesson, Piece, Task, Text};

const NEXT: Action = Action::key("next-page", KeyCode::Enter);
const PREVIOUS: Action = Action::key("previous-page", KeyCode::PageUp);
const KEYS: &[(Keys, &str)] = &[(Keys::Of(NEXT), "Next page"), (Keys::Of(PREVIOUS), "Page before")];

/// For numbers and tiles in a text.
const FIGURE: Color32 = Color32::from_rgb(0x9f, 0xe3, 0xff);

pub(super) fn plugin(app: &mut App) {
    app.list_keys(Screen::Learn, "Lessons", KEYS)
        .add_systems(Update, by_keys.in_set(Phase::Input).run_if(in_state(Screen::Learn)));
}

fn by_keys(actions: Actions, mut search: ResMut<SearchView>) {
    if actions.just_pressed(NEXT) {
        turn_on(&mut search);
    } else if let Some(place) = search.attempt().and_then(Attempt::preceding)
        && actions.just_pressed(PREVIOUS)
    {
        *search = SearchView::lesson(place);
    }
}

/// The last page leads to the search view.
fn turn_on(search: &mut SearchView) {
    if let Some(following) = search.attempt().map(Attempt::following) {
        *search = following.map_or_else(|| SearchView::free(&levels::first()), SearchView::lesson);
    }
}

/// The buttons that turn the page. They stay at the foot of the panel.
pub(super) fn turners(ui: &mut Ui, search: &mut SearchView) {
    let Some(attempt) = search.attempt() else { return };
    let (place, preceding) = (attempt.place, attempt.preceding());
    let next =
        if attempt.is_done() { widgets::primary_button("Next") } else { Button::new("Skip") };
    let foot = Panel::bottom("turners").frame(Frame::NONE).show_separator_line(false);
    foot.resizable(false).exact_size(38.0).show(ui, |ui| {
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Max), |ui| {
            if ui.add_sized([110.0, 32.0], next).clicked() {
                turn_on(search);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Max), |ui| {
                if ui.add_enabled(preceding.is_some(), Button::new("Previous")).clicked() {
                    *search = SearchView::lesson(preceding.unwrap_or(place));
                }
                if ui.button("Reset").on_hover_text("Begin this page again").clicked() {
                    *search = SearchView::lesson(place);
                }
            });
        });
    });
}

pub(super) fn show(ui: &mut Ui, search: &mut SearchView) {
    let Some(attempt) = search.attempt() else { return };
    let ((number, page_number), lesson, page) = (attempt.place, attempt.lesson(), attempt.page);
    let (lessons, pages) = (Lesson::all().len(), lesson.pages.len());
    let of_pages =
        if pages > 1 { format!(", page {} of {pages}", page_number + 1) } else { String::new() };
    widgets::caption(ui, &format!("Lesson {} of {lessons}{of_pages}", number + 1));
    ui.label(RichText::new(lesson.title.to_string()).size(20.0));
    prose(ui, &attempt.tell(&page.text, &search.study));
    ui.add_space(2.0);
    let is_done = attempt.is_done();
    let edge = if is_done { palette::GOOD } else { palette::GOLD };
    widgets::card().stroke(Stroke::new(1.5, edge)).inner_margin(9).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if is_done {
            ui.colored_label(palette::GOOD, "✔ Done");
        }
        prose(ui, &attempt.tell(if is_done { &page.then } else { &page.todo }, &search.study));
        progress(ui, attempt);
    });
    controls::method(ui, search, 0);
    controls::smoothing(ui, search);
    controls::detours(ui, search);
}

fn progress(ui: &mut Ui, attempt: &Attempt) {
    if let Task::Guess(times @ 2..) = attempt.page.task
        && !attempt.is_done()
    {
        ui.weak(format!("{} of {times} right", attempt.clicked.len()));
    }
    if let Some(remark) = &attempt.remark {
        ui.colored_label(palette::GOLD, remark);
    }
}

/// In a scope of its own, so that a paragraph which comes or goes takes no slider from the hand.
fn prose(ui: &mut Ui, text: &Text) {
    ui.scope(|ui| text.paragraphs().for_each(|pieces| _ = ui.label(paragraph(pieces))));
}

fn paragraph<'a>(pieces: impl Iterator<Item = &'a Piece>) -> LayoutJob {
    let mut paragraph = LayoutJob::default();
    for piece in pieces {
        let color = match piece {
            Piece::Plain(_) => palette::TEXT,
            Piece::Term(_) => palette::GOLD,
            Piece::Claim { .. } => FIGURE,
        };
        let font_id = FontId::proportional(15.0);
        let format = TextFormat { font_id, color, line_height: Some(19.5), ..default() };
        // A sum stays on one line.
        let words = piece.shown().replace(" = ", "\u{a0}=\u{a0}").replace(" + ", "\u{a0}+\u{a0}");
        paragraph.append(&words, 0.0, format);
    }
    paragraph
}
