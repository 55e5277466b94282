//! All that lies over the world: the HUD, the prompts and the dialogs.

mod herald;
mod hero_bar;
mod lobby;
mod minimap;
mod options;
mod prompts;
mod result;
mod scoreboard;

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Color32, Context, Modal, RichText, ScrollArea, Ui};
pub(super) use herald::Herald;
pub(super) use prompts::Prompts;

use super::{
    Contest, Role,
    controls::{Aim, PAUSE},
    props::Props,
    scene,
};
use crate::{
    game::{
        Phase, Screen,
        gui::{Gui, GuiApp, KeyList, widgets},
        input::{self, Bindings},
    },
    moba::{Ability, Class},
};

pub(super) fn plugin(app: &mut App) {
    let is = |dialog: Dialog| resource_equals(dialog);
    let is_a_match =
        |contest: Option<Res<Contest>>| contest.is_some_and(|it| it.role != Role::Backdrop);
    let hud = (minimap::show, hero_bar::show, prompts::show, herald::show).chain();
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
        herald::listen,
        prompts::listen,
    );
    app.init_resource::<Dialog>()
        .init_resource::<Herald>()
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
    contest: Res<Contest>,
    (mut dialog, mut aim): (ResMut<Dialog>, ResMut<Aim>),
    mut screen: ResMut<NextState<Screen>>,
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
        Dialog::Options if escapes => *dialog = options::parent(&contest),
        Dialog::Lobby | Dialog::Result if escapes => screen.set(Screen::Menu),
        _ => {}
    }
}

fn hold_time(
    (dialog, list, contest): (Res<Dialog>, Res<KeyList>, Res<Contest>),
    mut time: ResMut<Time<Virtual>>,
) {
    let is_held = contest.role != Role::Backdrop
        && (list.is_open || matches!(*dialog, Dialog::Pause | Dialog::Options));
    if is_held { time.pause() } else { time.unpause() }
}

fn pause(
    mut commands: Commands,
    (gui, contest): (Gui, Res<Contest>),
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
) {
    modal(gui.context(), "pause", 240.0, |ui| {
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
                if contest.role == Role::Player { "Give up" } else { "Play a match" },
                false,
            ) {
                lobby::open(&mut commands);
            }
            if big_button(ui, "Main menu", false) {
                screen.set(Screen::Menu);
            }
        });
    });
}

fn modal(context: &Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = widgets::card().corner_radius(12).inner_margin(20);
    let height = context.viewport_rect().height() - 60.0;
    Modal::new(egui::Id::new(name))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(70))
        .show(context, |ui| {
            ui.set_width(width);
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, contents);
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
