//! The editor's keys.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Editor, Request, toolbox};
use crate::app::Start;
use crate::app::input::{Action, Actions, BACK, Keys, MOVE, PLAYTEST, Pointer, SELECT};
use crate::editing::Pen;

const PICK: Action = Action::key("pick", KeyCode::KeyI);
const NARROWER: Action = Action::key("narrower", KeyCode::BracketLeft);
const WIDER: Action = Action::key("wider", KeyCode::BracketRight);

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
    (Keys::Fixed("Ctrl + Z"), "Undo"),
    (Keys::Fixed("Ctrl + Y"), "Redo"),
    (Keys::Fixed("Ctrl + S"), "Save; with Shift, under a new name"),
    (Keys::Fixed("Ctrl + O"), "Open"),
    (Keys::Fixed("Ctrl + N"), "New level"),
];

pub(super) fn read(
    actions: Actions,
    mut keys: MessageReader<KeyboardInput>,
    pointer: Res<Pointer>,
    mut editor: ResMut<Editor>,
    mut requests: MessageWriter<Request>,
) {
    let presses: Vec<_> = keys.read().filter(|key| key.state.is_pressed()).collect();
    let Editor { document, pen, dialog: None, .. } = &mut *editor else { return };
    if actions.ctrl() && !actions.is_typing() {
        requests.write_batch(presses.iter().filter_map(|press| chord(press, actions.shift())));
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
        requests.write(Request::Leave(Start::Menu));
    }
}

/// Chords go by the letter on the key, as Z lies elsewhere on a German or a French keyboard.
fn chord(press: &KeyboardInput, with_shift: bool) -> Option<Request> {
    let letter = match &press.logical_key {
        Key::Character(letter) if letter.is_ascii() => letter.to_uppercase(),
        _ => format!("{:?}", press.key_code).replace("Key", ""),
    };
    Some(match (letter.as_str(), with_shift) {
        ("Z", false) => Request::Undo,
        ("Z" | "Y", _) => Request::Redo,
        _ if press.repeat => return None,
        ("S", false) => Request::Save(None),
        ("S", true) => Request::SaveAs,
        ("O", _) => Request::Browse,
        ("N", _) => Request::Leave(Start::Create(None)),
        _ => return None,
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
