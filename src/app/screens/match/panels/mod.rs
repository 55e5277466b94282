//! All that lies over the world: the HUD, the prompts and the dialogs.

mod announcer;
mod buttons;
mod feed;
mod hero_bar;
mod lobby;
mod minimap;
mod options;
mod pause;
mod perks;
mod places;
mod prompts;
mod recap;
mod result;
mod scoreboard;
mod top_bar;
mod words;

pub(super) use announcer::Announcer;
use bevy::prelude::*;
pub(super) use prompts::Prompts;

use super::{CurrentMatch, Seat, controls::Controls, props::Props, scene};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::{Gui, GuiApp};

pub(super) fn plugin(app: &mut App) {
    let is = |dialog: Dialog| resource_equals(dialog);
    let is_a_match =
        |current: Option<Res<CurrentMatch>>| current.is_some_and(|it| it.seat != Seat::Backdrop);
    let world = (load_props, top_bar::show.run_if(is_a_match), scene::paintings());
    let hud = (
        recap::show,
        minimap::show,
        hero_bar::show,
        perks::show,
        prompts::show,
        feed::show,
        announcer::show,
    );
    let dialogs = (
        lobby::show.run_if(is(Dialog::Lobby)),
        pause::ask,
        pause::show.run_if(is(Dialog::Pause)),
        options::show.run_if(is(Dialog::Options)),
        result::show.run_if(is(Dialog::Result)),
    );
    let listening = (
        pause::go_back,
        pause::when_left,
        options::listen,
        pause::hold_time,
        result::await_the_end,
        announcer::listen,
        prompts::listen,
    );
    let listening = listening.chain().in_set(Phase::Input).before(Controls);
    let panels = (world.chain(), hud.chain().run_if(is_a_match), dialogs.chain());
    app.init_resource::<Dialog>()
        .init_resource::<Announcer>()
        .init_resource::<Prompts>()
        .init_resource::<options::Rebinding>()
        .add_systems(Update, listening.run_if(in_state(Screen::Match)))
        .add_gui(Screen::Match, panels.chain());
}

/// What is in front of the match.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Dialog {
    #[default]
    None,
    Lobby,
    Pause,
    GiveUp(pause::Exit),
    Options,
    Result,
}

fn load_props(gui: Gui, mut props: ResMut<Props>) {
    props.load_into(gui.context());
}
