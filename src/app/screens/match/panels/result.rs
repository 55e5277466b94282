//! The screen at the end of a match.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, RichText};

use super::{Dialog, buttons::button_row, lobby, scoreboard};
use crate::app::Start;
use crate::app::host::SaveFile;
use crate::app::render::palette;
use crate::app::replays::{Recording, Viewer};
use crate::app::screen::{Go, Screen};
use crate::app::screens::r#match::{CurrentMatch, Next, Props, Seat, Settings, switch};
use crate::app::ui::{Gui, widgets};
use crate::moba::{self, Difficulty, Side};

/// How long the core's fall is left in view.
const CURTAIN_SECONDS: f32 = 2.2;

pub(super) fn await_the_end(
    mut commands: Commands,
    (current, time): (Res<CurrentMatch>, Res<Time<Real>>),
    mut dialog: ResMut<Dialog>,
    mut over_for: Local<f32>,
) {
    *over_for = if current.is_over() { *over_for + time.delta_secs() } else { 0.0 };
    match *dialog {
        Dialog::None if *over_for > CURTAIN_SECONDS => *dialog = Dialog::Result,
        Dialog::Lobby if *over_for > CURTAIN_SECONDS => switch(&mut commands, Next::Lobby),
        _ => {}
    }
}

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    (current, props, mut settings): (Res<CurrentMatch>, Res<Props>, ResMut<Settings>),
    (recording, viewer): (Res<Recording>, Option<Res<Viewer>>),
    mut wishes: MessageWriter<Go>,
) {
    widgets::modal(gui.context(), "result", scoreboard::WIDTH, |ui| {
        let (title, colour, story) = verdict(&current);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(title).size(42.0).color(colour));
            ui.weak(story);
        });
        scoreboard::table(ui, &current, &props);
        ui.add_space(4.0);
        let harder = harder_opponents(&current);
        if let Some((difficulty, invitation)) = harder
            && button_row(ui, &[invitation], true).is_some()
        {
            settings.difficulty = difficulty;
            lobby::start(&mut commands, &settings);
        }
        let choices = ["Rematch", "Change hero", "Watch replay", "Save replay", "Main menu"];
        let replay = || {
            viewer
                .map(|it| it.replay.clone())
                .or_else(|| Some(recording.recorders.get(&Screen::Match)?.replay()))
        };
        match button_row(ui, &choices, harder.is_none()) {
            Some("Rematch") => lobby::start(&mut commands, &settings),
            Some("Change hero") => switch(&mut commands, Next::Lobby),
            Some("Watch replay") => replay()
                .into_iter()
                .for_each(|replay| switch(&mut commands, Next::Watch(replay.into()))),
            Some("Save replay") => {
                _ = replay().map(|it| commands.write_message(SaveFile::replay(&it)))
            }
            Some(_) => _ = wishes.write(Go(Start::Menu)),
            None => {}
        }
    });
}

/// What a player who has won might try next.
fn harder_opponents(current: &CurrentMatch) -> Option<(Difficulty, &'static str)> {
    let has_won = current.seat == Seat::Player && current.game.winner == Some(Side::Blue);
    match current.setup.bots[Side::Red] {
        Difficulty::Easy if has_won => Some((Difficulty::Normal, "Take on normal opponents")),
        Difficulty::Normal if has_won => Some((Difficulty::Hard, "Take on hard opponents")),
        _ => None,
    }
}

fn verdict(current: &CurrentMatch) -> (&'static str, Color32, String) {
    let (game, time) = (&current.game, moba::clock(current.game.seconds()));
    match game.winner {
        Some(Side::Blue) => ("Victory", palette::GOLD, format!("The red core fell after {time}.")),
        Some(Side::Red) => ("Defeat", palette::BAD, format!("The blue core fell after {time}.")),
        _ if game.is_over() => ("Draw", palette::TEXT, format!("Nobody had won after {time}.")),
        _ => ("End of the replay", palette::TEXT, format!("The match was left after {time}.")),
    }
}
