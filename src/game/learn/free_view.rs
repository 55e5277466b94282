//! The panel of the search view, where everything may be changed.

use bevy_egui::egui::{Checkbox, RichText, Ui};

use super::{Desk, Mode, bar, controls, spread::Spread};
use crate::{
    explain::{Algorithm, Method},
    game::gui::widgets,
    grid::Terrain,
    level::Level,
};

const BRUSHES: [(Terrain, &str); 5] = [
    (Terrain::Wall, "Wall"),
    (Terrain::Water, "Water"),
    (Terrain::GRASS, "Grass"),
    (Terrain::MUD, "Mud"),
    (Terrain::GROUND, "Ground"),
];
/// Levels grown from a seed, to offer after the built-in ones.
const RECIPES: [&str; 4] = ["rooms:1", "caves:1:256x256", "maze:1:256x256", "caves:1:1024x1024"];

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let Mode::Free { level_name, brush, .. } = &mut desk.mode else { return };
    widgets::caption(ui, "The map");
    let mut chosen = None;
    controls::labelled(ui, "Level", |ui| chosen = other_level(ui, level_name));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 8.0;
        BRUSHES
            .into_iter()
            .for_each(|(terrain, name)| _ = ui.selectable_value(brush, terrain, name));
    });
    let hint = "Drag to paint, or to move the start or a goal. Right-click adds or removes a goal.";
    ui.label(RichText::new(hint).small().weak());
    ui.separator();
    widgets::caption(ui, "The search");
    let side = comparison(ui, desk);
    controls::method(ui, desk, side);
    controls::smoothing(ui, desk);
    controls::detours(ui, desk);
    if let Some(level) = chosen {
        open(desk, &level);
    }
}

fn other_level(ui: &mut Ui, current: &str) -> Option<Level> {
    let list = controls::list("level", current).show_ui(ui, |ui| {
        let names = Level::built_in_names().chain(RECIPES);
        names.fold(None, |chosen, name| {
            ui.selectable_label(false, name).clicked().then_some(name).or(chosen)
        })
    });
    Level::open(list.inner.flatten()?).ok()
}

/// The searches keep their settings, but for the corner rule, which the level sets.
fn open(desk: &mut Desk, level: &Level) {
    let old = std::mem::replace(desk, Desk::free(level));
    for (side, trial) in old.study.trials().iter().enumerate() {
        desk.study.set_method(side, Method { corners: level.corners, ..trial.method() });
    }
    desk.study.shows_smoothed = old.study.shows_smoothed;
}

/// Gives the side that the controls are for.
fn comparison(ui: &mut Ui, desk: &mut Desk) -> usize {
    let Desk { study, mode: Mode::Free { side, .. }, .. } = desk else { return 0 };
    let mut compares = study.trials().len() > 1;
    ui.horizontal(|ui| {
        let has_room = Spread::shift_for(study.grid()).is_some();
        let toggle = ui.add_enabled(has_room, Checkbox::new(&mut compares, "Compare two"));
        if toggle.on_disabled_hover_text("This level is too large to show twice").changed() {
            let method = study.trial().method();
            let is_astar = method.algorithm == Algorithm::Astar;
            let algorithm = if is_astar { Algorithm::Dijkstra } else { Algorithm::Astar };
            if compares {
                study.set_method(1, Method { algorithm, ..method })
            } else {
                study.stop_comparing()
            }
            *side = usize::from(compares);
        }
        for choice in (0..2).filter(|_| compares) {
            ui.selectable_value(side, choice, format!("Set {}", bar::letter(choice)));
        }
    });
    *side
}
