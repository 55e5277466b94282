//! All that a key or a button can ask of the editor.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Document, Editor,
    dialogs::{Browser, Details, Dialog},
    model::{Resize, Saving},
};
use crate::{
    game::{Screen, gui::Notices, play},
    level::Level,
};

#[derive(Message)]
pub(in crate::game) enum Request {
    Undo,
    Redo,
    Resize,
    Describe,
    Playtest,
    Browse,
    /// Saves in place if it can, and asks for a name if not. Then leaves, if that is given.
    Save(Option<Departure>),
    SaveAs,
    SaveIn(PathBuf, Option<Departure>),
    /// Asks first, if there is unsaved work.
    Leave(Departure),
    Abandon(Departure),
}

/// The ways of parting with the document.
pub(in crate::game) enum Departure {
    Menu,
    Quit,
    Open(Box<Document>),
}

impl Request {
    pub(in crate::game) fn open(level: Level) -> Self {
        Self::Leave(Departure::Open(Document::of(level).into()))
    }

    pub(super) fn new_level() -> Self {
        Self::Leave(Departure::Open(Document::blank(None).into()))
    }
}

pub(super) fn carry_out(
    mut commands: Commands,
    mut requests: ResMut<Messages<Request>>,
    mut editor: Option<ResMut<Editor>>,
    mut notices: ResMut<Notices>,
    screen: Res<State<Screen>>,
) {
    for request in requests.drain() {
        let Some(editor) = &mut editor else { continue };
        if let Some(departure) = editor.answer(request, &mut commands, &mut notices) {
            depart(departure, &mut commands);
        } else if editor.dialog.is_some() && **screen != Screen::Edit {
            commands.set_state(Screen::Edit);
        }
    }
}

impl Editor {
    /// Gives the departure that is now free to happen, if any.
    fn answer(
        &mut self,
        request: Request,
        commands: &mut Commands,
        notices: &mut Notices,
    ) -> Option<Departure> {
        let Self { document, pen, dialog, .. } = self;
        pen.release(&mut document.draft);
        match request {
            Request::Undo => document.draft.undo(),
            Request::Redo => document.draft.redo(),
            Request::Resize => *dialog = Some(Dialog::Resize(Resize::of(&document.level().grid))),
            Request::Describe => *dialog = Some(Dialog::Details(Details::of(document.level()))),
            Request::Playtest => play::start(commands, document.for_playtest(), Screen::Edit),
            Request::Browse => {
                *dialog = Some(Dialog::Open(Browser::near(&document.suggested_file())))
            }
            Request::Save(then) => return self.save(then, notices),
            Request::SaveAs => self.ask_for_name(None, None, None),
            Request::SaveIn(file, then) => return self.save_in(file, then, notices),
            Request::Leave(departure) if document.has_unsaved_work() => {
                *dialog = Some(Dialog::Unsaved(departure));
            }
            Request::Leave(departure) | Request::Abandon(departure) => return Some(departure),
        }
        None
    }

    fn save(&mut self, then: Option<Departure>, notices: &mut Notices) -> Option<Departure> {
        let remark = match self.document.save() {
            Ok(Saving::Done) => {
                notices.say(format!("Saved {}", self.document.title()));
                return then;
            }
            Ok(Saving::NeedsName(reason)) => reason,
            Err(error) => Some(error.to_string()),
        };
        self.ask_for_name(None, remark, then);
        None
    }

    fn save_in(
        &mut self,
        file: PathBuf,
        then: Option<Departure>,
        notices: &mut Notices,
    ) -> Option<Departure> {
        let name = file.file_name().unwrap_or_default().display().to_string();
        match self.document.save_as(&file) {
            Ok(losses) if losses.is_empty() => {
                notices.say(format!("Saved {}", file.display()));
                return then;
            }
            Ok(losses) => notices.warn(format!(
                "Wrote {name}, which cannot hold {}. A .toml file holds everything.",
                losses.join(", ")
            )),
            Err(error) => self.ask_for_name(Some(file), Some(error.to_string()), then),
        }
        None
    }

    fn ask_for_name(
        &mut self,
        file: Option<PathBuf>,
        remark: Option<String>,
        then: Option<Departure>,
    ) {
        let file = file.unwrap_or_else(|| self.document.suggested_file());
        self.dialog = Some(Dialog::SaveAs(Browser::naming(&file, remark), then));
    }
}

fn depart(departure: Departure, commands: &mut Commands) {
    match departure {
        Departure::Menu => commands.set_state(Screen::Menu),
        Departure::Quit => _ = commands.write_message(AppExit::Success),
        Departure::Open(document) => super::start(commands, *document),
    }
}
