//! Which button stands for which action, and what that button is called.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::layout::Layout;

/// Something that the player can ask for. Each screen declares its own as constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    /// Unique, and fit to stand in a settings file.
    pub name: &'static str,
    pub usual: Button,
    /// A second button that does the same.
    pub spare: Option<Button>,
}

impl Action {
    pub(crate) const fn key(name: &'static str, key: KeyCode) -> Self {
        Self { name, usual: Button::Key(key), spare: None }
    }

    pub(crate) const fn mouse(name: &'static str, button: MouseButton) -> Self {
        Self { name, usual: Button::Mouse(button), spare: None }
    }

    pub(crate) const fn or(self, key: KeyCode) -> Self {
        Self { spare: Some(Button::Key(key)), ..self }
    }
}

/// A mouse button, or a key by its place on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

#[derive(Resource, Default)]
pub(crate) struct Bindings {
    /// The buttons that the player chose in place of the usual ones, by the action's name.
    pub chosen: BTreeMap<String, Button>,
    pub(super) layout: Layout,
}

impl Bindings {
    pub(crate) fn of(&self, action: Action) -> Button {
        self.chosen.get(action.name).copied().unwrap_or(action.usual)
    }

    /// What the player would call an action's button.
    pub(crate) fn name_of(&self, action: Action) -> String {
        self.label(self.of(action))
    }

    /// The same in five letters at most, for the corner of an icon.
    pub(crate) fn short_name_of(&self, action: Action) -> String {
        const SHORTER: [(&str, &str); 6] = [
            ("Right-click", "RMB"),
            ("Mouse ", "M"),
            ("Button ", "M"),
            ("Num ", "N"),
            ("Page", "Pg"),
            ("Left", ""),
        ];
        let shorten = |name: String, (long, short)| name.replace::<&str>(long, short);
        SHORTER.into_iter().fold(self.name_of(action), shorten).chars().take(5).collect()
    }

    /// What is written on a key of the player's keyboard, or the usual words for a mouse button.
    pub(crate) fn label(&self, button: Button) -> String {
        match button {
            Button::Key(key) => self.layout.label(key),
            Button::Mouse(MouseButton::Back) => "Mouse 4".into(),
            Button::Mouse(MouseButton::Forward) => "Mouse 5".into(),
            Button::Mouse(MouseButton::Other(number)) => format!("Button {number}"),
            Button::Mouse(button) => format!("{button:?}-click"),
        }
    }
}
