//! Takes files from the web page, since a canvas hears of no drop.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::OpenFile;

static WAITING: Mutex<Vec<OpenFile>> = Mutex::new(Vec::new());

/// Opens a level in the running game. The extension of `name` gives the format of `bytes`.
#[wasm_bindgen]
pub fn open_level(name: String, bytes: Vec<u8>) {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner).push(OpenFile::holding(&name, bytes));
}

pub(super) fn collect(mut requests: MessageWriter<OpenFile>) {
    requests.write_batch(WAITING.lock().unwrap_or_else(PoisonError::into_inner).drain(..));
}
