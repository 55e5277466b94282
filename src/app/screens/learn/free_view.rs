//! The panel of the search view, where everything may be changed.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Checkbox, RichText, Ui};

use super::controls;
use crate::app::Start;
use crate::app::host::Host;
use crate::app::screen::Go;
use crate::app::search_view::{Mode, SearchView, letter, spread::Spread};
use crate::app::ui::{Notices, widgets};
use crate::explain::{Algorithm, Method};
use crate::grid::Terrain;
use crate::level::Level;

const BRUSHES: [(Terrain, &str); 5] = [
    (Terrain::Wall, "Wall"),
    (Terrain::Water, "Water"),
    (Terrain::GRASS, "Grass"),
    (Terrain::MUD, "Mud"),
    (Terrain::GROUND, "Ground"),
];
/// Levels grown from a seed, to offer after the built-in ones.
const RECIPES: [&str; 4] = ["rooms:1", "caves:1:256x256", "maze:1:256x256", "caves:1:1024x1024"];

pub(super) fn show(ui: &mut Ui, search: &mut SearchView, wishes: &mut MessageWriter<Go>) {
    let Mode::Free { level_name, brush, .. } = &mut search.mode else { return };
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
    let side = comparison(ui, search);
    controls::method(ui, search, side);
    controls::smoothing(ui, search);
    controls::detours(ui, search);
    wishes.write_batch(chosen.map(|level| Go(Start::Learn(Some(level)))));
}

pub(super) fn share_button(ui: &mut Ui, search: &SearchView, host: &Host, notices: &mut Notices) {
    if let (Mode::Free { level_name, .. }, Some(_)) = (&search.mode, host.page())
        && ui
            .button("Share")
            .on_hover_text("A link to this map, with its start and goals")
            .clicked()
    {
        host.share(Start::Learn(Some(search.study.to_level(level_name))), notices);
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

/// Gives the side that the controls are for.
fn comparison(ui: &mut Ui, search: &mut SearchView) -> usize {
    let SearchView { study, mode: Mode::Free { side, .. }, .. } = search else { return 0 };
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
            ui.selectable_value(side, choice, format!("Set {}", letter(choice)));
        }
    });
    *side
}
