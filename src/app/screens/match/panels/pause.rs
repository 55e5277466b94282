//! Whatever holds the match up: the pause menu, a dialog, or a window that is left.

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{
    Dialog,
    buttons::{big_button, button_row},
    options,
};
use crate::app::Start;
use crate::app::input::{Actions, BACK, KeyList};
use crate::app::screen::Go;
use crate::app::screens::r#match::{Aim, CurrentMatch, Next, Seat, controls::keys::PAUSE, switch};
use crate::app::ui::{Gui, widgets};

/// Where the player goes from a match that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Lobby,
    Menu,
}

pub(super) fn go_back(
    (actions, list, rebinding): (Actions, Res<KeyList>, Res<options::Rebinding>),
    (current, mut dialog, mut aim): (Res<CurrentMatch>, ResMut<Dialog>, ResMut<Aim>),
    mut wishes: MessageWriter<Go>,
) {
    let [escapes, pauses] = [BACK, PAUSE].map(|action| actions.just_pressed_anywhere(action));
    match *dialog {
        _ if list.is_open || rebinding.action.is_some() => {}
        Dialog::None if escapes && *aim != Aim::None => *aim = Aim::None,
        Dialog::None if escapes || pauses => *dialog = Dialog::Pause,
        Dialog::Pause if escapes || pauses => *dialog = Dialog::None,
        Dialog::Options | Dialog::GiveUp(_) if escapes => *dialog = options::parent(&current),
        Dialog::Lobby | Dialog::Result if escapes => _ = wishes.write(Go(Start::Menu)),
        _ => {}
    }
}

/// Another window has taken the keyboard, or another tab is in front.
pub(super) fn when_left(
    (mut focus, mut occlusion): (MessageReader<WindowFocused>, MessageReader<WindowOccluded>),
    (current, mut dialog): (Res<CurrentMatch>, ResMut<Dialog>),
) {
    let absences = focus.read().filter(|it| !it.focused).count()
        + occlusion.read().filter(|it| it.occluded).count();
    if absences > 0 && current.is_played() && *dialog == Dialog::None {
        *dialog = Dialog::Pause;
    }
}

pub(super) fn hold_time(
    (dialog, list, current): (Res<Dialog>, Res<KeyList>, Res<CurrentMatch>),
    mut time: ResMut<Time<Virtual>>,
    mut was_held: Local<bool>,
) {
    let is_held = current.seat != Seat::Backdrop
        && (list.is_open || !matches!(*dialog, Dialog::None | Dialog::Result));
    // A replay has a pause of its own, which lasts until a dialog has come and gone.
    if std::mem::replace(&mut *was_held, is_held) != is_held {
        if is_held { time.pause() } else { time.unpause() }
    }
}

pub(super) fn show(
    mut commands: Commands,
    (gui, current, mut dialog): (Gui, Res<CurrentMatch>, ResMut<Dialog>),
) {
    widgets::modal(gui.context(), "pause", 240.0, |ui| {
        ui.vertical_centered_justified(|ui| {
            ui.heading("Paused");
            ui.add_space(6.0);
            if big_button(ui, "Resume", true) {
                *dialog = Dialog::None;
            }
            if big_button(ui, "Keys and settings", false) {
                *dialog = Dialog::Options;
            }
            let to_lobby = if current.is_played() { "Give up" } else { "Play a match" };
            for (name, exit) in [(to_lobby, Exit::Lobby), ("Main menu", Exit::Menu)] {
                match big_button(ui, name, false) {
                    true if current.is_played() => *dialog = Dialog::GiveUp(exit),
                    true => leave(&mut commands, exit),
                    false => {}
                }
            }
        });
    });
}

pub(super) fn ask(mut commands: Commands, gui: Gui, mut dialog: ResMut<Dialog>) {
    let Dialog::GiveUp(exit) = *dialog else { return };
    widgets::dialog(gui.context(), "Give up this match?", 320.0, |ui| {
        ui.label("You cannot come back to it.");
        match button_row(ui, &["Play on", "Give up"], true) {
            Some("Play on") => *dialog = Dialog::None,
            Some(_) => leave(&mut commands, exit),
            None => {}
        }
    });
}

fn leave(commands: &mut Commands, exit: Exit) {
    match exit {
        Exit::Lobby => switch(commands, Next::Lobby),
        Exit::Menu => _ = commands.write_message(Go(Start::Menu)),
    }
}
