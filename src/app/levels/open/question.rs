//! Asks what `--walls` and `--level` would have said, or tells why a file did not open.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, LayerId, Order, ScrollArea, Stroke, StrokeKind, Ui};

use super::{Hovering, OpenFile};
use crate::app::Start;
use crate::app::render::palette;
use crate::app::screen::Go;
use crate::app::ui::{Gui, widgets};
use crate::level::{Level, LevelError};

#[derive(Resource)]
pub(super) struct Question {
    request: OpenFile,
    about: About,
}

enum About {
    Levels(Vec<Level>),
    Failure(LevelError),
}

impl Question {
    pub(super) fn which_level(request: &OpenFile, levels: Vec<Level>) -> Self {
        Self { request: request.clone(), about: About::Levels(levels) }
    }

    pub(super) fn what_now(request: &OpenFile, error: LevelError) -> Self {
        Self { request: request.clone(), about: About::Failure(error) }
    }
}

pub(super) fn ask(mut commands: Commands, gui: Gui, question: Option<Res<Question>>) {
    let Some(Question { request, about }) = question.as_deref() else { return };
    let name = request.file.file_name().unwrap_or_default().display();
    let title = match about {
        About::Levels(_) => "Which level?",
        About::Failure(error) if error.wall_choices.is_empty() => "This file cannot be opened",
        About::Failure(_) => "What marks the walls?",
    };
    let is_over = widgets::dialog(gui.context(), title, 480.0, |ui| match about {
        About::Levels(levels) => {
            ui.label(format!("{name} holds {} levels.", levels.len()));
            let labels = levels.iter().map(|Level { name, grid, .. }| {
                format!("{name}  ({} × {})", grid.width(), grid.height())
            });
            let chosen = choose(ui, labels);
            chosen.inspect(|&index| {
                _ = commands.write_message(Go(Start::Dropped(levels[index].clone())))
            });
            ui.button("Cancel").clicked() || chosen.is_some()
        }
        About::Failure(error) if error.wall_choices.is_empty() => {
            ui.label(error.to_string());
            ui.button("Close").clicked()
        }
        About::Failure(error) => {
            ui.label(format!("Nothing in {name} evidently blocks. Choose what does:"));
            let chosen = choose(ui, error.wall_choices.iter().map(|choice| choice.1.clone()));
            if let Some(index) = chosen {
                let mut request = request.clone();
                request.options.walls = Some(error.wall_choices[index].0.clone());
                commands.write_message(request);
            }
            ui.button("Cancel").clicked() || chosen.is_some()
        }
    });
    if is_over.unwrap_or(true) {
        commands.remove_resource::<Question>();
    }
}

fn choose(ui: &mut Ui, labels: impl Iterator<Item = String>) -> Option<usize> {
    let mut chosen = None;
    ScrollArea::vertical().max_height(280.0).show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            for (index, label) in labels.enumerate() {
                if ui.button(label).clicked() {
                    chosen = Some(index);
                }
            }
        });
    });
    ui.add_space(4.0);
    chosen
}

/// Shows that the window will take the file that is held over it.
pub(super) fn invite(gui: Gui, hovering: Res<Hovering>) {
    if !hovering.0 {
        return;
    }
    let painter = gui.context().layer_painter(LayerId::new(Order::Tooltip, egui::Id::new("drop")));
    let window = gui.context().viewport_rect();
    painter.rect_filled(window, 0, palette::NIGHT.gamma_multiply(0.8));
    painter.rect_stroke(
        window.shrink(18.0),
        14,
        Stroke::new(3.0, palette::GOLD),
        StrokeKind::Inside,
    );
    let (words, font) = ("Drop a level to open it", FontId::proportional(30.0));
    painter.text(window.center(), Align2::CENTER_CENTER, words, font, palette::TEXT);
}
