//! Short messages at the top of the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32};

use super::{Gui, widgets};
use crate::app::render::{View, palette};

const MOST_SHOWN: usize = 3;

/// Each stays for as long as it takes to read. Saying one again only keeps it there.
#[derive(Resource, Default)]
pub(crate) struct Notices {
    all: Vec<Notice>,
    height: f32,
}

struct Notice {
    text: String,
    edge: Color32,
    seconds_left: f32,
}

impl Notices {
    pub(crate) fn say(&mut self, text: impl ToString) {
        self.add(text.to_string(), palette::EDGE, 1.5);
    }

    /// For something that went wrong. It stands out, and stays longer.
    pub(crate) fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), palette::BAD, 7.0);
    }

    /// How much of the top of the view they took in the last frame.
    pub(crate) fn height(&self) -> f32 {
        self.height
    }

    /// Takes down all that are showing.
    pub(crate) fn clear(&mut self) {
        self.all.clear();
    }

    fn add(&mut self, text: String, edge: Color32, least_seconds: f32) {
        self.all.retain(|notice| notice.text != text);
        let seconds_left = least_seconds + (text.len() as f32 / 18.0).min(12.0);
        self.all.push(Notice { text, edge, seconds_left });
        self.all.drain(..self.all.len().saturating_sub(MOST_SHOWN));
    }
}

pub(crate) fn show(gui: Gui, view: Res<View>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    let first = view.free().center_top() + egui::vec2(0.0, 12.0);
    let mut top = first;
    notices.all.retain_mut(|notice| {
        let (name, place) = (("notice", &notice.text), (Align2::CENTER_TOP, top));
        top.y += 6.0
            + widgets::popup(gui.context(), name, place, notice.edge, |ui| {
                _ = ui.label(&notice.text)
            });
        notice.seconds_left -= time.delta_secs().min(0.25);
        notice.seconds_left > 0.0
    });
    notices.height = top.y - first.y;
}
