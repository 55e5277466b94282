//! Asks for a level's new size.

use bevy_egui::egui::{self, Button, ComboBox, DragValue, RichText, Ui, vec2};

use super::{CANCEL, Choice, buttons};
use crate::analysis::words;
use crate::app::render::palette;
use crate::app::screens::editor::toolbox::SWATCHES;
use crate::editing::{Resize, Side};
use crate::grid::Grid;
use crate::level::Level;

pub(super) fn show(ui: &mut Ui, resize: &mut Resize, level: &Level) -> Option<Choice> {
    egui::Grid::new("resize").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
        let (width, height) = (level.grid.width(), level.grid.height());
        for (name, side, now) in
            [("Width", &mut resize.width, width), ("Height", &mut resize.height, height)]
        {
            ui.label(name);
            ui.horizontal(|ui| {
                ui.add_sized(
                    [70.0, 26.0],
                    DragValue::new(side).range(1..=Grid::MAX_SIDE).speed(0.25),
                );
                ui.weak(format!("now {now}, at most {}", Grid::MAX_SIDE));
            });
            ui.end_row();
        }
        ui.label("The map stays");
        anchor(ui, &mut resize.anchor);
        ui.end_row();
        ui.label("New tiles are");
        let chosen = SWATCHES.iter().find(|swatch| swatch.terrain == resize.terrain);
        let list = ComboBox::from_id_salt("new tiles")
            .selected_text(chosen.map_or("", |swatch| swatch.name));
        list.show_ui(ui, |ui| {
            for swatch in &SWATCHES {
                ui.selectable_value(&mut resize.terrain, swatch.terrain, swatch.name);
            }
        });
        ui.end_row();
    });
    let (markers, links) = resize.losses(level);
    let counted = [(markers, "marker"), (links, "link")].into_iter().filter(|lost| lost.0 > 0);
    let lost: Vec<_> = counted.map(|(count, noun)| words::count(count, noun)).collect();
    // The line keeps its room when empty, so that the dialog holds still while a size is dragged.
    let warning = if lost.is_empty() {
        String::new()
    } else {
        format!("This cuts off {}.", lost.join(" and "))
    };
    ui.label(RichText::new(warning).color(palette::BAD));
    buttons(ui, "Apply", &[CANCEL])
}

fn anchor(ui: &mut Ui, anchor: &mut [Side; 2]) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for down in Side::ALL {
            ui.horizontal(|ui| {
                for across in Side::ALL {
                    let is_chosen = *anchor == [across, down];
                    let cell = Button::new("").min_size(vec2(30.0, 26.0));
                    if ui.add(if is_chosen { cell.fill(palette::GOLD) } else { cell }).clicked() {
                        *anchor = [across, down];
                    }
                }
            });
        }
    });
}
