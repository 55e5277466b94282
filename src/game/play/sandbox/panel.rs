//! The sandbox's controls.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, RichText, ScrollArea, Slider, Ui};

use super::{Routine, Sandbox, Scene, Troupe, routine};
use crate::{
    crowd::TICK_SECONDS,
    game::{
        gui::{Gui, Notices, widgets},
        palette,
        play::{Game, Issued},
    },
    replay::{Command, Stage},
};

const MOST_UNITS: usize = 10_000;
const ROUTINES: [(Routine, &str); 5] = [
    (Routine::Wander, "Wander"),
    (Routine::SwapSides, "Swap sides"),
    (Routine::FollowCursor, "Follow the cursor"),
    (Routine::Gather, "Gather in the middle"),
    (Routine::Obey, "Wait for orders"),
];

pub(in crate::game::play) fn panel(
    mut gui: Gui,
    mut game: ResMut<Game>,
    mut sandbox: ResMut<Sandbox>,
    mut notices: ResMut<Notices>,
    mut issued: MessageWriter<Issued>,
) {
    if !sandbox.is_open {
        return;
    }
    gui.panel(widgets::fixed(Panel::left("sandbox"), 250.0), |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.heading("Sandbox");
            scenes(ui, &mut sandbox);
            ui.separator();
            routines(ui, &mut sandbox);
            ui.separator();
            issued
                .write_batch(spawning(ui, &mut sandbox, &mut game.stage, &mut notices).map(Issued));
            ui.separator();
            readings(ui, &mut sandbox, &game.stage);
        });
    });
}

fn scenes(ui: &mut Ui, sandbox: &mut Sandbox) {
    widgets::caption(ui, "Scenes");
    for pair in Scene::ALL.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &scene) in columns.iter_mut().zip(pair) {
                let (name, story) = scene.billing();
                if ui
                    .vertical_centered_justified(|ui| ui.button(name))
                    .inner
                    .on_hover_text(story)
                    .clicked()
                {
                    sandbox.scene = Some(scene);
                }
            }
        });
    }
}

fn routines(ui: &mut Ui, sandbox: &mut Sandbox) {
    widgets::caption(ui, "The crowd should");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (routine, name) in ROUTINES {
            if ui.radio(sandbox.troupe.routine == routine, name).clicked() {
                sandbox.troupe = Troupe::new(routine);
            }
        }
    });
}

fn spawning(
    ui: &mut Ui,
    sandbox: &mut Sandbox,
    stage: &mut Stage,
    notices: &mut Notices,
) -> Option<Command> {
    widgets::caption(ui, "More units");
    ui.spacing_mut().slider_width = 140.0;
    ui.add(Slider::new(&mut sandbox.count, 1..=MOST_UNITS).logarithmic(true));
    ui.checkbox(&mut sandbox.is_mixed, "Mixed sizes and speeds");
    let (spawn, clear) = ui
        .horizontal(|ui| (ui.add(widgets::primary_button("Spawn")), ui.button("Remove all")))
        .inner;
    if spawn.clicked() {
        let allowed = sandbox.count.min(MOST_UNITS.saturating_sub(routine::extras(stage).count()));
        let recruits = sandbox.troupe.recruit(&mut stage.crowd, allowed, sandbox.is_mixed);
        if recruits.len() < allowed {
            notices.say(format!("This level has room for only {} more.", recruits.len()));
        } else if allowed < sandbox.count {
            notices.say("The sandbox stops at 10,000 units.");
        }
        return Some(Command::Spawn(recruits));
    }
    clear.clicked().then(|| Command::Remove(routine::extras(stage).map(|unit| unit.id()).collect()))
}

fn readings(ui: &mut Ui, sandbox: &mut Sandbox, stage: &Stage) {
    let times = &sandbox.tick_times;
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    let worst = times.iter().max().copied().unwrap_or_default();
    let milliseconds = |time: Duration| {
        let colour = if time.as_secs_f32() < TICK_SECONDS { palette::TEXT } else { palette::BAD };
        RichText::new(format!("{:.2} ms", time.as_secs_f32() * 1000.0)).color(colour)
    };
    let rows = [
        ("Units", RichText::new(stage.crowd.units().count().to_string())),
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
    ui.checkbox(&mut sandbox.shows_yielding, "Show who yields to whom");
}
