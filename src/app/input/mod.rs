//! Keys and buttons as named actions, and what the cursor is on.

pub(crate) mod camera;
mod keys;
mod minimap;
mod pointer;
mod steering;
mod touch;

use std::{collections::BTreeMap, fmt};

use bevy::{ecs::system::SystemParam, input::InputSystems, prelude::*};
use bevy_egui::EguiContexts;
pub(crate) use keys::{KeyList, Keys, Rows};
pub(crate) use minimap::Minimap;
pub(crate) use pointer::Pointer;
pub(crate) use steering::Steering;

pub(crate) const SELECT: Action = Action::mouse("select", MouseButton::Left);
pub(crate) const MOVE: Action = Action::mouse("move", MouseButton::Right);
pub(crate) const STOP: Action = Action::key("stop", KeyCode::KeyS);
pub(crate) const HOLD: Action = Action::key("hold", KeyCode::KeyH);
pub(crate) const FOLLOW: Action = Action::key("follow", KeyCode::Space);
pub(crate) const PAUSE: Action = Action::key("pause", KeyCode::KeyP);
pub(crate) const BACK: Action = Action::key("back", KeyCode::Escape);
pub(crate) const PLAYTEST: Action = Action::key("playtest", KeyCode::F5);
pub(crate) const NUMBERS: [Action; 9] = [
    Action::key("number-1", KeyCode::Digit1),
    Action::key("number-2", KeyCode::Digit2),
    Action::key("number-3", KeyCode::Digit3),
    Action::key("number-4", KeyCode::Digit4),
    Action::key("number-5", KeyCode::Digit5),
    Action::key("number-6", KeyCode::Digit6),
    Action::key("number-7", KeyCode::Digit7),
    Action::key("number-8", KeyCode::Digit8),
    Action::key("number-9", KeyCode::Digit9),
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Pointer>()
        .init_resource::<Minimap>()
        .add_plugins(touch::plugin)
        .init_resource::<KeyList>()
        .add_plugins(camera::plugin)
        .init_resource::<KeyboardTaken>()
        .add_systems(PreUpdate, (pointer::locate, notice_typing).after(InputSystems));
}

/// Something that the player can ask for. Each screen declares its own as constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    /// Unique, and fit to stand in a settings file.
    pub name: &'static str,
    pub usual: Button,
}

impl Action {
    pub(crate) const fn key(name: &'static str, key: KeyCode) -> Self {
        Self { name, usual: Button::Key(key) }
    }

    pub(crate) const fn mouse(name: &'static str, button: MouseButton) -> Self {
        Self { name, usual: Button::Mouse(button) }
    }
}

/// A key or a mouse button. It prints as a player would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(KeyCode::Escape) => f.write_str("Esc"),
            Self::Key(key) => {
                let name = format!("{key:?}");
                f.write_str(name.trim_start_matches("Key").trim_start_matches("Digit"))
            }
            Self::Mouse(button) => write!(f, "{button:?}-click"),
        }
    }
}

/// The buttons that the player chose in place of the usual ones, by the action's name.
#[derive(Resource, Default)]
pub(crate) struct Bindings(pub BTreeMap<String, Button>);

impl Bindings {
    pub(crate) fn of(&self, action: Action) -> Button {
        self.0.get(action.name).copied().unwrap_or(action.usual)
    }
}

/// Whether keys are meant for a text field, an open list or a dialog.
#[derive(Resource, Default)]
struct KeyboardTaken(bool);

fn notice_typing(mut contexts: EguiContexts, mut taken: ResMut<KeyboardTaken>) {
    taken.0 = contexts.ctx_mut().is_ok_and(|context| {
        let dialog = context.memory(|memory| memory.top_modal_layer());
        context.text_edit_focused() || context.any_popup_open() || dialog.is_some()
    });
}

/// What the player is asking for. Whether a click was on the ground is for [`Pointer`] to say.
#[derive(SystemParam)]
pub(crate) struct Actions<'w> {
    bindings: Res<'w, Bindings>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    keyboard_taken: Res<'w, KeyboardTaken>,
}

impl Actions<'_> {
    /// Whether its button went down in this frame.
    pub(crate) fn just_pressed(&self, action: Action) -> bool {
        match self.bindings.of(action) {
            Button::Key(key) => !self.keyboard_taken.0 && self.keys.just_pressed(key),
            Button::Mouse(button) => self.mouse.just_pressed(button),
        }
    }

    /// Whether its button is down, or was tapped within this frame.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.just_pressed(action)
            || match self.bindings.of(action) {
                Button::Key(key) => !self.keyboard_taken.0 && self.keys.pressed(key),
                Button::Mouse(button) => self.mouse.pressed(button),
            }
    }

    /// Whether keys are meant for a text field, an open list or a dialog.
    pub(crate) fn is_typing(&self) -> bool {
        self.keyboard_taken.0
    }

    pub(crate) fn shift(&self) -> bool {
        self.modifier([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Ctrl, or Command on a Mac.
    pub(crate) fn ctrl(&self) -> bool {
        self.modifier([KeyCode::ControlLeft, KeyCode::ControlRight])
            || self.modifier([KeyCode::SuperLeft, KeyCode::SuperRight])
    }

    /// A quick chord can begin and end within one slow frame.
    fn modifier(&self, keys: [KeyCode; 2]) -> bool {
        self.keys.any_pressed(keys) || self.keys.any_just_released(keys)
    }
}
