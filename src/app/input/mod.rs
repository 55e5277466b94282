//! Keys and buttons as named actions, and what the cursor is on.

mod bindings;
pub(crate) mod camera;
pub(crate) mod fullscreen;
mod keys;
mod layout;
mod minimap;
mod pointer;
mod steering;
mod touch;

use bevy::{ecs::system::SystemParam, input::InputSystems, prelude::*};
use bevy_egui::{EguiContexts, EguiInput, EguiPreUpdateSet, egui};
pub(crate) use bindings::{Action, Bindings, Button};
pub(crate) use keys::{KeyList, Keys, Rows};
pub(crate) use minimap::Minimap;
pub(crate) use pointer::Pointer;
pub(crate) use steering::Steering;

use crate::app::screen::Screen;

/// A browser keeps F5, F11, F12 and Ctrl with a digit for itself.
pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

pub(crate) const SELECT: Action = Action::mouse("select", MouseButton::Left);
pub(crate) const MOVE: Action = Action::mouse("move", MouseButton::Right);
pub(crate) const STOP: Action = Action::key("stop", KeyCode::KeyS);
pub(crate) const HOLD: Action = Action::key("hold", KeyCode::KeyH);
pub(crate) const FOLLOW: Action = Action::key("follow", KeyCode::Space);
pub(crate) const PAUSE: Action = Action::key("pause", KeyCode::KeyP);
pub(crate) const BACK: Action = Action::key("back", KeyCode::Escape);
pub(crate) const PLAYTEST: Action = if IN_BROWSER {
    Action::key("playtest", KeyCode::KeyT)
} else {
    Action::key("playtest", KeyCode::F5).or(KeyCode::KeyT)
};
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
    let before_egui =
        withhold_tab.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.init_resource::<Bindings>()
        .init_resource::<Pointer>()
        .init_resource::<Minimap>()
        .add_plugins(touch::plugin)
        .init_resource::<KeyList>()
        .add_plugins((camera::plugin, fullscreen::plugin, layout::plugin))
        .init_resource::<KeyboardTaken>()
        .add_systems(PreUpdate, (pointer::locate, notice_typing).after(InputSystems))
        .add_systems(PreUpdate, before_egui.run_if(not(in_state(Screen::Menu))));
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

/// Outside dialogs, Tab would give a panel's button the keyboard, and Space would then press it.
fn withhold_tab(taken: Res<KeyboardTaken>, mut inputs: Query<&mut EguiInput>) {
    for mut input in inputs.iter_mut().filter(|_| !taken.0) {
        input.events.retain(|event| !matches!(event, egui::Event::Key { key: egui::Key::Tab, .. }));
    }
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
        self.heard(action).any(|button| self.went_down(button))
    }

    /// The same, even if a dialog has the keyboard.
    pub(crate) fn just_pressed_anywhere(&self, action: Action) -> bool {
        self.buttons(action).any(|button| self.went_down(button))
    }

    /// Whether its button is down, or was tapped within this frame.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.heard(action).any(|button| self.went_down(button) || self.is_down(button))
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

    fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        [self.bindings.of(action)].into_iter().chain(action.spare)
    }

    fn heard(&self, action: Action) -> impl Iterator<Item = Button> {
        self.buttons(action)
            .filter(|button| matches!(button, Button::Mouse(_)) || !self.is_typing())
    }

    fn went_down(&self, button: Button) -> bool {
        match button {
            Button::Key(key) => self.keys.just_pressed(key),
            Button::Mouse(button) => self.mouse.just_pressed(button),
        }
    }

    fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Key(key) => self.keys.pressed(key),
            Button::Mouse(button) => self.mouse.pressed(button),
        }
    }

    /// A quick chord can begin and end within one slow frame.
    fn modifier(&self, keys: [KeyCode; 2]) -> bool {
        self.keys.any_pressed(keys) || self.keys.any_just_released(keys)
    }
}
