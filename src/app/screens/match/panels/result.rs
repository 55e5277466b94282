//! The screen at the end of a match.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Sense, Ui};

use super::{Dialog, button_row, class_name, lobby};
use crate::app::Start;
use crate::app::host::SaveFile;
use crate::app::render::palette;
use crate::app::replays::{Recording, Viewer};
use crate::app::screen::{Go, Screen};
use crate::app::screens::r#match::{
    CurrentMatch, Next, Prop, Props, Seat, Settings, switch, team_colour,
};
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
    widgets::modal(gui.context(), "result", 600.0, |ui| {
        let (title, colour, story) = verdict(&current);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(title).size(42.0).color(colour));
            ui.weak(story);
        });
        table(ui, &current, &props);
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
        ui.spacing_mut().button_padding.x = 2.0;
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

fn table(ui: &mut Ui, current: &CurrentMatch, props: &Props) {
    let game = &current.game;
    egui::Grid::new("scores").striped(true).min_col_width(68.0).spacing([8.0, 3.0]).show(
        ui,
        |ui| {
            for heading in ["", "Level", "Kills", "Deaths", "Last hits", "Bolts hit", "Dodges"] {
                ui.label(RichText::new(heading).small().weak());
            }
            ui.end_row();
            for hero in &game.heroes {
                let (side, is_me, score) =
                    (game.fighters[hero.id].side, game.player == Some(hero.id), hero.score);
                ui.horizontal(|ui| {
                    ui.set_width(140.0);
                    let (place, _) =
                        ui.allocate_exact_size(egui::Vec2::splat(32.0), Sense::hover());
                    props.paint(
                        ui.painter(),
                        Prop::Portrait(side, hero.class),
                        place,
                        Color32::WHITE,
                    );
                    let name =
                        format!("{}{}", class_name(hero.class), if is_me { " (you)" } else { "" });
                    ui.colored_label(
                        team_colour(side).colour().lerp_to_gamma(palette::TEXT, 0.4),
                        name,
                    );
                });
                for number in [
                    hero.level.into(),
                    score.kills,
                    score.deaths,
                    score.last_hits,
                    score.bolts_landed,
                    score.dodges,
                ] {
                    ui.colored_label(
                        if is_me { palette::GOLD } else { palette::TEXT },
                        number.to_string(),
                    );
                }
                ui.end_row();
            }
        },
    );
}
