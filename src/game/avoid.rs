//! Avoid: from paths to headings.
//!
//! Each unit turns and slows for the units that it sees. [`crate::crowd`] says how.

use bevy::prelude::*;

use super::Ground;

pub(super) fn choose_headings(mut ground: If<ResMut<Ground>>) {
    ground.crowd.avoid();
}
