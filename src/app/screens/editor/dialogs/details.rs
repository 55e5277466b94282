//! Asks for a level's name and rules.

use bevy_egui::egui::{self, Button, RichText, TextEdit, Ui, vec2};

use super::{CANCEL, Choice, buttons};
use crate::app::ui::widgets;
use crate::grid::{Corners, Size};
use crate::level::Level;

pub(crate) struct Details {
    name: String,
    description: String,
    corners: Corners,
    sizes: Vec<Size>,
}

impl Details {
    pub(crate) fn of(level: &Level) -> Self {
        let Level { name, description, corners, sizes, .. } = level;
        Self {
            name: name.clone(),
            description: description.clone(),
            corners: *corners,
            sizes: sizes.clone(),
        }
    }

    /// `level` with these details.
    pub(super) fn given_to(self, level: &Level) -> Level {
        let Self { name, description, corners, sizes } = self;
        Level { name, description, corners, sizes, ..level.clone() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Choice> {
        egui::Grid::new("details").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
            for (name, text) in [("Name", &mut self.name), ("Description", &mut self.description)] {
                ui.label(name);
                ui.add(
                    TextEdit::singleline(text).desired_width(f32::INFINITY).margin(vec2(6.0, 4.0)),
                );
                ui.end_row();
            }
            ui.label("Corners");
            widgets::corner_rule(ui, &mut self.corners);
            ui.end_row();
            ui.label("Large units");
            ui.horizontal_wrapped(|ui| self.choose_sizes(ui));
            ui.end_row();
        });
        let help = "The check finds the gaps that are too narrow for the chosen sizes.";
        ui.label(RichText::new(help).small().weak());
        buttons(ui, "Apply", &[CANCEL])
    }

    /// Offers the usual sizes, and any other that the level has.
    fn choose_sizes(&mut self, ui: &mut Ui) {
        for size in (2..=u8::from(Size::MAX)).filter_map(Size::new) {
            let is_chosen = self.sizes.contains(&size);
            let button = Button::new(format!("{size} × {size}")).selected(is_chosen);
            if (is_chosen || size.side() <= 5) && ui.add(button).clicked() {
                self.sizes.retain(|&other| other != size);
                self.sizes.extend((!is_chosen).then_some(size));
                self.sizes.sort();
            }
        }
    }
}
