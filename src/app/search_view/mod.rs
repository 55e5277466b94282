//! The search that is on show, and what may be done with it.
//!
//! All that is known about a search comes from [`crate::explain`]. This is the window around it.

pub(crate) mod heat;
pub(crate) mod painting;
pub(crate) mod pen;
pub(crate) mod playback;
pub(crate) mod spread;

use std::time::Duration;

use bevy::prelude::*;
use playback::Playback;
use spread::Spread;
use web_time::Instant;

use crate::app::levels;
use crate::app::screen;
use crate::app::screen::{Phase, Screen};
use crate::explain::{
    Detail, Method, Moment, Study,
    draw::Drawing,
    lesson::{Attempt, Tool},
};
use crate::grid::Terrain;
use crate::level::Level;

/// How long searches may run in a frame that is not slow anyway.
const SEARCH_TIME: Duration = Duration::from_millis(6);
/// The nodes that are searched between two looks at the clock.
const SLICE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    let each_frame = (advance, playback::play).chain().in_set(Phase::Mirror);
    app.add_plugins((playback::plugin, spread::plugin))
        .add_systems(OnExit(Screen::Play), screen::forget::<SearchView>)
        .add_systems(Update, each_frame.run_if(resource_exists::<SearchView>))
        .add_systems(Update, heat::paint.in_set(Phase::Draw));
}

/// A search that is too large for one frame spreads over the next ones.
fn advance(time: Res<Time<Real>>, mut search: ResMut<SearchView>) {
    let allowed = (time.delta() / 3).clamp(SEARCH_TIME, SEARCH_TIME * 16);
    let began = Instant::now();
    while !search.study.advance(SLICE) && began.elapsed() < allowed {}
}

/// It is there on the learning screen, and while a game shows a unit's last search.
#[derive(Resource)]
pub(crate) struct SearchView {
    pub study: Study,
    pub mode: Mode,
    pub playback: Playback,
    /// Where the level lies on the board.
    pub spread: Spread,
    /// Whether the board has yet to be given this level.
    pub is_new: bool,
}

pub(crate) enum Mode {
    /// The list of lessons, beside a search that plays over and over.
    Contents,
    Lesson(Box<Attempt>),
    /// The search view, with every tool.
    Free {
        level_name: String,
        brush: Terrain,
        /// Which of two searches the controls are for.
        side: usize,
        /// Whether the map has been painted on, and so exists nowhere else.
        is_painted: bool,
    },
    LastSearch,
}

impl SearchView {
    pub(crate) fn new(study: Study, mode: Mode) -> Self {
        let (playback, spread) = (Playback::suiting(study.grid()), Spread::of(&study));
        Self { study, mode, playback, spread, is_new: true }
    }

    pub(crate) fn contents() -> Self {
        let mut search = Self { mode: Mode::Contents, ..Self::free(&levels::first()) };
        search.study.seek(0);
        search.playback.is_playing = true;
        search
    }

    pub(crate) fn lesson(place: (usize, usize)) -> Self {
        let (attempt, study) = Attempt::begin(place);
        Self::new(study, Mode::Lesson(Box::new(attempt)))
    }

    pub(crate) fn free(level: &Level) -> Self {
        let study = Study::of_level(level, Method { corners: level.corners, ..Method::default() });
        Self::new(
            study,
            Mode::Free {
                level_name: level.name.clone(),
                brush: Terrain::Wall,
                side: 0,
                is_painted: false,
            },
        )
    }

    /// Each search that has a place on the board, with the number of its side.
    pub(crate) fn sides(&self) -> impl Iterator<Item = (usize, Moment<'_>)> {
        self.study.moments().take(self.spread.sides()).enumerate()
    }

    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        match &self.mode {
            Mode::Lesson(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub(crate) fn allows(&self, tool: Tool) -> bool {
        match &self.mode {
            Mode::Lesson(attempt) => attempt.page.tools.contains(&tool),
            Mode::Free { .. } => true,
            Mode::Contents | Mode::LastSearch => false,
        }
    }

    /// What the left button paints.
    pub(crate) fn brush(&self) -> Option<Terrain> {
        match self.mode {
            Mode::Free { brush, .. } => Some(brush),
            _ if self.allows(Tool::Walls) => Some(Terrain::Wall),
            _ => self.allows(Tool::Mud).then_some(Terrain::MUD),
        }
    }

    pub(crate) fn detail(&self) -> Detail {
        self.attempt().map_or(Detail::Everything, |attempt| attempt.page.shows)
    }

    /// Whether the page shows units, in place of a search.
    pub(crate) fn has_units(&self) -> bool {
        self.attempt().is_some_and(Attempt::has_units)
    }

    /// Whether the search's steps are shown, and not only its path.
    pub(crate) fn shows_steps(&self) -> bool {
        self.detail() > Detail::Path && !self.has_units()
    }

    /// Whether the learner is to answer by clicking tiles.
    pub(crate) fn is_quiz(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_quiz)
    }

    pub(crate) fn drawing<'search>(&self, moment: Moment<'search>) -> Drawing<'search> {
        let usual = Drawing::of(moment);
        let prefers_heat = usual.prefers_heat || matches!(self.mode, Mode::LastSearch);
        Drawing { detail: self.detail(), prefers_heat, hides_path: self.is_quiz(), ..usual }
    }
}

/// The name of one of two searches.
pub(crate) fn letter(side: usize) -> char {
    ['A', 'B'][side]
}
