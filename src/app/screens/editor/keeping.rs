//! Keeps the level that is being edited, so that a reload or a crash loses nothing.

use std::path::Path;

use bevy::prelude::*;

use super::Editor;
use crate::app::host::Host;
use crate::app::ui::Notices;
use crate::editing::{Document, Version};
use crate::level::{Level, LevelError};

/// A native level.
const FILE: &str = "draft.toml";
/// Its first line, if another file holds the same.
const SAVED: &str = "# Saved\n";
/// Keeping waits for a pause in the drawing.
const PAUSE_SECONDS: f32 = 0.4;
/// A larger level would hold the brush up, and fill a browser's storage.
const MOST_TILES: usize = 1024 * 1024;

/// A version of the draft, and whether it is unsaved.
type State = (Option<Version>, bool);

#[derive(Default)]
pub(super) struct Keeper {
    seen: Option<State>,
    /// While there is a change to keep: how long ago it was made.
    waited: Option<f32>,
    has_warned: bool,
}

/// What the editor had open when the last run ended.
pub(super) fn recover(host: &mut Host, notices: &mut Notices) -> Option<Document> {
    let read = |file: &Path, text: &str| {
        let level = Level::from_bytes(file, text.as_bytes())?;
        Ok::<_, LevelError>(match text.starts_with(SAVED) {
            true => Document::of(level),
            false => Document::unsaved(level),
        })
    };
    host.load(FILE, notices, read)
}

pub(super) fn forget(host: &mut Host, notices: &mut Notices) {
    host.keep(FILE, None, notices);
}

pub(super) fn keep_up(
    mut editor: If<ResMut<Editor>>,
    (mut host, mut notices): (ResMut<Host>, ResMut<Notices>),
    time: Res<Time<Real>>,
) {
    let Editor { document, keeper, is_closing: false, .. } = &mut **editor else { return };
    let state @ (version, is_unsaved) = (document.draft.version(), document.has_unsaved_work());
    host.has_unsaved_work |= is_unsaved;
    let is_news = keeper.seen.replace(state) != Some(state) || version.is_none();
    keeper.waited =
        if is_news { Some(0.0) } else { keeper.waited.map(|it| it + time.delta_secs()) };
    if keeper.waited.take_if(|waited| *waited >= PAUSE_SECONDS).is_none() {
        return;
    }
    // A desktop can open a saved file again by itself.
    let (level, in_page) = (document.level(), host.page().is_some());
    let fits = level.grid.area() <= MOST_TILES;
    if !fits && in_page && !std::mem::replace(&mut keeper.has_warned, true) {
        notices.warn("This level is too large to outlast a reload. Save it before you leave.");
    }
    let heading = if is_unsaved { "" } else { SAVED };
    let text = (fits && (is_unsaved || in_page)).then(|| heading.to_owned() + &level.to_toml());
    host.keep(FILE, text.as_deref(), &mut notices);
}
