//! Short messages at the top of the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Area, Color32, Order, Stroke};

use super::{Gui, widgets};
use crate::game::{palette, view::View};

const MOST_SHOWN: usize = 3;
const FADE_SECONDS: f32 = 0.4;

/// Each stays for as long as it takes to read. Saying one again only keeps it there.
#[derive(Resource, Default)]
pub(in crate::game) struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    edge: Color32,
    seconds_left: f32,
}

impl Notices {
    pub(in crate::game) fn say(&mut self, text: impl ToString) {
        self.add(text.to_string(), palette::EDGE, 1.5);
    }

    /// For something that went wrong. It stands out, and stays longer.
    pub(in crate::game) fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), palette::BAD, 7.0);
    }

    /// Takes down all that are showing.
    pub(in crate::game) fn clear(&mut self) {
        self.0.clear();
    }

    fn add(&mut self, text: String, edge: Color32, least_seconds: f32) {
        self.0.retain(|notice| notice.text != text);
        let seconds_left = least_seconds + (text.len() as f32 / 18.0).min(12.0);
        self.0.push(Notice { text, edge, seconds_left });
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }
}

pub(super) fn show(gui: Gui, view: Res<View>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    let mut top = view.free().center_top() + egui::vec2(0.0, 12.0);
    notices.0.retain_mut(|notice| {
        let area = Area::new(egui::Id::new(("notice", &notice.text))).order(Order::Foreground);
        let shown = area.interactable(false).pivot(Align2::CENTER_TOP).fixed_pos(top).show(
            gui.context(),
            |ui| {
                ui.set_opacity(notice.seconds_left / FADE_SECONDS);
                ui.set_max_width((view.free().width() - 60.0).clamp(200.0, 700.0));
                widgets::card()
                    .stroke(Stroke::new(1.5, notice.edge))
                    .show(ui, |ui| ui.label(&notice.text));
            },
        );
        top.y += shown.response.rect.height() + 6.0;
        notice.seconds_left -= time.delta_secs().min(0.25);
        notice.seconds_left > 0.0
    });
}
