//! Shows what `footwork check` finds in the level on the screen, and keeps up as that changes.

mod badges;
mod checker;
mod panel;
mod report;
mod tint;

pub(crate) use badges::badges;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, RichText, Ui};
use checker::Checker;
pub(crate) use panel::panel;
pub(crate) use report::Reporter;

use super::Shown;
use crate::analysis::{Finding, Kind, Report, Severity};
use crate::app::input::{Action, Actions, Keys};
use crate::app::render::{TeamColour, palette};
use crate::app::screen::{Phase, Screen};
use crate::app::ui::GuiApp;
use crate::grid::Tile;

const TOGGLE: Action = Action::key("findings", KeyCode::KeyO);
const CONGESTION: Action = Action::key("congestion", KeyCode::KeyJ);
const KEYS: &[(Keys, &str)] =
    &[(Keys::Of(TOGGLE), "Findings on or off"), (Keys::Of(CONGESTION), "Where a crowd jams")];

pub(crate) fn plugin(app: &mut App) {
    let has_level = in_state(Screen::Play).or_else(in_state(Screen::Edit));
    let draw = (keep_up, tint::repaint, tint::sketch).chain().in_set(Phase::Draw);
    app.init_resource::<Findings>()
        .add_plugins(report::plugin)
        .add_systems(Update, (read_keys.in_set(Phase::Input), draw).run_if(has_level));
    for screen in [Screen::Play, Screen::Edit] {
        app.list_keys(screen, "Checking", KEYS).add_systems(OnEnter(screen), begin);
    }
}

#[derive(Resource, Default)]
pub(crate) struct Findings {
    is_shown: bool,
    shows_congestion: bool,
    /// The one that was clicked, named so that it outlasts the next check.
    chosen: Option<(Kind, Tile)>,
    checker: Checker,
}

impl Findings {
    pub(crate) fn report(&self) -> Option<&Report> {
        self.checker.report().filter(|_| self.is_shown)
    }

    /// The button that shows and hides them.
    pub(crate) fn toggle(&mut self, ui: &mut Ui) {
        let hint = "What `footwork check` finds in this level (O)";
        ui.toggle_value(&mut self.is_shown, "Findings").on_hover_text(hint);
    }

    /// Those on show, each with the number on its badge.
    fn numbered(&self) -> impl DoubleEndedIterator<Item = (usize, &Finding)> {
        let all = self.report().map_or(&[][..], |report| &report.findings);
        all.iter().enumerate().map(|(index, finding)| (index + 1, finding))
    }

    fn is_chosen(&self, finding: &Finding) -> bool {
        self.chosen == Some((finding.kind, finding.at))
    }
}

/// A designer wants them from the start, and a player only on request.
fn begin(mut findings: ResMut<Findings>, screen: Res<State<Screen>>, mut commands: Commands) {
    let is_shown = **screen == Screen::Edit;
    *findings = Findings { is_shown, shows_congestion: findings.shows_congestion, ..default() };
    commands.spawn((tint::Tint, DespawnOnExit(**screen)));
}

fn read_keys(actions: Actions, mut findings: ResMut<Findings>) {
    findings.is_shown ^= actions.just_pressed(TOGGLE) && !actions.ctrl();
    if actions.just_pressed(CONGESTION) {
        findings.shows_congestion = !(findings.shows_congestion && findings.is_shown);
        findings.is_shown = true;
    }
}

fn keep_up(shown: Shown, mut findings: ResMut<Findings>) {
    let Findings { is_shown: true, shows_congestion, checker, .. } = &mut *findings else { return };
    checker.keep_up(&shown, *shows_congestion);
}

fn colour(severity: Severity) -> Color32 {
    match severity {
        Severity::Error => palette::BAD,
        Severity::Warning => palette::GOLD,
        Severity::Note => TeamColour::Blue.colour().lerp_to_gamma(Color32::WHITE, 0.35),
    }
}

/// A finding's kind and place, its message and its fix.
fn describe(ui: &mut Ui, number: usize, finding: &Finding) {
    let Finding { severity, kind, at, message, fix, .. } = finding;
    let heading = sentence(&kind.to_string().replace('-', " "));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(RichText::new(format!("{number}. {heading} at {at}")).color(colour(*severity)));
    ui.label(RichText::new(sentence(message)).small());
    ui.label(RichText::new(format!("Fix: {fix}")).small().weak());
}

/// With a capital first letter.
fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
