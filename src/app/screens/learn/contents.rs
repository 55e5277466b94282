//! The list of lessons.

use bevy_egui::egui::{self, Button, RichText, Ui};

use crate::app::levels;
use crate::app::render::palette;
use crate::app::search_view::SearchView;
use crate::app::ui::widgets;
use crate::explain::lesson::{Lesson, Progress};

pub(super) fn show(ui: &mut Ui, search: &mut SearchView, done: &Progress) {
    ui.heading("Learn A*");
    ui.weak("How a unit finds its way, a small idea at a time. Nothing needs to be known.");
    let next = (0..Lesson::all().len()).find_map(|lesson| done.first_undone(lesson));
    ui.columns(2, |columns| {
        let begin = widgets::primary_button(if done.is_empty() { "Begin" } else { "Go on" });
        if columns[0].add_sized([columns[0].available_width(), 32.0], begin).clicked() {
            *search = SearchView::lesson(next.unwrap_or_default());
        }
        let free =
            columns[1].add_sized([columns[1].available_width(), 32.0], Button::new("Search view"));
        if free.on_hover_text("Any level and any search, with every tool").clicked() {
            *search = SearchView::free(&levels::first());
        }
    });
    ui.add_space(4.0);
    widgets::caption(ui, "Lessons");
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::LEFT), |ui| {
        for (index, lesson) in Lesson::all().iter().enumerate() {
            let tick = RichText::new(if done.first_undone(index).is_none() { "✔" } else { "" });
            let entry = Button::selectable(false, format!("{}.  {}", index + 1, lesson.title));
            if ui.add(entry.right_text(tick.color(palette::GOOD))).clicked() {
                *search = SearchView::lesson((index, 0));
            }
        }
    });
}
