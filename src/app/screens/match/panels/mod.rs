//! All that lies over the world: the HUD, the prompts and the dialogs.

mod announcer;
mod hero_bar;
mod lobby;
mod minimap;
mod options;
mod prompts;
mod result;
mod scoreboard;

pub(super) use announcer::Announcer;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, RichText, Ui};
pub(super) use prompts::Prompts;

use super::{
    CurrentMatch, Next, Seat,
    controls::{Aim, PAUSE},
    props::Props,
    scene, switch,
};
use crate::app::input::{Bindings, KeyList};
use crate::app::screen::{Go, Phase, Screen};
use crate::app::ui::{Gui, GuiApp, widgets};
use crate::app::{Start, input};
use crate::moba::{Ability, Class};

pub(super) fn plugin(app: &mut App) {
    let is = |dialog: Dialog| resource_equals(dialog);
    let is_a_match =
        |current: Option<Res<CurrentMatch>>| current.is_some_and(|it| it.seat != Seat::Backdrop);
    let hud = (minimap::show, hero_bar::show, prompts::show, announcer::show).chain();
    let dialogs = (
        lobby::show.run_if(is(Dialog::Lobby)),
        pause.run_if(is(Dialog::Pause)),
        options::show.run_if(is(Dialog::Options)),
        result::show.run_if(is(Dialog::Result)),
    );
    let world = (load_props, scoreboard::show.run_if(is_a_match), scene::paintings());
    let listening = (
        go_back,
        options::listen,
        hold_time,
        result::await_the_end,
        announcer::listen,
        prompts::listen,
    );
    app.init_resource::<Dialog>()
        .init_resource::<Announcer>()
        .init_resource::<Prompts>()
        .init_resource::<options::Rebinding>()
        .add_systems(Update, listening.chain().in_set(Phase::Input).run_if(in_state(Screen::Match)))
        .add_gui(Screen::Match, (world.chain(), hud.run_if(is_a_match), dialogs.chain()).chain());
}

/// What is in front of the match.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Dialog {
    #[default]
    None,
    Lobby,
    Pause,
    Options,
    Result,
}

fn load_props(gui: Gui, mut props: ResMut<Props>) {
    props.load_into(gui.context());
}

/// Reads the keys itself, because no action is heard while a dialog is up.
fn go_back(
    (keys, mouse): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    (bindings, list, rebinding): (Res<Bindings>, Res<KeyList>, Res<options::Rebinding>),
    current: Res<CurrentMatch>,
    (mut dialog, mut aim): (ResMut<Dialog>, ResMut<Aim>),
    mut wishes: MessageWriter<Go>,
) {
    let escapes = keys.just_pressed(KeyCode::Escape);
    let pauses = match bindings.of(PAUSE) {
        input::Button::Key(key) => keys.just_pressed(key),
        input::Button::Mouse(button) => mouse.just_pressed(button),
    };
    match *dialog {
        _ if list.is_open || rebinding.0.is_some() => {}
        Dialog::None if escapes && *aim != Aim::None => *aim = Aim::None,
        Dialog::None if escapes || pauses => (*dialog, *aim) = (Dialog::Pause, Aim::None),
        Dialog::Pause if escapes || pauses => *dialog = Dialog::None,
        Dialog::Options if escapes => *dialog = options::parent(&current),
        Dialog::Lobby | Dialog::Result if escapes => _ = wishes.write(Go(Start::Menu)),
        _ => {}
    }
}

fn hold_time(
    (dialog, list, current): (Res<Dialog>, Res<KeyList>, Res<CurrentMatch>),
    mut time: ResMut<Time<Virtual>>,
    mut was_held: Local<bool>,
) {
    let is_held = current.seat != Seat::Backdrop
        && (list.is_open || matches!(*dialog, Dialog::Pause | Dialog::Options));
    // A replay has a pause of its own, which lasts until a dialog has come and gone.
    if std::mem::replace(&mut *was_held, is_held) != is_held {
        if is_held { time.pause() } else { time.unpause() }
    }
}

fn pause(
    mut commands: Commands,
    (gui, current): (Gui, Res<CurrentMatch>),
    mut dialog: ResMut<Dialog>,
    mut wishes: MessageWriter<Go>,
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
            if big_button(
                ui,
                if current.seat == Seat::Player { "Give up" } else { "Play a match" },
                false,
            ) {
                switch(&mut commands, Next::Lobby);
            }
            if big_button(ui, "Main menu", false) {
                wishes.write(Go(Start::Menu));
            }
        });
    });
}

fn big_button(ui: &mut Ui, name: &str, is_first: bool) -> bool {
    let name = RichText::new(name).size(17.0);
    let button = if is_first { widgets::primary_button(name) } else { Button::new(name) };
    ui.add(button.min_size(egui::vec2(0.0, 36.0))).clicked()
}

/// A row of buttons of one width, of which the first may stand out. Tells which was clicked.
fn button_row<'a>(ui: &mut Ui, names: &[&'a str], leads: bool) -> Option<&'a str> {
    ui.columns(names.len(), |columns| {
        let mut clicked = None;
        for (column, &name) in columns.iter_mut().zip(names) {
            let button = column
                .vertical_centered_justified(|ui| big_button(ui, name, leads && name == names[0]));
            clicked = clicked.or(button.inner.then_some(name));
        }
        clicked
    })
}

fn class_name(class: Class) -> &'static str {
    ["Monarch", "Mage", "Brute"][class as usize]
}

/// An ability's name, and what it does.
fn about(ability: Ability) -> (&'static str, &'static str) {
    match ability {
        Ability::Bolt => ("Bolt", "A straight shot that hits the first enemy in its way."),
        Ability::Wall => ("Wall", "Stops bolts, and makes everyone find a new way."),
        Ability::Dash => ("Dash", "A quick run, just as fast through river and mire."),
        Ability::Mire => ("Mire", "Hurts enemies and slows everyone, so paths bend round it."),
    }
}
