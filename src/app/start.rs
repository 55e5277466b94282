//! What the window can be told to show.

use std::path::PathBuf;

use crate::explain::lesson::Place;
use crate::level::Level;
use crate::replay::Replay;

/// What the window opens on, or goes on to.
pub(crate) enum Start {
    Menu,
    Play(Level),
    /// Free play that leads back to the editor.
    Playtest(Level),
    Sandbox,
    /// The lobby, on this level or the usual one.
    Match(Option<Level>),
    /// A replay with footage.
    Watch(Replay),
    Edit(Level),
    /// The editor, on work that no file holds yet.
    Draft(Level),
    /// The editor on a new level, to be saved in this file if one is given.
    Create(Option<PathBuf>),
    /// The editor, as a playtest or the last run left it.
    Resume,
    /// The search view on a level, or the lessons.
    Learn(Option<Level>),
    Lesson(Place),
    /// A file that was dropped on the window: played, unless the screen has a use for it.
    Dropped(Level),
    Quit,
}
