//! All that a key or a button can ask of the editor.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Editor,
    dialogs::{Browser, Details, Dialog},
};
use crate::app::screen::{Go, Screen};
use crate::app::ui::Notices;
use crate::app::{Start, screen};
use crate::editing::{Resize, Saving};
use crate::level::format::Format;

#[derive(Message)]
pub(super) enum Request {
    Undo,
    Redo,
    Resize,
    Describe,
    Playtest,
    Browse,
    /// Saves in place if it can, and asks for a name if not. Then leaves, if that is given.
    Save(Option<Start>),
    SaveAs,
    SaveIn(PathBuf, Option<Start>),
    /// Asks first, if there is unsaved work.
    Leave(Start),
    Abandon(Start),
}

/// While there is an editor, through a playtest too, every way out leads past its unsaved work.
pub(super) fn carry_out(
    mut commands: Commands,
    (mut requests, mut wishes): (ResMut<Messages<Request>>, ResMut<Messages<Go>>),
    (mut editor, mut notices): (If<ResMut<Editor>>, ResMut<Notices>),
    screen: Res<State<Screen>>,
) {
    let leavings = wishes.drain().map(|Go(start)| match start {
        Start::Resume => Request::Abandon(start),
        Start::Dropped(level) => Request::Leave(Start::Edit(level)),
        start => Request::Leave(start),
    });
    for request in requests.drain().chain(leavings) {
        if let Some(start) = editor.answer(request, &mut notices) {
            screen::open(&mut commands, start);
        } else if editor.dialog.is_some() && **screen != Screen::Edit {
            screen::open(&mut commands, Start::Resume);
        }
    }
}

impl Editor {
    /// Gives the departure that is now free to happen, if any.
    fn answer(&mut self, request: Request, notices: &mut Notices) -> Option<Start> {
        let Self { document, pen, dialog, .. } = self;
        pen.release(&mut document.draft);
        match request {
            Request::Undo => document.draft.undo(),
            Request::Redo => document.draft.redo(),
            Request::Resize => *dialog = Some(Dialog::Resize(Resize::of(&document.level().grid))),
            Request::Describe => *dialog = Some(Dialog::Details(Details::of(document.level()))),
            Request::Playtest => return Some(Start::Playtest(document.for_playtest())),
            Request::Browse => {
                *dialog = Some(Dialog::Open(Browser::near(&document.suggested_file())))
            }
            Request::Save(then) => return self.save(then, notices),
            Request::SaveAs => self.ask_for_name(None, None, None),
            Request::SaveIn(file, then) => return self.save_in(file, then, notices),
            // What the file is to hold is settled first.
            Request::Leave(_) if matches!(dialog, Some(Dialog::Conflict(_))) => {}
            Request::Leave(departure) if document.has_unsaved_work() => {
                *dialog = Some(Dialog::Unsaved(departure));
            }
            Request::Leave(departure) | Request::Abandon(departure) => return Some(departure),
        }
        None
    }

    fn save(&mut self, then: Option<Start>, notices: &mut Notices) -> Option<Start> {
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
        then: Option<Start>,
        notices: &mut Notices,
    ) -> Option<Start> {
        let name = file.file_name().unwrap_or_default().display().to_string();
        match self.document.save_as(&file) {
            Ok(_) if !self.document.has_unsaved_work() && Format::is_own(&file) => {
                notices.say(format!("Saved {}", file.display()));
                return then;
            }
            Ok(losses) if losses.is_empty() => {
                notices.say(format!("Wrote {name}, a copy. The editor saves in .toml or .txt."))
            }
            Ok(losses) => notices.warn(format!(
                "Wrote {name}, which cannot hold {}. A .toml file holds everything.",
                losses.join(", ")
            )),
            Err(error) => self.ask_for_name(Some(file), Some(error.to_string()), then),
        }
        None
    }

    fn ask_for_name(&mut self, file: Option<PathBuf>, remark: Option<String>, then: Option<Start>) {
        let file = file.unwrap_or_else(|| self.document.suggested_file());
        self.dialog = Some(Dialog::SaveAs(Browser::naming(&file, remark), then));
    }
}
