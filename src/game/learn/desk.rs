//! The search that is on show, and what may be done with it.

use bevy::prelude::*;

use super::{playback::Playback, spread::Spread};
use crate::{
    explain::{
        Detail, Method, Moment, Study,
        draw::Drawing,
        lesson::{Attempt, Tool},
    },
    grid::Terrain,
    level::Level,
};

/// It is there on the learning screen, and while a game shows a unit's last search.
#[derive(Resource)]
pub(super) struct Desk {
    pub study: Study,
    pub mode: Mode,
    pub playback: Playback,
    /// Where the level lies on the board.
    pub spread: Spread,
    /// Whether the board has yet to be given this level.
    pub is_new: bool,
}

pub(super) enum Mode {
    /// The list of lessons, beside a search that plays over and over.
    Contents,
    Lesson(Box<Attempt>),
    /// The search view, with every tool.
    Free {
        level_name: String,
        brush: Terrain,
        /// Which of two searches the controls are for.
        side: usize,
    },
    LastSearch,
}

impl Desk {
    pub(super) fn new(study: Study, mode: Mode) -> Self {
        let (playback, spread) = (Playback::suiting(study.grid()), Spread::of(&study));
        Self { study, mode, playback, spread, is_new: true }
    }

    pub(super) fn contents() -> Self {
        let mut desk = Self { mode: Mode::Contents, ..Self::free(&first_level()) };
        desk.study.seek(0);
        desk.playback.is_playing = true;
        desk
    }

    pub(super) fn lesson(place: (usize, usize)) -> Self {
        let (attempt, study) = Attempt::begin(place);
        Self::new(study, Mode::Lesson(Box::new(attempt)))
    }

    pub(super) fn free(level: &Level) -> Self {
        let study = Study::of_level(level, Method { corners: level.corners, ..Method::default() });
        Self::new(study, Mode::free(&level.name))
    }

    /// Each search that has a place on the board, with the number of its side.
    pub(super) fn sides(&self) -> impl Iterator<Item = (usize, Moment<'_>)> {
        self.study.moments().take(self.spread.sides()).enumerate()
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        match &self.mode {
            Mode::Lesson(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub(super) fn allows(&self, tool: Tool) -> bool {
        match &self.mode {
            Mode::Lesson(attempt) => attempt.page.tools.contains(&tool),
            Mode::Free { .. } => true,
            Mode::Contents | Mode::LastSearch => false,
        }
    }

    /// What the left button paints.
    pub(super) fn brush(&self) -> Option<Terrain> {
        match self.mode {
            Mode::Free { brush, .. } => Some(brush),
            _ if self.allows(Tool::Walls) => Some(Terrain::Wall),
            _ => self.allows(Tool::Mud).then_some(Terrain::MUD),
        }
    }

    pub(super) fn detail(&self) -> Detail {
        self.attempt().map_or(Detail::Everything, |attempt| attempt.page.shows)
    }

    /// Whether the page shows units, in place of a search.
    pub(super) fn has_units(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.crowd.is_some())
    }

    /// Whether the search's steps are shown, and not only its path.
    pub(super) fn shows_steps(&self) -> bool {
        self.detail() > Detail::Path && !self.has_units()
    }

    /// Whether the learner is to answer by clicking tiles.
    pub(super) fn is_quiz(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_quiz)
    }

    pub(super) fn drawing<'desk>(&self, moment: Moment<'desk>) -> Drawing<'desk> {
        let usual = Drawing::of(moment);
        let prefers_heat = usual.prefers_heat || matches!(self.mode, Mode::LastSearch);
        Drawing { detail: self.detail(), prefers_heat, hides_path: self.is_quiz(), ..usual }
    }
}

impl Mode {
    pub(super) fn free(level_name: &str) -> Self {
        Self::Free { level_name: level_name.into(), brush: Terrain::Wall, side: 0 }
    }
}

pub(super) fn first_level() -> Level {
    Level::built_in_names().find_map(Level::built_in).expect("levels are built in")
}
