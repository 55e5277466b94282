//! Pieces that panels are made of.

use bevy_egui::egui::{
    self, Align2, Button, Color32, ComboBox, FontId, Frame, Margin, Painter, Panel, Pos2, Rect,
    Response, RichText, Stroke, TextureId, Ui, pos2,
};

use crate::app::render::palette;
use crate::grid::{Corners, Terrain};

/// Gives a panel the usual margins and a fixed width or height.
pub(crate) fn fixed(panel: Panel, size: f32) -> Panel {
    let frame = Frame::new().fill(palette::PANEL).inner_margin(Margin::symmetric(14, 10));
    panel.frame(frame).resizable(false).exact_size(size)
}

/// A box that floats over the world.
pub(crate) fn card() -> Frame {
    let frame = Frame::new().fill(palette::PANEL).stroke(Stroke::new(1.0, palette::EDGE));
    frame.corner_radius(8).inner_margin(Margin::symmetric(14, 8))
}

/// A card that holds up everything else, and scrolls if the window is low. Gives `None` when it is
/// waved away, as by Esc.
pub(crate) fn modal<R>(
    context: &egui::Context,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let modal = egui::Modal::new(egui::Id::new(name)).frame(card().inner_margin(20));
    let height = context.viewport_rect().height() - 60.0;
    let shown = modal.backdrop_color(Color32::from_black_alpha(80)).show(context, |ui| {
        ui.set_width(width.min(context.viewport_rect().width() - 56.0));
        egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, contents)
            .inner
    });
    (!shown.should_close()).then_some(shown.inner)
}

/// A [`modal`] with a title.
pub(crate) fn dialog<R>(
    context: &egui::Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    modal(context, title, width, |ui| {
        ui.heading(title);
        ui.add_space(4.0);
        contents(ui)
    })
}

/// A few words over the world, if `fits` accepts the place that they would take.
pub(crate) fn tag(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    fits: impl FnOnce(Rect) -> bool,
) {
    let words = painter.layout_no_wrap(text.into(), FontId::proportional(13.0), palette::TEXT);
    let place = anchor.anchor_size(at, words.size() + egui::vec2(10.0, 2.0));
    if fits(place) {
        painter.rect_filled(place, 4, palette::NIGHT.gamma_multiply(0.85));
        painter.galley(place.center() - words.size() / 2.0, words, palette::TEXT);
    }
}

/// The button that the player most likely wants.
pub(crate) fn primary_button(text: impl Into<RichText>) -> Button<'static> {
    Button::new(text.into().color(Color32::BLACK)).fill(palette::GOLD)
}

/// The heading of a part of a panel.
pub(crate) fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(
        RichText::new(text.to_uppercase())
            .size(12.0)
            .extra_letter_spacing(1.2)
            .color(palette::GOLD),
    )
}

/// A key's name, drawn like a key.
pub(crate) fn keycap(ui: &mut Ui, name: &str) -> Response {
    let cap = card().fill(palette::RAISED).corner_radius(5).inner_margin(Margin::symmetric(7, 2));
    cap.show(ui, |ui| ui.add(egui::Label::new(RichText::new(name).small()).extend())).response
}

/// A list of the corner rules. Tells whether another was chosen.
pub(crate) fn corner_rule(ui: &mut Ui, corners: &mut Corners) -> bool {
    let before = *corners;
    ComboBox::from_id_salt("corner rule")
        .width(170.0)
        .selected_text(corner_rule_name(before))
        .show_ui(ui, |ui| {
            for rule in Corners::ALL {
                ui.selectable_value(corners, rule, corner_rule_name(rule));
            }
        });
    *corners != before
}

pub(crate) fn corner_rule_name(corners: Corners) -> &'static str {
    match corners {
        Corners::Never => "Never cut corners",
        Corners::OneWall => "Cut past one wall",
        Corners::Always => "Always cut corners",
        Corners::NoDiagonals => "No diagonal steps",
    }
}

/// Such as "grass, cost 2".
pub(crate) fn terrain_name(terrain: Terrain) -> String {
    match terrain {
        Terrain::Wall => "wall".into(),
        Terrain::Water => "water".into(),
        Terrain::GROUND => "ground, cost 1".into(),
        Terrain::GRASS => "grass, cost 2".into(),
        Terrain::MUD => "mud, cost 4".into(),
        Terrain::Open(cost) => format!("rough ground, cost {cost}"),
    }
}

/// Paints the whole of a texture.
pub(crate) fn picture(painter: &Painter, texture: TextureId, place: Rect) {
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture, place, whole, Color32::WHITE);
}

/// The largest size within `room` whose width over its height is `aspect`.
pub(crate) fn fitted(aspect: f32, room: egui::Vec2) -> egui::Vec2 {
    egui::vec2(aspect, 1.0) * (room.x / aspect).min(room.y)
}

/// How many columns of keys with their meanings there is room for.
pub(crate) fn columns_that_fit(ui: &Ui, most: usize) -> usize {
    ((ui.available_width() / 300.0) as usize).clamp(1, most)
}

/// Two or more to a row, all of one width.
pub(crate) fn in_columns<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let count = ((ui.available_width() / 115.0) as usize).max(2).min(items.len());
    for row in items.chunks(count) {
        ui.columns(count, |columns| {
            for (ui, item) in columns.iter_mut().zip(row) {
                ui.vertical_centered_justified(|ui| show(ui, item));
            }
        });
    }
}

/// A dialog's row of buttons, of which the first stands out. Tells which was clicked.
pub(crate) fn choices<'a>(ui: &mut Ui, names: &[&'a str]) -> Option<&'a str> {
    ui.add_space(8.0);
    let button = |name: &str| {
        if name == names[0] { primary_button(name) } else { Button::new(name.to_owned()) }
    };
    ui.horizontal(|ui| {
        names
            .iter()
            .fold(None, |chosen, &name| ui.add(button(name)).clicked().then_some(name).or(chosen))
    })
    .inner
}

/// Plain text, centred on a place.
pub(crate) fn write(
    painter: &Painter,
    centre: Pos2,
    size: f32,
    colour: Color32,
    text: impl ToString,
) {
    painter.text(centre, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
}

/// Text with a dark edge, which can be read on any ground.
pub(crate) fn lettering(painter: &Painter, centre: Pos2, size: f32, colour: Color32, text: &str) {
    let edge = palette::NIGHT.gamma_multiply(f32::from(colour.a()) / 255.0);
    let rim = [[-1.0, -1.0], [1.5, -1.0], [-1.0, 1.5], [1.5, 1.5]].map(|offset| (offset, edge));
    for (offset, colour) in rim.into_iter().chain([([0.0, 0.0], colour), ([0.5, 0.0], colour)]) {
        write(painter, centre + offset.into(), size, colour, text);
    }
}

/// A card over the world, with `pivot` at `place`, that the pointer sees through. Gives its height.
pub(crate) fn popup(
    context: &egui::Context,
    name: impl std::hash::Hash + std::fmt::Debug,
    (pivot, place): (Align2, Pos2),
    edge: Color32,
    contents: impl FnOnce(&mut Ui),
) -> f32 {
    let area =
        egui::Area::new(egui::Id::new(name)).order(egui::Order::Foreground).interactable(false);
    let shown = area.pivot(pivot).fixed_pos(place).show(context, |ui| {
        let window = context.viewport_rect().width();
        ui.set_max_width((window * 0.55).clamp(400.0, 700.0).min(window - 18.0));
        card().stroke(Stroke::new(1.5, edge)).show(ui, contents)
    });
    shown.response.rect.height()
}
