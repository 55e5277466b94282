//! The bar along the bottom while playing.

use bevy::prelude::*;
use bevy_egui::egui::{self, Label, Panel, RichText, Ui};

use super::{Game, Issued, Selection, sandbox::Sandbox, tools::WallTool, watch};
use crate::{
    crowd::UnitState,
    game::{
        Screen,
        findings::{self, Findings},
        gui::{Gui, GuiApp, KeyList, MinimapPanel, widgets},
        input::Pointer,
        palette,
        scenery::Scenery,
    },
    replay::Command,
};

const HEIGHT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_gui(
        Screen::Play,
        (bar, super::sandbox::panel, findings::panel, findings::badges, minimap).chain(),
    );
}

/// On a large level the minimap matters more, and rises above the bar.
fn minimap_room(game: &Game) -> egui::Vec2 {
    let grid = &game.stage.level.grid;
    if grid.width().max(grid.height()) > 72 {
        egui::vec2(190.0, 190.0)
    } else {
        egui::vec2(150.0, HEIGHT - 22.0)
    }
}

fn minimap(gui: Gui, game: Res<Game>, mut minimap: MinimapPanel) {
    minimap.show(gui.context(), minimap_room(&game), |painter, to_screen| {
        for goal in game.stage.level.goals() {
            painter.circle_filled(to_screen(goal.centre()), 2.5, palette::BAD);
        }
    });
}

fn bar(
    mut gui: Gui,
    (game, selection, pointer): (Res<Game>, Res<Selection>, Res<Pointer>),
    (mut tool, mut sandbox, mut keys): (ResMut<WallTool>, ResMut<Sandbox>, ResMut<KeyList>),
    (mut findings, mut scenery): (ResMut<Findings>, ResMut<Scenery>),
    mut time: ResMut<Time<Virtual>>,
    mut screen: ResMut<NextState<Screen>>,
    mut issued: MessageWriter<Issued>,
) {
    gui.panel(widgets::fixed(Panel::bottom("bar"), HEIGHT), |ui| {
        let room = ui.max_rect().with_max_x(ui.max_rect().right() - minimap_room(&game).x - 10.0);
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(room));
        ui.horizontal(|ui| {
            ui.add(
                Label::new(RichText::new(&game.stage.level.name).size(18.0).color(palette::GOLD))
                    .truncate(),
            );
            ui.add_space(8.0);
            let status = if time.is_paused() { "Paused".into() } else { status(&game, &selection) };
            ui.add(Label::new(status).truncate());
            if let Some(tile) = pointer.tile() {
                let terrain = widgets::terrain_name(game.stage.crowd.grid().terrain(tile));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    ui.add(
                        Label::new(RichText::new(format!("{tile}: {terrain}")).weak()).truncate(),
                    );
                });
            }
        });
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                if ui.button(if game.return_to == Screen::Menu { "Menu" } else { "Back" }).clicked()
                {
                    screen.set(game.return_to);
                }
                keys.is_open |= ui.button("Keys (F1)").clicked();
                ui.separator();
                if let Some(playback) = &game.playback {
                    return watch::controls(ui, playback, &mut time);
                }
                issued.write_batch(rules(ui, &game).map(Issued));
                ui.toggle_value(&mut tool.is_on, "Build walls").on_hover_text(
                    "Left-click or drag to build walls, and on a wall to remove them",
                );
                ui.toggle_value(&mut sandbox.is_open, "Sandbox")
                    .on_hover_text("Fill the level with a crowd");
                findings.toggle(ui);
                scenery.toggle(ui);
            })
        });
    });
}

fn rules(ui: &mut Ui, game: &Game) -> Option<Command> {
    let (mut corners, mut smoothing) = (game.stage.crowd.corners(), game.stage.crowd.smoothing());
    let new_corners = widgets::corner_rule(ui, &mut corners).then_some(Command::Corners(corners));
    let toggle = ui.checkbox(&mut smoothing, "Smoothing");
    let toggled =
        toggle.on_hover_text("Walk at any angle, rather than from tile to tile").changed();
    new_corners.or(toggled.then_some(Command::Smoothing(smoothing)))
}

/// What the selection is doing or, until it has done anything, how to make it.
fn status(game: &Game, selection: &Selection) -> String {
    let units = || selection.units.iter().filter_map(|&unit| game.stage.crowd.unit(unit));
    let Some((_, doing)) = units().map(|unit| activity(unit.state())).max() else {
        return String::new();
    };
    match selection.units.len() {
        1 => format!("1 unit: {doing}"),
        count => format!("{count} units: {doing}"),
    }
}

/// How much a state is worth telling, and the words for it.
fn activity(state: UnitState) -> (u8, &'static str) {
    match state {
        UnitState::Idle => (0, "right-click the ground to walk there"),
        UnitState::Arrived => (1, "arrived"),
        UnitState::Holding => (2, "holding"),
        UnitState::Yielding => (3, "making way"),
        UnitState::Waiting => (4, "waiting for the way to clear"),
        UnitState::Planning | UnitState::Walking => (5, "walking"),
        UnitState::Blocked => (6, "blocked by a unit that will not move"),
        UnitState::Unreachable => (7, "no way there, so as near as can be"),
    }
}
