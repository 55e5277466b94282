//! Plays, pauses and steps through the search.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Slider, Ui, vec2};

use super::{Mode, SearchView};
use crate::app::input::{Action, Actions, Keys};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::{GuiApp, widgets};
use crate::explain::Study;
use crate::grid::Grid;

pub(crate) const PLAY: Action = Action::key("play-search", KeyCode::Space);
const STEP: Action = Action::key("step-search", KeyCode::Period);
const STEP_BACK: Action = Action::key("step-search-back", KeyCode::Comma);
const RESTART: Action = Action::key("restart-search", KeyCode::Backspace);
const FINISH: Action = Action::key("finish-search", KeyCode::End);
const KEYS: &[(Keys, &str)] = &[
    (Keys::Of(PLAY), "Play or pause"),
    (Keys::Of(STEP), "One step on"),
    (Keys::Of(STEP_BACK), "One step back"),
    (Keys::Of(RESTART), "Back to the start"),
    (Keys::Of(FINISH), "On to the end"),
];

/// How long the search beside the list of lessons rests before it plays again.
const REST_SECONDS: f32 = 3.0;

pub(crate) fn plugin(app: &mut App) {
    app.list_keys(Screen::Learn, "The search", KEYS)
        .add_systems(Update, by_keys.in_set(Phase::Input).run_if(in_state(Screen::Learn)));
}

pub(crate) struct Playback {
    pub is_playing: bool,
    /// In steps a second.
    speed: f32,
    /// The part of a step that time has paid for.
    due: f32,
}

#[derive(Clone, Copy)]
enum Move {
    Restart,
    Back,
    PlayOrPause,
    Step,
    Finish,
}

impl Playback {
    /// At a speed that plays a search of all of `grid` in about twenty seconds.
    pub(crate) fn suiting(grid: &Grid) -> Self {
        Self { is_playing: false, speed: (grid.area() as f32 / 20.0).round().max(2.0), due: 0.0 }
    }

    fn make(&mut self, study: &mut Study, made: Move) {
        let was_playing = std::mem::take(&mut self.is_playing);
        match made {
            Move::Restart => study.seek(0),
            Move::Back => study.seek(study.step().saturating_sub(1)),
            Move::Step => study.seek(study.step() + 1),
            Move::Finish => study.seek(usize::MAX),
            Move::PlayOrPause => {
                study.seek(if study.is_at_end() { 0 } else { study.step() });
                (self.is_playing, self.due) = (!was_playing, 0.0);
            }
        }
    }

    /// From the start, back, play, on, to the end.
    pub(crate) fn buttons(&mut self, ui: &mut Ui, study: &mut Study) {
        let (can_go_back, can_go_on) = (study.step() > 0, !study.is_at_end());
        let play = widgets::primary_button(if self.is_playing { "Pause" } else { "Play" });
        for (button, is_enabled, made) in [
            (Button::new("Restart"), can_go_back, Move::Restart),
            (Button::new("Back"), can_go_back, Move::Back),
            (play.min_size(vec2(62.0, 0.0)), true, Move::PlayOrPause),
            (Button::new("Step"), can_go_on, Move::Step),
            (Button::new("Finish"), can_go_on, Move::Finish),
        ] {
            if ui.add_enabled(is_enabled, button).clicked() {
                self.make(study, made);
            }
        }
    }

    /// A slider of `width` through all the steps.
    pub(crate) fn scrubber(&mut self, ui: &mut Ui, study: &mut Study, width: f32) {
        let mut step = study.step();
        ui.spacing_mut().slider_width = width;
        let slider = Slider::new(&mut step, 0..=study.steps()).show_value(false).smart_aim(false);
        if ui.add(slider).changed() {
            self.is_playing = false;
            study.seek(step);
        }
    }

    pub(crate) fn speed_slider(&mut self, ui: &mut Ui, grid: &Grid) {
        ui.spacing_mut().slider_width = 80.0;
        let slider = Slider::new(&mut self.speed, 1.0..=grid.area().max(100) as f32);
        let response = ui.add(slider.logarithmic(true).show_value(false));
        response.on_hover_text(format!("{:.0} steps a second", self.speed));
    }
}

fn by_keys(actions: Actions, mut search: ResMut<SearchView>) {
    let keys = [
        (PLAY, Move::PlayOrPause),
        (STEP, Move::Step),
        (STEP_BACK, Move::Back),
        (RESTART, Move::Restart),
        (FINISH, Move::Finish),
    ];
    if search.shows_steps() && !search.is_quiz() {
        let SearchView { study, playback, .. } = &mut *search;
        let pressed = keys.into_iter().filter(|&(key, _)| actions.just_pressed(key));
        pressed.for_each(|(_, made)| playback.make(study, made));
    }
}

pub(crate) fn play(time: Res<Time<Real>>, mut search: ResMut<SearchView>) {
    let SearchView { study, playback, mode, .. } = &mut *search;
    if !playback.is_playing {
        return;
    }
    playback.due += playback.speed * time.delta_secs().min(0.25);
    if !study.is_at_end() {
        study.seek(study.step() + playback.due as usize);
        playback.due = playback.due.fract();
    } else if !matches!(mode, Mode::Contents) {
        playback.is_playing = false;
    } else if playback.due > playback.speed * REST_SECONDS {
        study.seek(0);
        playback.due = 0.0;
    }
}
