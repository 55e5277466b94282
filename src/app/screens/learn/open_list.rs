//! The open list, in order, beside the map.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Panel, ScrollArea, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use crate::app::input::Pointer;
use crate::app::render::{View, palette};
use crate::app::search_view::{Mode, SearchView};
use crate::app::ui::{Gui, widgets};
use crate::explain::{Algorithm, Detail};
use crate::search::Node;

const WIDTH: f32 = 220.0;
/// How high its rows may be within the other panel.
pub(super) const TUCKED_HEIGHT: f32 = 160.0;
/// The least room for the map and the list side by side.
const LEAST_ROOM: f32 = 640.0;
const ROW_HEIGHT: f32 = 20.0;
/// Where the columns of F, G and H end, as shares of the width.
const COLUMN_ENDS: [f32; 3] = [0.55, 0.77, 0.99];

#[derive(SystemParam)]
pub(super) struct OpenList<'w, 's> {
    view: Res<'w, View>,
    pointer: Res<'w, Pointer>,
    sorted: Local<'s, Sorted>,
}

/// The list, and the search and the steps that it is for.
#[derive(Default)]
pub(super) struct Sorted {
    made_for: (u64, usize, usize),
    nodes: Vec<Node>,
}

pub(super) fn is_wanted(search: &SearchView) -> bool {
    search.shows_steps() && search.spread.sides() == 1 && !matches!(search.mode, Mode::Contents)
}

/// Whether it can have a panel of its own. If not, it goes at the foot of the other.
pub(super) fn has_room(gui: &Gui) -> bool {
    gui.context().viewport_rect().width() - super::PANEL_WIDTH >= LEAST_ROOM
}

pub(super) fn panel(mut gui: Gui, search: Res<SearchView>, mut list: OpenList) {
    if is_wanted(&search) && has_room(&gui) {
        let panel = widgets::fixed(Panel::right("open list"), WIDTH);
        gui.panel(panel, |ui| list.show(ui, &search, f32::INFINITY));
    }
}

impl OpenList<'_, '_> {
    /// Its rows scroll past `height`.
    pub(super) fn show(&mut self, ui: &mut Ui, search: &SearchView, height: f32) {
        let (moment, method) = (search.study.moment(), search.study.trial().method());
        let made_for = (search.study.edition(), moment.step, search.study.steps());
        if self.sorted.made_for != made_for {
            *self.sorted = Sorted { made_for, nodes: moment.open_list() };
        }
        let columns: &[_] = match search.detail() {
            Detail::Path | Detail::Lists => &[],
            _ if method.is_guided() => &["F", "G", "H"],
            _ => &["G"],
        };
        widgets::caption(ui, "The open list");
        if method.algorithm == Algorithm::Fast {
            ui.weak("The fast search shows only what it closed.");
        } else if search.is_quiz() && !moment.is_last() {
            ui.weak("It is hidden while you choose: the answer is at its top.");
        } else {
            ui.weak(format!("{} open, {} closed", self.sorted.nodes.len(), moment.step));
            let is_lit = |node: &Node| Some(node.tile) == self.pointer.tile();
            let pointed_at = table(ui, &self.sorted.nodes, (columns, height), is_lit);
            pointed_at.inspect(|node| frame(ui, &self.view, node));
        }
    }
}

fn frame(ui: &Ui, view: &View, node: &Node) {
    let side = view.zoom().max(14.0);
    let place = egui::Rect::from_center_size(view.to_screen(node.tile.centre()), vec2(side, side));
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Middle, ui.id()));
    let stroke = Stroke::new(3.0, palette::BAD);
    painter.with_clip_rect(view.free()).rect_stroke(place, 4, stroke, StrokeKind::Middle);
}

/// Gives the node whose row is pointed at.
fn table(
    ui: &mut Ui,
    nodes: &[Node],
    (columns, height): (&[&str], f32),
    is_lit: impl Fn(&Node) -> bool,
) -> Option<Node> {
    if nodes.is_empty() {
        ui.label("It is empty.");
        return None;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    row(ui, "next first", columns.iter().map(ToString::to_string), palette::FAINT_TEXT);
    let rows = ScrollArea::vertical().max_height(height).show_rows(
        ui,
        ROW_HEIGHT,
        nodes.len(),
        |ui, rows| {
            let mut is_pointed_at = |index: &usize| {
                let node = nodes[*index];
                let ink = if *index == 0 { palette::GOLD } else { palette::TEXT };
                let numbers = [node.f, node.g, node.h].map(|cost| cost.to_string());
                let response =
                    row(ui, &node.tile.to_string(), numbers.into_iter().take(columns.len()), ink);
                if response.hovered() || is_lit(&node) {
                    ui.painter().rect_filled(response.rect, 3, Color32::from_white_alpha(24));
                }
                response.hovered()
            };
            rows.fold(None, |found, index| Some(index).filter(&mut is_pointed_at).or(found))
        },
    );
    rows.inner.map(|index| nodes[index])
}

fn row(
    ui: &mut Ui,
    name: &str,
    cells: impl Iterator<Item = String>,
    ink: Color32,
) -> egui::Response {
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let font =
        |text: &str, fitting| FontId::proportional(if text.len() > fitting { 12.0 } else { 14.0 });
    ui.painter().text(place.left_center(), Align2::LEFT_CENTER, name, font(name, 7), ink);
    for (cell, end) in cells.zip(COLUMN_ENDS) {
        let end = pos2(place.left() + place.width() * end, place.center().y);
        ui.painter().text(end, Align2::RIGHT_CENTER, &cell, font(&cell, 4), ink);
    }
    response
}
