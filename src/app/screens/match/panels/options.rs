//! The dialog in which keys are rebound and settings changed.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Dialog, button_row};
use crate::app::input::{Action, Bindings, Button, camera};
use crate::app::screens::r#match::{
    CurrentMatch, Seat, Settings,
    controls::{KEYS, actions_in, rebindable},
    settings,
};
use crate::app::ui::{Gui, Notices, widgets};

/// These have a meaning on every screen.
const RESERVED: [KeyCode; 5] =
    [KeyCode::F1, KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::ArrowUp, KeyCode::ArrowDown];

/// The action that the next key or button will be bound to.
#[derive(Resource, Default)]
pub(super) struct Rebinding(pub Option<Action>);

/// The dialog that this one was opened from.
pub(super) fn parent(current: &CurrentMatch) -> Dialog {
    if current.seat == Seat::Backdrop { Dialog::Lobby } else { Dialog::Pause }
}

pub(super) fn listen(
    (keys, mouse): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    (mut rebinding, mut bindings, mut notices): (
        ResMut<Rebinding>,
        ResMut<Bindings>,
        ResMut<Notices>,
    ),
) {
    let keys = keys.get_just_pressed().copied().map(Button::Key);
    let Some(button) = keys.chain(mouse.get_just_pressed().copied().map(Button::Mouse)).next()
    else {
        return;
    };
    let Some(action) = rebinding.0.take() else { return };
    if matches!(button, Button::Key(KeyCode::Escape) | Button::Mouse(MouseButton::Left)) {
        return;
    }
    let moves_the_view = actions_in(camera::KEYS).any(|(other, _)| bindings.of(other) == button);
    if moves_the_view
        || RESERVED.map(Button::Key).contains(&button)
        || !settings::can_be_saved(button)
    {
        return notices.say(format!("{} cannot be used for that.", bindings.label(button)));
    }
    // Two actions never share a button: the other one gets this one's old button.
    let old = bindings.of(action);
    if let Some(other) = rebindable().find(|&other| bindings.of(other) == button) {
        bindings.chosen.insert(other.name.into(), old);
    }
    bindings.chosen.insert(action.name.into(), button);
}

pub(super) fn show(
    (gui, current): (Gui, Res<CurrentMatch>),
    (mut settings, mut bindings): (ResMut<Settings>, ResMut<Bindings>),
    (mut rebinding, mut dialog): (ResMut<Rebinding>, ResMut<Dialog>),
) {
    widgets::modal(gui.context(), "options", 660.0, |ui| {
        ui.heading("Keys and settings");
        widgets::caption(ui, "Click a key to change it");
        let rows: Vec<_> = actions_in(KEYS).collect();
        ui.columns(2, |columns| {
            for (column, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(2))) {
                for &(action, meaning) in rows {
                    let is_waiting = rebinding.0 == Some(action);
                    let name =
                        if is_waiting { "Press a key".into() } else { bindings.name_of(action) };
                    column.horizontal(|ui| {
                        if ui
                            .add_sized([104.0, 26.0], egui::Button::new(name).selected(is_waiting))
                            .clicked()
                        {
                            rebinding.0 = Some(action);
                        }
                        ui.label(meaning);
                    });
                }
            }
        });
        widgets::caption(ui, "Settings");
        ui.checkbox(&mut settings.follow_hero, "The view follows my hero");
        ui.checkbox(&mut settings.cast_on_press, "Cast as the key goes down, with no preview");
        ui.checkbox(&mut settings.prompts, "Teach the controls in the first minute");
        ui.add_space(6.0);
        match button_row(ui, &["Done", "Restore the usual keys"], true) {
            Some("Done") => *dialog = parent(&current),
            Some(_) => rows.iter().for_each(|(action, _)| _ = bindings.chosen.remove(action.name)),
            None => {}
        }
    });
}
