//! The bar along the bottom while playing.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, Panel, RichText, Ui};

use super::{Issued, Playing, sandbox::Sandbox, tools::WallTool};
use crate::analysis::words;
use crate::app::Start;
use crate::app::input::{KeyList, Pointer};
use crate::app::levels::{
    ShownLevel,
    findings::{self, Findings},
    scenery::Scenery,
};
use crate::app::render::{Board, palette};
use crate::app::replays::Viewer;
use crate::app::screen::{Go, Screen};
use crate::app::ui::{Gui, GuiApp, MinimapPanel, widgets};
use crate::crowd::{Crowd, UnitState};
use crate::game::{Ground, Selected, WalkState};
use crate::level::Level;
use crate::replay::PlayCommand;

const HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_gui(
        Screen::Play,
        (bar, super::sandbox::panel, findings::panel, findings::badges, minimap).chain(),
    );
}

/// On a large level the minimap matters more, and rises above the bar.
fn minimap_room(Level { grid, .. }: &Level) -> egui::Vec2 {
    if grid.width().max(grid.height()) > 72 {
        egui::vec2(190.0, 190.0)
    } else {
        egui::vec2(150.0, HEIGHT - 22.0)
    }
}

fn minimap(gui: Gui, level: Res<ShownLevel>, mut minimap: MinimapPanel) {
    // On a phone the buttons need its room.
    if gui.is_narrow() {
        return;
    }
    minimap.show(gui.context(), minimap_room(&level), |painter, to_screen| {
        for goal in level.goals() {
            painter.circle_filled(to_screen(goal.centre()), 2.5, palette::BAD);
        }
    });
}

fn bar(
    mut gui: Gui,
    (level, board, ground, pointer): (Res<ShownLevel>, Res<Board>, Res<Ground>, Res<Pointer>),
    (mut tool, mut sandbox, mut keys): (ResMut<WallTool>, ResMut<Sandbox>, ResMut<KeyList>),
    (mut findings, mut scenery, mut time): (
        ResMut<Findings>,
        ResMut<Scenery>,
        ResMut<Time<Virtual>>,
    ),
    (playing, mut viewer): (Option<Res<Playing>>, Option<ResMut<Viewer>>),
    selected: Query<&WalkState, With<Selected>>,
    mut commands: Commands,
    mut height: Local<f32>,
) {
    let beside = if gui.is_narrow() { 0.0 } else { minimap_room(&level).x + 10.0 };
    // In a narrow window the buttons take more rows, and the bar grows with them.
    *height = gui.panel(widgets::fixed(Panel::bottom("bar"), height.max(HEIGHT)), |ui| {
        let room = ui.max_rect().with_max_x(ui.max_rect().right() - beside);
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.horizontal(|ui| {
            ui.add(
                Label::new(RichText::new(&level.name).size(18.0).color(palette::GOLD)).truncate(),
            );
            ui.add_space(8.0);
            ui.add(
                Label::new(if time.is_paused() { "Paused".into() } else { status(selected) })
                    .truncate(),
            );
            if let Some(tile) = pointer.tile() {
                let terrain =
                    format!("{tile}: {}", widgets::terrain_name(board.grid().terrain(tile)));
                let from_the_right = egui::Layout::right_to_left(egui::Align::Center);
                ui.with_layout(from_the_right, |ui| {
                    ui.add(Label::new(RichText::new(terrain).weak()).truncate())
                });
            }
        });
        ui.horizontal_wrapped(|ui| {
            let is_playtest = playing.is_some_and(|playing| playing.is_playtest);
            if ui.button(if is_playtest { "Back" } else { "Menu" }).clicked() {
                commands.write_message(Go(if is_playtest { Start::Resume } else { Start::Menu }));
            }
            keys.is_open |= ui.button("Keys (F1)").clicked();
            if let Some(viewer) = &mut viewer {
                return viewer.controls(ui, &mut time);
            }
            rules(ui, ground.crowd())
                .into_iter()
                .for_each(|it| _ = commands.write_message(Issued(it)));
            ui.toggle_value(&mut tool.is_on, "Build walls")
                .on_hover_text("Left-click or drag to build walls, and on a wall to remove them");
            ui.toggle_value(&mut sandbox.is_open, "Sandbox")
                .on_hover_text("Fill the level with a crowd");
            findings.toggle(ui);
            scenery.toggle(ui);
        });
        ui.min_rect().height() + 22.0
    });
}

fn rules(ui: &mut Ui, crowd: &Crowd) -> Option<PlayCommand> {
    let (mut corners, mut smoothing) = (crowd.corners(), crowd.smoothing());
    let new_corners =
        widgets::corner_rule(ui, &mut corners).then_some(PlayCommand::Corners(corners));
    let toggle = ui.checkbox(&mut smoothing, "Smoothing");
    let toggled =
        toggle.on_hover_text("Walk at any angle, rather than from tile to tile").changed();
    new_corners.or(toggled.then_some(PlayCommand::Smoothing(smoothing)))
}

/// What the selection is doing or, until it has done anything, how to make it.
fn status(selected: Query<&WalkState, With<Selected>>) -> String {
    let doing = selected.iter().map(|state| activity(**state)).max();
    doing.map_or(String::new(), |(_, doing)| {
        format!("{}: {doing}", words::count(selected.count(), "unit"))
    })
}

/// How much a state is worth telling, and the words for it.
fn activity(state: UnitState) -> (u8, &'static str) {
    match state {
        UnitState::Idle => (0, "right-click or tap to walk"),
        UnitState::Arrived => (1, "arrived"),
        UnitState::Holding => (2, "holding"),
        UnitState::Yielding => (3, "making way"),
        UnitState::Waiting => (4, "waiting for the way to clear"),
        UnitState::Planning | UnitState::Walking => (5, "walking"),
        UnitState::Blocked => (6, "blocked by a unit that will not move"),
        UnitState::Unreachable => (7, "no way there, so as near as can be"),
    }
}
