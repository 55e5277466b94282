//! Shows a recorded game.

use bevy::prelude::*;
use bevy_egui::egui::{ProgressBar, Ui};

use super::{Game, Playing, opening};
use crate::{
    crowd::TICKS_PER_SECOND,
    game::{
        Screen,
        board::Board,
        gui::Notices,
        view::{self, View},
    },
    replay::{Command, Playback, Replay, Role},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, direct.in_set(Playing::Direct));
}

pub(in crate::game) fn watch(commands: &mut Commands, replay: Replay) {
    let (playback, stage) = Playback::of(replay);
    opening::begin(
        commands,
        Game { playback: Some(playback), musters: false, ..Game::new(stage, Screen::Menu) },
    );
}

fn direct(
    mut game: ResMut<Game>,
    (mut board, mut view): (ResMut<Board>, ResMut<View>),
    mut notices: ResMut<Notices>,
) {
    let Some(mut playback) = game.playback.take() else { return };
    while let Some(command) = playback.next_due() {
        game.carry_out(&command, &mut board, &mut view);
        if let Command::Spawn(recruits) = command
            && let Some(hero) = recruits.iter().find(|recruit| recruit.role == Role::Hero)
        {
            opening::frame_near(hero.spec.at.centre(), view::bounds(board.grid()), &mut view);
        }
    }
    if !game.is_over && !playback.take_tick() {
        game.is_over = true;
        if playback.agrees_with(&game.stage) {
            notices.say("The replay is over. It ended as it was recorded.");
        } else {
            notices.warn("The replay is over, but it did not end as it was recorded.");
        }
    }
    game.playback = Some(playback);
}

/// Pause, speed, and how far it has got.
pub(super) fn controls(ui: &mut Ui, playback: &Playback, time: &mut Time<Virtual>) {
    if ui.selectable_label(time.is_paused(), "Pause").clicked() {
        time.toggle();
    }
    for speed in [1.0, 2.0, 4.0, 8.0] {
        if ui.selectable_label(time.relative_speed() == speed, format!("{speed}×")).clicked() {
            time.set_relative_speed(speed);
        }
    }
    let clock = |ticks: u64| {
        let seconds = ticks / u64::from(TICKS_PER_SECOND);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    let bar = ProgressBar::new(playback.tick as f32 / playback.length.max(1) as f32);
    ui.add(bar.desired_width(260.0).text(format!(
        "{} of {}",
        clock(playback.tick),
        clock(playback.length)
    )));
}
