//! All that a key or a button can ask of the editor.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Editor,
    dialogs::{Details, Dialog},
    keeping,
};
use crate::app::host::{Chooser, Host, Purpose};
use crate::app::levels::open::Browse;
use crate::app::screen::{Go, Screen};
use crate::app::ui::Notices;
use crate::app::{Start, screen};
use crate::editing::{Resize, Saving};
use crate::level::{Level, format::Format};

#[derive(Message)]
pub(super) enum Request {
    Undo,
    Redo,
    Resize,
    Describe,
    Playtest,
    Browse,
    /// Offers a link that opens the level in this way.
    Share(fn(Level) -> Start),
    /// Saves in place if it can, and asks for a name if not. Then leaves, if that is given.
    Save(Option<Start>),
    SaveAs,
    SaveIn(PathBuf, Option<Start>),
    /// Asks first, if there is unsaved work.
    Leave(Start),
    Abandon(Start),
}

/// What answering a request may need.
#[derive(SystemParam)]
pub(super) struct Means<'w> {
    host: ResMut<'w, Host>,
    notices: ResMut<'w, Notices>,
    browsing: MessageWriter<'w, Browse>,
}

/// While there is an editor, through a playtest too, every way out leads past its unsaved work.
pub(super) fn carry_out(
    mut commands: Commands,
    (mut requests, mut wishes): (ResMut<Messages<Request>>, ResMut<Messages<Go>>),
    (mut editor, screen): (If<ResMut<Editor>>, Res<State<Screen>>),
    mut means: Means,
) {
    let leavings = wishes.drain().map(|Go(start)| match start {
        Start::Resume => Request::Abandon(start),
        Start::Dropped(level) => Request::Leave(Start::Edit(level)),
        start => Request::Leave(start),
    });
    for request in requests.drain().chain(leavings) {
        if let Some(start) = editor.answer(request, &mut means) {
            if !matches!(start, Start::Playtest(_) | Start::Resume) {
                editor.is_closing = true;
                keeping::forget(&mut means.host, &mut means.notices);
            }
            screen::open(&mut commands, start);
        } else if editor.dialog.is_some() {
            // A link may have changed the address already.
            means.host.show_address(&Start::Resume);
            if **screen != Screen::Edit {
                screen::open(&mut commands, Start::Resume);
            }
        }
    }
}

impl Editor {
    /// Gives the departure that is now free to happen, if any.
    fn answer(&mut self, request: Request, means: &mut Means) -> Option<Start> {
        let Self { document, pen, dialog, .. } = self;
        pen.release(&mut document.draft);
        match request {
            Request::Undo => document.draft.undo(),
            Request::Redo => document.draft.redo(),
            Request::Resize => *dialog = Some(Dialog::Resize(Resize::of(&document.level().grid))),
            Request::Describe => *dialog = Some(Dialog::Details(Details::of(document.level()))),
            Request::Playtest => return Some(Start::Playtest(document.for_playtest())),
            Request::Browse => {
                means
                    .browsing
                    .write(Browse { purpose: Purpose::Files, near: document.suggested_file() });
            }
            Request::Share(start) => {
                means.host.share(start(document.level().clone()), &mut means.notices)
            }
            Request::Save(then) => return self.save(then, means),
            Request::SaveAs => self.ask_for_name(&means.host, None, None, None),
            Request::SaveIn(file, then) => return self.save_in(file, then, means),
            // What the file is to hold is settled first.
            Request::Leave(_) if matches!(dialog, Some(Dialog::Conflict(_))) => {}
            Request::Leave(departure) if document.has_unsaved_work() => {
                *dialog = Some(Dialog::Unsaved(departure));
            }
            Request::Leave(departure) | Request::Abandon(departure) => return Some(departure),
        }
        None
    }

    fn save(&mut self, then: Option<Start>, means: &mut Means) -> Option<Start> {
        if means.host.page().is_some() {
            return self.save_in(self.document.suggested_file(), then, means);
        }
        let remark = match self.document.save() {
            Ok(Saving::Done) => {
                means.notices.say(format!("Saved {}", self.document.title()));
                return then;
            }
            Ok(Saving::NeedsName(reason)) => reason,
            Err(error) => Some(error.to_string()),
        };
        self.ask_for_name(&means.host, None, remark, then);
        None
    }

    fn save_in(
        &mut self,
        file: PathBuf,
        then: Option<Start>,
        Means { host, notices, .. }: &mut Means,
    ) -> Option<Start> {
        let name = file.file_name().unwrap_or_default().display().to_string();
        let losses = match host.page() {
            None => self.document.save_as(&file),
            Some(page) => self.document.export(&file).map(|(bytes, losses)| {
                page.download(&name, &bytes);
                losses
            }),
        };
        match losses {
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
            Err(error) => self.ask_for_name(host, Some(file), Some(error.to_string()), then),
        }
        None
    }

    fn ask_for_name(
        &mut self,
        host: &Host,
        file: Option<PathBuf>,
        remark: Option<String>,
        then: Option<Start>,
    ) {
        let file = file.unwrap_or_else(|| self.document.suggested_file());
        self.dialog = Some(Dialog::SaveAs(Chooser::saving(host, &file, remark), then));
    }
}
