//! What is written on the keys. Actions go by a key's place, so that Q W E R stay in a row on a
//! French keyboard, where they read A Z E R.

#[cfg(all(target_os = "linux", not(test)))]
mod x11;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::{KeyCode::*, *},
};

use super::Bindings;

/// How AZERTY and QWERTZ differ from QWERTY. One such key gives away the rest.
const FAMILIES: [&[(KeyCode, char)]; 2] = [
    &[(KeyQ, 'A'), (KeyA, 'Q'), (KeyW, 'Z'), (KeyZ, 'W'), (Semicolon, 'M'), (KeyM, ',')],
    &[(KeyY, 'Z'), (KeyZ, 'Y')],
];

#[rustfmt::skip]
const NAMES: [(KeyCode, &str); 12] = [
    (Escape, "Esc"), (Backquote, "`"), (Minus, "-"), (Equal, "="), (BracketLeft, "["),
    (BracketRight, "]"), (Backslash, "\\"), (Semicolon, ";"), (Quote, "'"), (Comma, ","),
    (Period, "."), (Slash, "/"),
];

/// The letters that keys are known to type.
#[derive(Default)]
pub(super) struct Layout(HashMap<KeyCode, char>);

impl Layout {
    pub(super) fn label(&self, key: KeyCode) -> String {
        let code = format!("{key:?}");
        if let Some(digit) = code.strip_prefix("Digit") {
            digit.into()
        } else if let Some(rest) = code.strip_prefix("Numpad") {
            format!("Num {rest}")
        } else if let Some(letter) = self.0.get(&key) {
            letter.to_string()
        } else if let Some((_, name)) = NAMES.iter().find(|named| named.0 == key) {
            (*name).into()
        } else {
            code.trim_start_matches("Key").replace("Control", "Ctrl")
        }
    }

    /// Keyboards of other alphabets carry the Latin letters too, so only those are taken.
    fn note(&mut self, key: KeyCode, typed: char) {
        let letter = typed.to_ascii_uppercase();
        if letter.is_ascii_graphic() || ('¡'..='ɏ').contains(&letter) {
            let family = FAMILIES.into_iter().find(|family| family.contains(&(key, letter)));
            for &(key, letter) in family.unwrap_or_default() {
                self.0.entry(key).or_insert(letter);
            }
            self.0.insert(key, letter);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, learn.after(bevy::input::InputSystems));
    #[cfg(all(target_os = "linux", not(test)))]
    app.add_systems(Startup, |mut bindings: ResMut<Bindings>| {
        let letters = x11::letters().unwrap_or_default();
        letters.into_iter().for_each(|(key, letter)| bindings.layout.note(key, letter));
    });
}

/// Not every system tells its layout, but each press tells a part of it.
fn learn(
    mut presses: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut bindings: ResMut<Bindings>,
) {
    let modifiers = [ShiftLeft, ShiftRight, AltLeft, AltRight];
    let is_plain = !held.any_pressed(modifiers) && !held.any_just_released(modifiers);
    for press in presses.read().filter(|press| is_plain && press.state.is_pressed()) {
        if let Key::Character(text) = &press.logical_key
            && let Ok(typed) = text.parse()
        {
            bindings.layout.note(press.key_code, typed);
        }
    }
}
