//! Pieces that panels are made of.

use bevy_egui::egui::{
    self, Button, Color32, ComboBox, Frame, Margin, Painter, Panel, Rect, Response, RichText,
    Stroke, TextureId, Ui, pos2,
};

use crate::{
    game::palette,
    grid::{Corners, Terrain},
};

/// Gives a panel the usual margins and a fixed width or height.
pub(in crate::game) fn fixed(panel: Panel, size: f32) -> Panel {
    let frame = Frame::new().fill(palette::PANEL).inner_margin(Margin::symmetric(14, 10));
    panel.frame(frame).resizable(false).exact_size(size)
}

/// A box that floats over the world.
pub(in crate::game) fn card() -> Frame {
    let frame = Frame::new().fill(palette::PANEL).stroke(Stroke::new(1.0, palette::EDGE));
    frame.corner_radius(8).inner_margin(Margin::symmetric(14, 8))
}

/// A question that holds up everything else. Gives `None` when it is waved away, as by Esc.
pub(in crate::game) fn dialog<R>(
    context: &egui::Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let shown =
        egui::Modal::new(egui::Id::new(title)).frame(card().inner_margin(20)).show(context, |ui| {
            ui.set_width(width);
            ui.heading(title);
            ui.add_space(4.0);
            contents(ui)
        });
    (!shown.should_close()).then_some(shown.inner)
}

/// A few words over the world, if `fits` accepts the place that they would take.
pub(in crate::game) fn tag(
    painter: &Painter,
    at: egui::Pos2,
    anchor: egui::Align2,
    text: &str,
    fits: impl FnOnce(Rect) -> bool,
) {
    let words =
        painter.layout_no_wrap(text.into(), egui::FontId::proportional(13.0), palette::TEXT);
    let place = anchor.anchor_size(at, words.size() + egui::vec2(10.0, 2.0));
    if fits(place) {
        painter.rect_filled(place, 4, palette::NIGHT.gamma_multiply(0.85));
        painter.galley(place.center() - words.size() / 2.0, words, palette::TEXT);
    }
}

/// The button that the player most likely wants.
pub(in crate::game) fn primary_button(text: impl Into<RichText>) -> Button<'static> {
    Button::new(text.into().color(Color32::BLACK)).fill(palette::GOLD)
}

/// The heading of a part of a panel.
pub(in crate::game) fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(
        RichText::new(text.to_uppercase())
            .size(12.0)
            .extra_letter_spacing(1.2)
            .color(palette::GOLD),
    )
}

/// A key's name, drawn like a key.
pub(in crate::game) fn keycap(ui: &mut Ui, name: &str) -> Response {
    let cap = card().fill(palette::RAISED).corner_radius(5).inner_margin(Margin::symmetric(7, 2));
    cap.show(ui, |ui| ui.add(egui::Label::new(RichText::new(name).small()).extend())).response
}

/// A list of the corner rules. Tells whether another was chosen.
pub(in crate::game) fn corner_rule(ui: &mut Ui, corners: &mut Corners) -> bool {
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

pub(in crate::game) fn corner_rule_name(corners: Corners) -> &'static str {
    match corners {
        Corners::Never => "Never cut corners",
        Corners::OneWall => "Cut past one wall",
        Corners::Always => "Always cut corners",
        Corners::NoDiagonals => "No diagonal steps",
    }
}

/// Such as "grass, cost 2".
pub(in crate::game) fn terrain_name(terrain: Terrain) -> String {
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
pub(in crate::game) fn picture(painter: &Painter, texture: TextureId, place: Rect) {
    painter.image(
        texture,
        place,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}

/// The largest size within `room` whose width over its height is `aspect`.
pub(in crate::game) fn fitted(aspect: f32, room: egui::Vec2) -> egui::Vec2 {
    egui::vec2(aspect, 1.0) * (room.x / aspect).min(room.y)
}
