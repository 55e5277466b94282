//! The sandbox's controls.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, ComboBox, Panel, RichText, ScrollArea, Slider, Ui};

use super::{Sandbox, Scene};
use crate::app::render::palette;
use crate::app::screens::play::{Issued, Playing};
use crate::app::ui::{Gui, Notices, widgets};
use crate::app::units::{Autopilot, Extra, Routine};
use crate::crowd::{Crowd, TICK_SECONDS, UnitSpec};
use crate::game::{Ground, WalkUnit};
use crate::grid::{Size, Tile};
use crate::level::{CrowdMap, Level, UnitKind};
use crate::replay::{PlayCommand, Recruit};

const MOST_UNITS: usize = 10_000;
const ROUTINES: [(Routine, &str); 5] = [
    (Routine::Wander, "Wander"),
    (Routine::SwapSides, "Swap sides"),
    (Routine::FollowCursor, "Follow the cursor"),
    (Routine::Gather, "Gather in the middle"),
    (Routine::Obey, "Wait for orders"),
];

pub(crate) fn panel(
    mut gui: Gui,
    playing: If<Res<Playing>>,
    (mut ground, extras): (ResMut<Ground>, Query<&WalkUnit, With<Extra>>),
    (mut sandbox, mut autopilot): (ResMut<Sandbox>, ResMut<Autopilot>),
    (mut commands, mut notices): (Commands, ResMut<Notices>),
) {
    if !sandbox.is_open {
        return;
    }
    gui.column((Panel::left("sandbox"), 250.0), (Panel::top("sandbox above"), 0.3), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.heading("Sandbox");
            scenes(ui, &mut commands);
            ui.separator();
            routines(ui, &mut autopilot);
            ui.separator();
            let (spawns, clears) = spawning(ui, &mut sandbox, &playing.game.level);
            if spawns {
                let kind = playing.game.level.kind(&sandbox.kind).unwrap_or_default();
                let recruits = recruit(
                    (&sandbox, spec_of(&kind, &playing.game.map)),
                    &mut autopilot,
                    ground.crowd_mut(),
                    extras.count(),
                    &mut notices,
                );
                commands.write_message(Issued(PlayCommand::Spawn(recruits)));
            } else if clears {
                commands.write_message(Issued(PlayCommand::Remove(
                    extras.iter().map(|unit| **unit).collect(),
                )));
            }
            ui.separator();
            readings(ui, &mut sandbox, ground.crowd());
        });
    });
}

fn scenes(ui: &mut Ui, commands: &mut Commands) {
    widgets::caption(ui, "Scenes");
    widgets::in_columns(ui, &Scene::ALL, |ui, scene| {
        let (name, story) = scene.billing();
        if ui.button(name).on_hover_text(story).clicked() {
            scene.set_up(commands);
        }
    });
}

fn routines(ui: &mut Ui, autopilot: &mut Autopilot) {
    widgets::caption(ui, "The crowd should");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (routine, name) in ROUTINES {
            if ui.radio(autopilot.routine == routine, name).clicked() {
                *autopilot = Autopilot::new(routine);
            }
        }
    });
}

/// Tells whether to spawn more, and whether to remove all.
fn spawning(ui: &mut Ui, sandbox: &mut Sandbox, level: &Level) -> (bool, bool) {
    widgets::caption(ui, "More units");
    ui.spacing_mut().slider_width = 140.0;
    ui.add(Slider::new(&mut sandbox.count, 1..=MOST_UNITS).logarithmic(true));
    if level.kind(&sandbox.kind).is_err() {
        sandbox.kind = Sandbox::default().kind;
    }
    ui.horizontal(|ui| {
        ComboBox::from_id_salt("kind").truncate().selected_text(&sandbox.kind).show_ui(ui, |ui| {
            for UnitKind { name, .. } in level.all_kinds() {
                ui.selectable_value(&mut sandbox.kind, name.clone(), name);
            }
        });
        ui.checkbox(&mut sandbox.is_mixed, "Mixed").on_hover_text("Of mixed sizes and speeds");
    });
    ui.horizontal(|ui| {
        (ui.add(widgets::primary_button("Spawn")).clicked(), ui.button("Remove all").clicked())
    })
    .inner
}

/// A unit of `kind`, in the map's cells.
fn spec_of(kind: &UnitKind, map: &CrowdMap) -> UnitSpec {
    let player = map.player(Tile::default());
    let side = player.size.side() + (kind.size.side() - 1) * map.scale;
    UnitSpec {
        size: u8::try_from(side).ok().and_then(Size::new).unwrap_or(Size::MAX),
        speed: kind.speed.map_or(player.speed, |speed| speed as f32 * map.scale as f32),
        costs: kind.costs,
        passes_through: kind.passes_through,
        ..player
    }
}

fn recruit(
    (sandbox, like): (&Sandbox, UnitSpec),
    autopilot: &mut Autopilot,
    crowd: &mut Crowd,
    present: usize,
    notices: &mut Notices,
) -> Vec<Recruit> {
    let allowed = sandbox.count.min(MOST_UNITS.saturating_sub(present));
    let recruits = autopilot.recruit(crowd, allowed, like, sandbox.is_mixed);
    if recruits.len() < allowed {
        notices.say(format!(
            "Half of their ground stays free, which left room for {}.",
            recruits.len()
        ));
    } else if allowed < sandbox.count {
        notices.say("The sandbox stops at 10,000 units.");
    }
    recruits
}

fn readings(ui: &mut Ui, sandbox: &mut Sandbox, crowd: &Crowd) {
    let times = &sandbox.tick_times;
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    let worst = times.iter().max().copied().unwrap_or_default();
    let milliseconds = |time: Duration| {
        let colour = if time.as_secs_f32() < TICK_SECONDS { palette::TEXT } else { palette::BAD };
        RichText::new(format!("{:.2} ms", time.as_secs_f32() * 1000.0)).color(colour)
    };
    let rows = [
        ("Units", RichText::new(crowd.units().count().to_string())),
        ("Mean tick", milliseconds(mean)),
        ("Slowest tick", milliseconds(worst)),
    ];
    let table =
        egui::Grid::new("readings").min_col_width(100.0).min_row_height(16.0).show(ui, |ui| {
            for (name, value) in rows {
                ui.weak(name);
                ui.label(value);
                ui.end_row();
            }
        });
    table
        .response
        .on_hover_text("Over the last two seconds, path searches included. A tick may take 33 ms.");
    ui.horizontal(|ui| {
        ui.checkbox(&mut sandbox.shows_flow, "Flow");
        ui.checkbox(&mut sandbox.shows_yielding, "Who yields");
    });
}
