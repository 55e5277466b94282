//! The match's screen.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
