//! Tests that play the game without a window, from mouse and key messages to the units' arrival.

mod camera;
mod click_to_move;
mod orders;
mod panels;
mod playing;
mod recording;
mod rig;
mod selecting;

pub(super) use rig::Rig;
