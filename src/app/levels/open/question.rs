//! Asks what is not clear about a file, or tells why it did not open.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, LayerId, Order, ScrollArea, Stroke, StrokeKind, Ui};

use super::{Browse, Hovering, Request};
use crate::app::Start;
use crate::app::host::{Host, Purpose};
use crate::app::render::palette;
use crate::app::screen::Go;
use crate::app::ui::{Gui, widgets};
use crate::files::printable;
use crate::level::{Level, folder::tidy};

#[derive(Resource)]
pub(super) enum Question {
    /// Which of several files?
    File(Vec<Request>),
    /// Where are the files that this one refers to?
    Absent(Request, Vec<PathBuf>),
    /// What `--level` would have said.
    Level(Request, Vec<Level>),
    /// What `--walls` would have said: each value with a description.
    Walls(Request, Vec<(String, String)>),
    /// No question, but a title and a cause.
    Fault(&'static str, String),
}

impl Question {
    pub(super) fn bad_file(cause: impl ToString) -> Self {
        Self::Fault("This file cannot be opened", cause.to_string())
    }

    pub(super) fn bad_link(cause: String) -> Self {
        Self::Fault("This link cannot be opened", printable(&cause))
    }

    fn title(&self) -> &'static str {
        match self {
            Self::File(_) | Self::Level(..) => "Which level?",
            Self::Absent(..) => "The map needs another file",
            Self::Walls(..) => "What marks the walls?",
            Self::Fault(title, _) => title,
        }
    }

    /// Tells whether it is settled.
    fn show(&self, ui: &mut Ui, host: &Host, commands: &mut Commands) -> bool {
        let answered = match self {
            Self::File(requests) => {
                ui.label(format!("There are {} among these files.", requests.len()));
                let chosen = choose(ui, names_below_their_folder(requests));
                chosen.map(|index| _ = commands.write_message(requests[index].clone()))
            }
            Self::Level(request, levels) => {
                ui.label(format!("{} holds {} levels.", name(&request.file), levels.len()));
                let labels = levels.iter().map(|Level { name, grid, .. }| {
                    format!("{name}  ({} × {})", grid.width(), grid.height())
                });
                let chosen = choose(ui, labels).map(|index| levels[index].clone());
                chosen.map(|level| _ = commands.write_message(Go(Start::Dropped(level))))
            }
            Self::Walls(request, choices) => {
                let name = name(&request.file);
                ui.label(format!("Nothing in {name} evidently blocks. Choose what does:"));
                choose(ui, choices.iter().map(|choice| choice.1.clone())).map(|index| {
                    let mut request = request.clone();
                    request.options.walls = Some(choices[index].0.clone());
                    commands.write_message(request);
                })
            }
            Self::Absent(request, absent) => return ask_for(ui, request, absent, host, commands),
            Self::Fault(_, cause) => {
                ui.label(cause);
                return ui.button("Close").clicked();
            }
        };
        ui.button("Cancel").clicked() || answered.is_some()
    }
}

pub(super) fn ask(mut commands: Commands, gui: Gui, host: Res<Host>, question: If<Res<Question>>) {
    let show = |ui: &mut Ui| question.show(ui, &host, &mut commands);
    if widgets::dialog(gui.context(), question.title(), 480.0, show).unwrap_or(true) {
        commands.remove_resource::<Question>();
    }
}

fn ask_for(
    ui: &mut Ui,
    request: &Request,
    absent: &[PathBuf],
    host: &Host,
    commands: &mut Commands,
) -> bool {
    let in_page = host.page().is_some();
    let (lack, advice, remedy) = match in_page {
        true => {
            ("came without", "Add it, or drop it here, with any images that it uses.", "Add files")
        }
        false => ("cannot find", "Put it there, or mend the map's path to it.", "Try again"),
    };
    ui.label(format!("{} {lack}:", name(&request.file)));
    for file in absent {
        let label = if in_page { name(file) } else { tidy(file).display().to_string() };
        ui.colored_label(palette::GOLD, label);
    }
    ui.label(advice);
    match widgets::choices(ui, &[remedy, "Do without", "Cancel"]) {
        Some("Cancel") => return true,
        Some("Add files") => _ = commands.write_message(Browse::here(Purpose::Files)),
        Some(other) => {
            _ = commands.write_message(Request { makes_do: other != remedy, ..request.clone() })
        }
        None => {}
    }
    false
}

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

fn names_below_their_folder(requests: &[Request]) -> impl Iterator<Item = String> {
    let holds_all = |folder: &&Path| requests.iter().all(|it| it.file.starts_with(folder));
    let folder = requests[0].file.ancestors().skip(1).find(holds_all).unwrap_or(Path::new(""));
    requests
        .iter()
        .map(move |it| it.file.strip_prefix(folder).unwrap_or(&it.file).display().to_string())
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
