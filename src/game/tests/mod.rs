//! Tests that play the game without a window, from mouse and key messages to the units' arrival.

mod camera;
mod click_to_move;
mod designing;
mod dropping;
mod editing;
mod orders;
mod overlays;
mod panels;
mod playing;
mod recording;
mod reloading;
mod rig;
mod selecting;

pub(super) use designing::{file_holding, rows, tiled_map};
pub(super) use rig::Rig;
