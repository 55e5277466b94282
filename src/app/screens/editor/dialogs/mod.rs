//! The editor's questions. One is open at a time, and nothing can be drawn meanwhile.

mod details;
mod resize;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
pub(super) use details::Details;

use super::{Editor, Request};
use crate::app::Start;
use crate::app::host::Chooser;
use crate::app::render::View;
use crate::app::ui::{Gui, widgets};
use crate::editing::{Document, Resize};
use crate::level::Level;

pub(super) enum Dialog {
    Unsaved(Start),
    /// The same, about work that an earlier run left.
    Recovered(Start),
    /// The file now holds this level, and the draft has unsaved work.
    Conflict(Box<Level>),
    SaveAs(Chooser, Option<Start>),
    Resize(Resize),
    Details(Details),
}

/// The button that ends a dialog.
#[derive(Clone, PartialEq, Eq)]
enum Choice {
    Yes,
    File(PathBuf),
    No,
    Cancel,
}

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    mut editor: ResMut<Editor>,
    mut view: ResMut<View>,
) {
    let Editor { document, dialog, .. } = &mut *editor;
    let Some(open) = dialog else { return };
    let (title, width) = open.heading();
    let shown = widgets::dialog(gui.context(), title, width, |ui| open.body(ui, document));
    if let Some(choice) = shown.unwrap_or(Some(Choice::Cancel))
        && let Some(ended) = dialog.take()
    {
        ended.conclude(choice, document, &mut commands, &mut view);
    }
}

impl Dialog {
    fn heading(&self) -> (&'static str, f32) {
        match self {
            Self::Unsaved(_) | Self::Recovered(_) => ("Save your changes?", 400.0),
            Self::Conflict(_) => ("The file has changed", 420.0),
            Self::SaveAs(..) => ("Save the level", Chooser::WIDTH),
            Self::Resize(_) => ("Resize the level", 360.0),
            Self::Details(_) => ("About the level", 460.0),
        }
    }

    fn body(&mut self, ui: &mut Ui, document: &Document) -> Option<Choice> {
        let title = document.title();
        match self {
            Self::Unsaved(_) => {
                ui.label(format!("{title} has changes that are not saved."));
                buttons(ui, "Save first", &[("Discard", Choice::No), CANCEL])
            }
            Self::Recovered(_) => {
                ui.label(format!("Last time, {title} was left with changes that are not saved."));
                buttons(
                    ui,
                    "Save first",
                    &[("Discard", Choice::No), ("Go on with it", Choice::Cancel)],
                )
            }
            Self::Conflict(_) => {
                ui.label(format!(
                    "Another program saved {title}, and you have unsaved changes here. \
                     If you load it, Undo brings them back."
                ));
                buttons(ui, "Load the file", &[("Keep mine", Choice::No)])
            }
            Self::SaveAs(chooser, _) => {
                Some(chooser.show(ui)?.pop().map_or(Choice::Cancel, Choice::File))
            }
            Self::Resize(resize) => resize::show(ui, resize, document.level()),
            Self::Details(details) => details.show(ui),
        }
    }

    fn conclude(
        self,
        choice: Choice,
        document: &mut Document,
        commands: &mut Commands,
        view: &mut View,
    ) {
        let mut request = |request: Request| _ = commands.write_message(request);
        match (self, choice) {
            (Self::Unsaved(departure) | Self::Recovered(departure), Choice::Yes) => {
                request(Request::Save(Some(departure)))
            }
            (Self::Unsaved(departure) | Self::Recovered(departure), Choice::No) => {
                request(Request::Abandon(departure))
            }
            (Self::Conflict(level), Choice::Yes) => document.accept(*level),
            (Self::Conflict(_), choice) => document.decline(choice == Choice::No),
            (Self::SaveAs(_, then), Choice::File(file)) => request(Request::SaveIn(file, then)),
            (Self::Details(details), Choice::Yes) => {
                document.draft.replace(details.given_to(document.level()))
            }
            (Self::Resize(resize), Choice::Yes) => {
                let resized =
                    resize.apply(document.level()).expect("the dialog keeps to the limits");
                view.fit(&resized.grid);
                document.draft.replace(resized);
            }
            _ => {}
        }
    }
}

const CANCEL: (&str, Choice) = ("Cancel", Choice::Cancel);

/// A row that begins with the button for [`Choice::Yes`].
fn buttons(ui: &mut Ui, yes: &str, others: &[(&str, Choice)]) -> Option<Choice> {
    let all = [&[(yes, Choice::Yes)], others].concat();
    let chosen = widgets::choices(ui, &all.iter().map(|choice| choice.0).collect::<Vec<_>>())?;
    all.into_iter().find(|choice| choice.0 == chosen).map(|choice| choice.1)
}
