//! The screen at the end of a match.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Sense, Ui};

use super::{Dialog, button_row, class_name, lobby, modal};
use crate::{
    game::{
        Screen,
        arena::{
            Contest, Role, dye,
            props::{Prop, Props},
            saving,
            settings::Settings,
            switch,
        },
        gui::{Gui, Notices},
        palette,
    },
    moba::{self, Difficulty, Side},
    replay,
};

/// How long the core's fall is left in view.
const CURTAIN_SECONDS: f32 = 2.2;

pub(super) fn await_the_end(
    mut commands: Commands,
    (contest, time): (Res<Contest>, Res<Time<Real>>),
    mut dialog: ResMut<Dialog>,
    mut over_for: Local<f32>,
) {
    *over_for = if contest.is_over() { *over_for + time.delta_secs() } else { 0.0 };
    match *dialog {
        Dialog::None if *over_for > CURTAIN_SECONDS => *dialog = Dialog::Result,
        Dialog::Lobby if *over_for > CURTAIN_SECONDS => lobby::open(&mut commands),
        _ => {}
    }
}

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    (contest, props, mut settings): (Res<Contest>, Res<Props>, ResMut<Settings>),
    (mut screen, mut notices): (ResMut<NextState<Screen>>, ResMut<Notices>),
) {
    modal(gui.context(), "result", 600.0, |ui| {
        let (title, colour, story) = verdict(&contest);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(title).size(42.0).color(colour));
            ui.weak(story);
        });
        table(ui, &contest, &props);
        ui.add_space(4.0);
        let harder = harder_opponents(&contest);
        if let Some((difficulty, invitation)) = harder
            && button_row(ui, &[invitation], true).is_some()
        {
            settings.difficulty = difficulty;
            lobby::start(&mut commands, &settings);
        }
        let mut choices = vec!["Rematch", "Change hero", "Watch replay", "Main menu"];
        let folder = saving::folder().inspect(|_| choices.insert(3, "Save replay"));
        ui.spacing_mut().button_padding.x = 2.0;
        match (button_row(ui, &choices, harder.is_none()), folder) {
            (Some("Rematch"), _) => lobby::start(&mut commands, &settings),
            (Some("Change hero"), _) => lobby::open(&mut commands),
            (Some("Watch replay"), _) => {
                switch(&mut commands, Dialog::None, |old| Contest::rerun(old.replay()))
            }
            (Some("Save replay"), Some(folder)) => match saving::save_in(folder, &contest) {
                Ok(file) => notices.say(format!("Saved in {}", file.display())),
                Err(error) => notices.warn(error),
            },
            (Some(_), _) => screen.set(Screen::Menu),
            (None, _) => {}
        }
    });
}

/// What a player who has won might try next.
fn harder_opponents(contest: &Contest) -> Option<(Difficulty, &'static str)> {
    let has_won = contest.role == Role::Player && contest.game.winner == Some(Side::Blue);
    match contest.recording.setup.bots[Side::Red] {
        Difficulty::Easy if has_won => Some((Difficulty::Normal, "Take on normal opponents")),
        Difficulty::Normal if has_won => Some((Difficulty::Hard, "Take on hard opponents")),
        _ => None,
    }
}

fn verdict(contest: &Contest) -> (&'static str, Color32, String) {
    let (game, time) = (&contest.game, moba::clock(contest.game.seconds()));
    match (&contest.role, game.winner) {
        (Role::Viewer { fingerprint, .. }, _)
            if !fingerprint.eq_ignore_ascii_case(&replay::fingerprint_text(game.fingerprint())) =>
        {
            ("End of the replay", palette::BAD, "It did not end as it was recorded.".into())
        }
        (_, Some(Side::Blue)) => {
            ("Victory", palette::GOLD, format!("The red core fell after {time}."))
        }
        (_, Some(Side::Red)) => {
            ("Defeat", palette::BAD, format!("The blue core fell after {time}."))
        }
        _ if game.is_over() => ("Draw", palette::TEXT, format!("Nobody had won after {time}.")),
        _ => ("End of the replay", palette::TEXT, format!("The match was left after {time}.")),
    }
}

fn table(ui: &mut Ui, contest: &Contest, props: &Props) {
    let game = &contest.game;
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
                    ui.colored_label(dye(side).colour().lerp_to_gamma(palette::TEXT, 0.4), name);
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
