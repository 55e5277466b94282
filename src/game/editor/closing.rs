//! Keeps the window open while it holds unsaved work.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Editor, Request, requests::Departure};

/// Takes the request away before Bevy, at the end of the frame, would act on it.
pub(super) fn intercept(
    editor: Option<Res<Editor>>,
    mut closes: ResMut<Messages<WindowCloseRequested>>,
    mut requests: MessageWriter<Request>,
) {
    if !closes.is_empty() && editor.is_some_and(|editor| editor.document.has_unsaved_work()) {
        closes.clear();
        requests.write(Request::Leave(Departure::Quit));
    }
}
