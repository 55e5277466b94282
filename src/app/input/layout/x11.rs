//! Asks X11 for the keyboard's layout, so that labels are right before any key is pressed.

use bevy::{prelude::KeyCode, winit::converters::convert_physical_key_code};
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
use x11rb::protocol::xproto::ConnectionExt;

/// X11 numbers the keys as the kernel does, from here.
const FIRST_CODE: u8 = 8;
/// The keys that type come before all others.
const TYPING_KEYS: u8 = 54;

/// What each key types by itself.
pub(super) fn letters() -> Option<Vec<(KeyCode, char)>> {
    let (display, _) = x11rb::connect(None).ok()?;
    let table = display.get_keyboard_mapping(FIRST_CODE, TYPING_KEYS).ok()?.reply().ok()?;
    let keys = table.keysyms.chunks(table.keysyms_per_keycode.max(1).into()).zip(0..);
    // A symbol below 256 is its own Latin-1 code.
    let letter_of = |(symbols, scancode): (&[u32], u32)| {
        let key = convert_physical_key_code(PhysicalKey::from_scancode(scancode));
        Some((key, u8::try_from(symbols[0]).ok()?.into()))
    };
    Some(keys.filter_map(letter_of).collect())
}
