//! Tests that play the game without a window, from mouse and key messages to the units' arrival.

mod camera;
mod choosing;
mod designing;
mod dropping;
mod editing;
mod fixtures;
mod habits;
mod keeping;
mod linking;
mod orders;
mod overlays;
mod page;
mod panels;
mod pipeline;
mod playing;
mod quests;
mod recording;
mod reloading;
mod rig;
mod selecting;
mod touching;

pub(super) use rig::Rig;

pub(super) use crate::editing::tests::{file_holding, rows, tiled_map};
