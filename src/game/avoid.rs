//! Avoid: from paths to chosen steps.
//!
//! Each unit chooses a step along its path that avoids the units it sees. [`crate::crowd`] says how.

use bevy::prelude::*;

use super::Ground;

pub(super) fn choose_steps(mut ground: If<ResMut<Ground>>) {
    ground.crowd.avoid();
}
