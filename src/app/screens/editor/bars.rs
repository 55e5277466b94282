//! The buttons along the top of the editor, and the hints along its bottom.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Label, Layout, Panel, RichText, Ui, vec2};

use super::{Editor, Request, toolbox};
use crate::app::Start;
use crate::app::host::Host;
use crate::app::input::{Bindings, KeyList, PLAYTEST, Pointer};
use crate::app::levels::{findings::Findings, reload, scenery::Scenery};
use crate::app::render::{View, palette};
use crate::app::ui::{Gui, widgets};
use crate::editing::Document;
use crate::grid::Tile;
use crate::level::Level;

/// The ways in which a link can open a level.
const SHARES: [(&str, fn(Level) -> Start); 3] = [
    ("A link to play it", Start::Play),
    ("A link to search it", |level| Start::Learn(Some(level))),
    ("A link to a match on it", |level| Start::Match(Some(level))),
];

pub(super) fn top(
    mut gui: Gui,
    (editor, bindings, host): (Res<Editor>, Res<Bindings>, Res<Host>),
    mut requests: MessageWriter<Request>,
) {
    let is_narrow = gui.is_narrow();
    let playtest = |ui: &mut Ui| {
        let button = widgets::primary_button(format!("Playtest ({})", bindings.name_of(PLAYTEST)));
        let row = vec2(ui.available_size_before_wrap().x, ui.spacing().interact_size.y);
        let shown = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let is_clicked = ui.add(button).clicked();
            ui.add_space(8.0);
            title(ui, &editor.document);
            is_clicked.then_some(Request::Playtest)
        });
        shown.inner
    };
    gui.bar(Panel::top("editor bar"), |ui| {
        ui.horizontal_wrapped(|ui| {
            requests.write_batch(file_buttons(ui, &editor.document));
            requests.write_batch(host.page().and_then(|_| share_button(ui)));
            requests.write_batch((!is_narrow).then(|| playtest(ui)).flatten());
        });
        requests.write_batch(is_narrow.then(|| playtest(ui)).flatten());
    });
}

fn share_button(ui: &mut Ui) -> Option<Request> {
    let menu = ui.menu_button("Share", |ui| {
        let clicked = SHARES.iter().filter(|share| ui.button(share.0).clicked());
        clicked.fold(None, |_, share| Some(Request::Share(share.1)))
    });
    menu.inner.flatten()
}

fn file_buttons(ui: &mut Ui, document: &Document) -> Option<Request> {
    let mut request = None;
    let mut button = |ui: &mut Ui, name, keys, is_enabled, make: fn() -> Request| {
        if ui.add_enabled(is_enabled, Button::new(name)).on_hover_text(keys).clicked() {
            request = Some(make());
        }
    };
    button(ui, "Menu", "Esc", true, || Request::Leave(Start::Menu));
    ui.separator();
    button(ui, "New", "Ctrl + N", true, || Request::Leave(Start::Create(None)));
    button(ui, "Open", "Ctrl + O, or drop files or a folder on the window", true, || {
        Request::Browse
    });
    button(ui, "Save", "Ctrl + S", true, || Request::Save(None));
    button(ui, "Save as", "Ctrl + Shift + S", true, || Request::SaveAs);
    ui.separator();
    button(ui, "Undo", "Ctrl + Z", document.draft.can_undo(), || Request::Undo);
    button(ui, "Redo", "Ctrl + Y", document.draft.can_redo(), || Request::Redo);
    request
}

fn title(ui: &mut Ui, document: &Document) {
    if document.has_unsaved_work() {
        ui.weak("unsaved");
    }
    let title = RichText::new(document.title()).size(18.0).color(palette::GOLD);
    ui.add(Label::new(title).truncate());
}

pub(super) fn status(
    mut gui: Gui,
    (editor, pointer, view): (Res<Editor>, Res<Pointer>, Res<View>),
    (mut findings, mut scenery): (ResMut<Findings>, ResMut<Scenery>),
    mut keys: ResMut<KeyList>,
) {
    gui.panel(widgets::fixed(Panel::bottom("editor status"), 48.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            keys.is_open |= ui.button("Keys (F1)").clicked();
            findings.toggle(ui);
            scenery.toggle(ui);
            ui.add_space(8.0);
            if let Some(tile) = pointer.tile() {
                ui.add(Label::new(describe(editor.level(), tile)).truncate());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let hint = toolbox::entry(editor.pen.tool).hint;
                ui.add(Label::new(RichText::new(hint).weak()).truncate());
            });
        });
    });
    reload::show_fault(&gui, &view, &editor.document.watcher);
}

/// Such as "3,4: grass, cost 2 · blue/core".
fn describe(level: &Level, tile: Tile) -> String {
    let terrain = format!("{tile}: {}", widgets::terrain_name(level.bare_terrain(tile)));
    let markers = level.markers.iter().filter(|marker| marker.at == tile).map(ToString::to_string);
    let links = level.grid.links().iter().filter(|link| link.from == tile || link.to == tile);
    let links = links.map(|link| match (link.two_way, link.from == tile) {
        (false, false) => format!("link from {}, cost {}", link.from, link.cost),
        (true, false) => format!("link to {}, cost {}", link.from, link.cost),
        (_, true) => format!("link to {}, cost {}", link.to, link.cost),
    });
    [terrain].into_iter().chain(markers).chain(links).collect::<Vec<_>>().join(" · ")
}
