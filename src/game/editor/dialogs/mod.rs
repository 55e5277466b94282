//! The editor's questions. One is open at a time, and nothing can be drawn meanwhile.

mod browser;
mod details;
mod resize;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
pub(super) use browser::Browser;
pub(super) use details::Details;

use super::{Document, Editor, Request, model::Resize, requests::Departure};
use crate::{
    game::{
        gui::{Gui, widgets},
        open::OpenFile,
        view::View,
    },
    level::Level,
};

pub(super) enum Dialog {
    Unsaved(Departure),
    /// The file now holds this level, and the draft has unsaved work.
    Conflict(Box<Level>),
    Open(Browser),
    SaveAs(Browser, Option<Departure>),
    Resize(Resize),
    Details(Details),
}

/// The button that ends a dialog.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Yes,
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
    if let Some(answer) = shown.unwrap_or(Some(Answer::Cancel))
        && let Some(ended) = dialog.take()
    {
        ended.conclude(answer, document, &mut commands, &mut view);
    }
}

impl Dialog {
    fn heading(&self) -> (&'static str, f32) {
        match self {
            Self::Unsaved(_) => ("Save your changes?", 400.0),
            Self::Conflict(_) => ("The file has changed", 420.0),
            Self::Open(_) => ("Open a level", 560.0),
            Self::SaveAs(..) => ("Save the level", 560.0),
            Self::Resize(_) => ("Resize the level", 360.0),
            Self::Details(_) => ("About the level", 460.0),
        }
    }

    fn body(&mut self, ui: &mut Ui, document: &Document) -> Option<Answer> {
        let title = document.title();
        match self {
            Self::Unsaved(_) => {
                ui.label(format!("{title} has changes that are not saved."));
                buttons(ui, "Save first", &[("Discard", Answer::No), CANCEL])
            }
            Self::Conflict(_) => {
                ui.label(format!(
                    "Another program saved {title}, and you have unsaved changes here. \
                     If you load it, Undo brings them back."
                ));
                buttons(ui, "Load the file", &[("Keep mine", Answer::No)])
            }
            Self::Open(browser) | Self::SaveAs(browser, _) => browser.show(ui),
            Self::Resize(resize) => resize::show(ui, resize, document.level()),
            Self::Details(details) => details.show(ui),
        }
    }

    fn conclude(
        self,
        answer: Answer,
        document: &mut Document,
        commands: &mut Commands,
        view: &mut View,
    ) {
        let mut request = |request: Request| _ = commands.write_message(request);
        match (self, answer) {
            (Self::Unsaved(departure), Answer::Yes) => request(Request::Save(Some(departure))),
            (Self::Unsaved(departure), Answer::No) => request(Request::Abandon(departure)),
            (Self::Conflict(level), Answer::Yes) => document.accept(*level),
            (Self::Conflict(_), _) => document.decline(),
            (Self::SaveAs(browser, then), Answer::Yes) => {
                request(Request::SaveIn(browser.file(), then))
            }
            (Self::Open(browser), Answer::Yes) => {
                _ = commands.write_message(OpenFile::at(browser.file()))
            }
            (Self::Details(details), Answer::Yes) => {
                document.draft.replace(details.given_to(document.level()))
            }
            (Self::Resize(resize), Answer::Yes) => {
                let resized =
                    resize.apply(document.level()).expect("the dialog keeps to the limits");
                view.fit(&resized.grid);
                document.draft.replace(resized);
            }
            _ => {}
        }
    }
}

const CANCEL: (&str, Answer) = ("Cancel", Answer::Cancel);

/// A row that begins with the button for [`Answer::Yes`].
fn buttons(ui: &mut Ui, yes: &str, others: &[(&str, Answer)]) -> Option<Answer> {
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| {
        let yes = ui.add(widgets::primary_button(yes)).clicked().then_some(Answer::Yes);
        others
            .iter()
            .fold(yes, |so_far, other| ui.button(other.0).clicked().then_some(other.1).or(so_far))
    });
    row.inner
}
