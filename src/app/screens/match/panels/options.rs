//! The dialog in which keys are rebound and settings changed.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::egui::{self, Ui};

use super::{Dialog, buttons::button_row};
use crate::app::input::{Action, Bindings, Button, IN_BROWSER, camera, fullscreen};
use crate::app::render::palette;
use crate::app::screens::r#match::{
    CurrentMatch, Seat, Settings,
    controls::keys::{actions_in, rebindable},
    settings,
};
use crate::app::sound::{Cue, Sound};
use crate::app::ui::{Gui, widgets};

/// These have a meaning on every screen, or to a browser.
#[rustfmt::skip]
const RESERVED: [KeyCode; 10] = {
    use KeyCode::*;
    [F1, F5, F11, F12, ShiftLeft, ShiftRight, ArrowLeft, ArrowRight, ArrowUp, ArrowDown]
};

#[derive(Resource, Default)]
pub(super) struct Rebinding {
    /// What the next key or button will be bound to.
    pub action: Option<Action>,
    /// What else came of the last choice.
    remark: Option<String>,
}

/// The dialog that this one was opened from.
pub(super) fn parent(current: &CurrentMatch) -> Dialog {
    if current.seat == Seat::Backdrop { Dialog::Lobby } else { Dialog::Pause }
}

pub(super) fn listen(
    (keys, mouse): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    (mut rebinding, mut bindings): (ResMut<Rebinding>, ResMut<Bindings>),
) {
    let keys = keys.get_just_pressed().copied().map(Button::Key);
    let Some(button) = keys.chain(mouse.get_just_pressed().copied().map(Button::Mouse)).next()
    else {
        return;
    };
    let Rebinding { action: Some(action), .. } = std::mem::take(&mut *rebinding) else { return };
    if !matches!(button, Button::Key(KeyCode::Escape) | Button::Mouse(MouseButton::Left)) {
        rebinding.remark = bind(&mut bindings, action, button);
    }
}

/// Two actions never share a button: the other one gets this one's old button. Gives a remark.
fn bind(bindings: &mut Bindings, action: Action, button: Button) -> Option<String> {
    let (name, old) = (bindings.label(button), bindings.of(action));
    if actions_in(camera::KEYS).any(|(other, _)| bindings.of(other) == button)
        || RESERVED.map(Button::Key).contains(&button)
        || !settings::can_be_saved(button)
    {
        return Some(format!("{name} cannot be used for that."));
    }
    let holder = rebindable().find(|other| other.0 != action && bindings.of(other.0) == button);
    bindings.chosen.insert(action.name.into(), button);
    let (other, meaning) = holder?;
    bindings.chosen.insert(other.name.into(), old);
    Some(format!("{name} was in use: “{meaning}” is now on {}.", bindings.label(old)))
}

pub(super) fn show(
    (gui, current): (Gui, Res<CurrentMatch>),
    (mut settings, mut bindings): (ResMut<Settings>, ResMut<Bindings>),
    (mut rebinding, mut dialog): (ResMut<Rebinding>, ResMut<Dialog>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut sounds: MessageWriter<Sound>,
) {
    widgets::dialog(gui.context(), "Keys and settings", 660.0, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if volume(ui, &mut settings) {
            sounds.write(Sound { cue: Cue::Coin, gain: settings.gain(), pan: 0.0 });
        }
        ui.checkbox(&mut settings.follow_hero, "The view follows my hero");
        ui.checkbox(&mut settings.cast_on_press, "Cast as the key goes down, with no preview");
        ui.checkbox(&mut settings.prompts, "Teach the controls as a match begins");
        if !IN_BROWSER && ui.checkbox(&mut fullscreen::is_on(&window), "Fill the screen").clicked()
        {
            fullscreen::switch(&mut window);
        }
        ui.add_space(4.0);
        match &rebinding.remark {
            Some(remark) => ui.colored_label(palette::GOLD, remark),
            None => ui.weak("Click a key to change it."),
        };
        keys(ui, &bindings, &mut rebinding);
        ui.add_space(6.0);
        match button_row(ui, &["Done", "Restore the keys"], true) {
            Some("Done") => *dialog = parent(&current),
            Some(_) => bindings.chosen.clear(),
            None => {}
        }
    });
}

/// Tells whether a new volume has been settled on.
fn volume(ui: &mut Ui, settings: &mut Settings) -> bool {
    let row = ui.horizontal(|ui| {
        ui.label("Volume");
        ui.spacing_mut().slider_width = 150.0;
        let slider = egui::Slider::new(&mut settings.volume, 0..=Settings::FULL_VOLUME);
        let slider = ui.add(slider.show_value(false));
        ui.checkbox(&mut settings.muted, "Mute");
        slider.drag_stopped() || slider.changed() && !slider.dragged()
    });
    row.inner
}

fn keys(ui: &mut Ui, bindings: &Bindings, rebinding: &mut Rebinding) {
    let (rows, count) = (rebindable().collect::<Vec<_>>(), widgets::columns_that_fit(ui, 2));
    ui.columns(count, |columns| {
        for (column, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(count))) {
            for &(action, meaning) in rows {
                let is_waiting = rebinding.action == Some(action);
                let name = if is_waiting { "Press a key".into() } else { bindings.name_of(action) };
                column.horizontal(|ui| {
                    let button = egui::Button::new(name).selected(is_waiting).truncate();
                    let button = ui.add_sized([112.0, 26.0], button);
                    if button.clicked() {
                        rebinding.action = Some(action);
                        // Or choosing Space or Enter would press this button again.
                        button.surrender_focus();
                    }
                    ui.label(meaning);
                });
            }
        }
    });
}
