//! The editor's keys.

use bevy::prelude::*;

use super::{Document, Editor, Request, model::Pen, requests::Departure, toolbox};
use crate::game::{
    Screen,
    gui::Keys,
    input::{Action, Actions, BACK, MOVE, Pointer, SELECT},
    play::Game,
};

pub(super) const PLAYTEST: Action = Action::key("playtest", KeyCode::F5);
const PICK: Action = Action::key("pick", KeyCode::KeyI);
const NARROWER: Action = Action::key("narrower", KeyCode::BracketLeft);
const WIDER: Action = Action::key("wider", KeyCode::BracketRight);
const UNDO: Action = Action::key("undo", KeyCode::KeyZ);
const REDO: Action = Action::key("redo", KeyCode::KeyY);
const SAVE: Action = Action::key("save", KeyCode::KeyS);
const OPEN: Action = Action::key("open", KeyCode::KeyO);
const NEW: Action = Action::key("new", KeyCode::KeyN);

pub(super) const TOOL_KEYS: &[(Keys, &str)] = &[
    (Keys::Of(SELECT), "Draw with the tool"),
    (Keys::Of(MOVE), "Erase with the tool"),
    (Keys::Fixed("B  L  R  F"), "Brush, line, rectangle, fill"),
    (Keys::Fixed("M  K"), "Marker, link"),
    (Keys::Fixed("1–6"), "Choose a terrain"),
    (Keys::Fixed("[  ]"), "Narrower, wider"),
    (Keys::Of(PICK), "Pick up what is under the cursor"),
    (Keys::Of(BACK), "Drop the stroke, or leave"),
];

pub(super) const LEVEL_KEYS: &[(Keys, &str)] = &[
    (Keys::Of(PLAYTEST), "Playtest, and back"),
    (Keys::With("Ctrl +", UNDO), "Undo"),
    (Keys::With("Ctrl +", REDO), "Redo"),
    (Keys::With("Ctrl +", SAVE), "Save; with Shift, under a new name"),
    (Keys::With("Ctrl +", OPEN), "Open"),
    (Keys::With("Ctrl +", NEW), "New level"),
];

pub(super) fn read(
    actions: Actions,
    pointer: Res<Pointer>,
    mut editor: ResMut<Editor>,
    mut requests: MessageWriter<Request>,
) {
    let Editor { document, pen, dialog: None, .. } = &mut *editor else { return };
    if actions.ctrl() {
        requests.write_batch(chord(&actions));
        return;
    }
    choose(&actions, pen);
    if let Some(tile) = pointer.tile().filter(|_| actions.just_pressed(PICK)) {
        pen.pick(document.level(), tile);
    }
    if actions.just_pressed(PLAYTEST) {
        requests.write(Request::Playtest);
    }
    if actions.just_pressed(BACK) && !pen.cancel(&mut document.draft) {
        requests.write(Request::Leave(Departure::Menu));
    }
}

fn chord(actions: &Actions) -> Option<Request> {
    let action =
        [UNDO, REDO, SAVE, OPEN, NEW].into_iter().find(|&key| actions.just_pressed(key))?;
    Some(match (action, actions.shift()) {
        (UNDO, false) => Request::Undo,
        (UNDO | REDO, _) => Request::Redo,
        (SAVE, false) => Request::Save(None),
        (SAVE, true) => Request::SaveAs,
        (OPEN, _) => Request::Browse,
        _ => Request::new_level(),
    })
}

fn choose(actions: &Actions, pen: &mut Pen) {
    if let Some(entry) = toolbox::TOOLS.iter().find(|entry| actions.just_pressed(entry.key)) {
        pen.tool = entry.tool;
    }
    if let Some(swatch) = toolbox::SWATCHES.iter().find(|swatch| actions.just_pressed(swatch.key)) {
        pen.load(swatch.terrain);
    }
    let change = i8::from(actions.just_pressed(WIDER)) - i8::from(actions.just_pressed(NARROWER));
    pen.width = pen.width.saturating_add_signed(change).clamp(1, Pen::MAX_WIDTH);
}

/// The playtest's key leads back. In a game that is no playtest, it opens the level in the editor.
pub(super) fn switch_from_play(
    mut commands: Commands,
    actions: Actions,
    game: Res<Game>,
    editor: Option<Res<Editor>>,
) {
    if actions.just_pressed(PLAYTEST) && super::IS_OFFERED {
        match editor {
            Some(_) => commands.set_state(Screen::Edit),
            None => super::start(&mut commands, Document::of(game.stage.level.clone())),
        }
    }
}
