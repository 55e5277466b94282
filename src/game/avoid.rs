//! Avoid: from paths to granted steps.
//!
//! Each unit that is about to need its next tile asks for it, and the tile's owner goes on, queues
//! or steps aside. No two units are ever granted one tile. [`crate::crowd`] says how.

use bevy::prelude::*;

use super::Ground;

pub(super) fn grant_steps(mut ground: If<ResMut<Ground>>) {
    ground.crowd.avoid();
}
