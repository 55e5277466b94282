//! The level that is being played or edited, for what is drawn on both screens.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Screen, board::Board, editor::Editor, play::Game};
use crate::{grid::Grid, level::Level};

#[derive(SystemParam)]
pub(super) struct Shown<'w> {
    screen: Res<'w, State<Screen>>,
    board: Res<'w, Board>,
    game: Option<Res<'w, Game>>,
    editor: Option<Res<'w, Editor>>,
}

impl Shown<'_> {
    /// In a game, this is without the walls that were built there. Other screens have none.
    pub(super) fn level(&self) -> Option<&Level> {
        match **self.screen {
            Screen::Play => Some(&self.game.as_ref()?.stage.level),
            Screen::Edit => Some(self.editor.as_ref()?.level()),
            _ => None,
        }
    }

    /// The terrain as it stands.
    pub(super) fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// A copy of the level with the terrain and the corner rule as they stand.
    pub(super) fn snapshot(&self) -> Option<Level> {
        let mut level = self.level()?.clone();
        level.grid.clone_from(self.grid());
        level.corners = self.board.corners();
        Some(level)
    }

    pub(super) fn revision(&self) -> Revision {
        Revision(self.board.revision(), self.editor.as_ref().map_or(0, |editor| editor.changes()))
    }

    pub(super) fn is_edited(&self) -> bool {
        **self.screen == Screen::Edit
    }
}

/// While this stays the same, so does [`Shown::snapshot`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Revision(u64, u64);
