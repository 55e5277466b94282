//! The level that is being played or edited, for what is drawn on both screens.

use bevy::{
    ecs::{change_detection::Tick, system::SystemParam},
    prelude::*,
};

use crate::app::render::Board;
use crate::app::screen::Screen;
use crate::grid::Grid;
use crate::level::Level;

/// In a game, it is without the walls that were built there. Other screens have none.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ShownLevel(pub Level);

#[derive(SystemParam)]
pub(crate) struct Shown<'w> {
    screen: Res<'w, State<Screen>>,
    board: Res<'w, Board>,
    level: Option<Res<'w, ShownLevel>>,
}

impl Shown<'_> {
    pub(crate) fn level(&self) -> Option<&Level> {
        self.level.as_ref().map(|level| &level.0)
    }

    /// The terrain as it stands.
    pub(crate) fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// A copy of the level with the terrain and the corner rule as they stand.
    pub(crate) fn snapshot(&self) -> Option<Level> {
        let mut level = self.level()?.clone();
        self.grid().tiles().for_each(|tile| _ = level.paint(tile, self.grid().terrain(tile)));
        level.corners = self.board.corners();
        Some(level)
    }

    pub(crate) fn revision(&self) -> Revision {
        Revision(self.board.revision(), self.level.as_ref().map(|level| level.last_changed()))
    }

    pub(crate) fn is_edited(&self) -> bool {
        **self.screen == Screen::Edit
    }
}

/// While this stays the same, so does [`Shown::snapshot`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Revision(u64, Option<Tick>);
