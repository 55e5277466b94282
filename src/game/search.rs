//! Search: from a request to a path.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Ground;
use crate::grid::Tile;

/// The search's answer: the parent chain from start to goal, unsmoothed. Sidesteps and
/// straightening leave it alone, and it stays until the walker's next request, or a stop.
///
/// Insert one to have it walked as written. One that crosses a wall is taken off again, with a
/// [`WalkEnded`](super::WalkEnded) that says why.
#[derive(Component, Clone, Debug, Reflect, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
#[reflect(Component)]
pub struct WalkPath {
    pub(super) tiles: Vec<Tile>,
    /// Whether the crowd knows of it.
    #[reflect(ignore)]
    #[serde(skip)]
    pub(super) is_taken: bool,
}

impl WalkPath {
    /// A path that starts on or beside its walker. Two tiles in a row are a step or a link apart.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Self {
        Self { tiles: tiles.into_iter().collect(), is_taken: false }
    }

    /// Every tile, from the start to the goal.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}

/// The budget counts nodes, not time, so that the same requests are answered on any machine.
pub(super) fn answer(mut commands: Commands, mut ground: If<ResMut<Ground>>) {
    ground.crowd.keep_answers(true);
    ground.crowd.plan();
    for (unit, tiles) in ground.crowd.take_answers() {
        if let Some(walker) = ground.walker_of(unit) {
            commands.entity(walker).try_insert(WalkPath { tiles, is_taken: true });
        }
    }
}
