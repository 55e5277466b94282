//! The lessons and the search view.

use bevy::prelude::*;

pub(super) fn plugin(_: &mut App) {}
