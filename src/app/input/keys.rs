//! Which keys each screen has, for the list that F1 shows.

use bevy::prelude::*;

use super::{Action, Bindings, camera, fullscreen};
use crate::app::screen::Screen;

/// What to press.
#[derive(Clone, Copy)]
pub(crate) enum Keys {
    Of(Action),
    /// Words in front of an action's button, such as "Shift +".
    With(&'static str, Action),
    Fixed(&'static str),
}

impl Keys {
    pub(crate) fn name(self, bindings: &Bindings) -> String {
        match self {
            Self::Of(action @ Action { spare: Some(spare), .. }) => {
                format!("{} or {}", bindings.name_of(action), bindings.label(spare))
            }
            Self::Of(action) => bindings.name_of(action),
            Self::With(words, action) => format!("{words} {}", bindings.name_of(action)),
            Self::Fixed(name) => name.into(),
        }
    }
}

pub(crate) type Rows = &'static [(Keys, &'static str)];

#[derive(Resource, Default)]
pub(crate) struct KeyList {
    pub is_open: bool,
    groups: Vec<(Screen, &'static str, Rows)>,
}

impl KeyList {
    pub(crate) fn add(&mut self, screen: Screen, heading: &'static str, rows: Rows) {
        self.groups.push((screen, heading, rows));
    }

    /// The menu lists the keys for playing.
    pub(crate) fn groups_of(&self, screen: Screen) -> Vec<(&'static str, Rows)> {
        let screen = if screen == Screen::Menu { Screen::Play } else { screen };
        let own = self.groups.iter().filter(|group| group.0 == screen);
        let everywhere = [("View", camera::KEYS), ("Window", fullscreen::KEYS)];
        own.map(|group| (group.1, group.2)).chain(everywhere).collect()
    }
}
