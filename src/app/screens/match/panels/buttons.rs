//! The buttons of the HUD and of the dialogs.

use bevy_egui::egui::{
    self, Align2, Area, Button, Color32, Context, FontId, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, vec2,
};

use crate::app::input::{Action, Bindings};
use crate::app::render::palette;
use crate::app::screens::r#match::{Prop, Props};
use crate::app::ui::widgets;

pub(super) const KEYCAP_HEIGHT: f32 = 15.0;
/// A row of buttons that is narrower than this holds only two.
const NARROW_ROW: f32 = 480.0;

/// A card of a fixed size that takes clicks. `contents` is given the room inside it.
pub(super) fn tray(
    context: &Context,
    name: &str,
    place: Rect,
    edge: Color32,
    contents: impl FnOnce(&mut Ui, Rect),
) {
    Area::new(egui::Id::new(name)).fixed_pos(place.min).fade_in(false).show(context, |ui| {
        let (place, _) = ui.allocate_exact_size(place.size(), Sense::hover());
        ui.painter().rect(place, 8, palette::PANEL, Stroke::new(1.0, edge), StrokeKind::Inside);
        contents(ui, place.shrink(8.0));
    });
}

/// A picture with the name of its key in a corner.
pub(super) struct IconButton {
    pub icon: Prop,
    pub action: Action,
    pub is_lit: bool,
    pub is_aimed: bool,
}

impl IconButton {
    /// The picture is the square at the left of `place`, all of which can be clicked.
    pub(super) fn show(self, ui: &Ui, place: Rect, props: &Props, bindings: &Bindings) -> Response {
        let (painter, square) = (ui.painter(), place.with_max_x(place.left() + place.height()));
        props.paint(painter, self.icon, square, shade(self.is_lit));
        let name = bindings.short_name_of(self.action);
        let text = painter.layout_no_wrap(name, FontId::monospace(11.0), palette::TEXT);
        let cap = Align2::LEFT_TOP.anchor_size(place.min, vec2(text.size().x + 6.0, KEYCAP_HEIGHT));
        painter.rect_filled(cap, 4, palette::NIGHT);
        painter.galley(cap.center() - text.size() / 2.0, text, palette::TEXT);

        let response = ui.interact(place, egui::Id::new(self.action.name), Sense::CLICK);
        if self.is_aimed || response.hovered() && self.is_lit {
            let colour = if self.is_aimed { palette::GOLD } else { palette::FAINT_TEXT };
            painter.rect_stroke(place, 6, Stroke::new(2.0, colour), StrokeKind::Outside);
        }
        response
    }
}

pub(super) fn shade(is_lit: bool) -> Color32 {
    if is_lit { Color32::WHITE } else { Color32::from_gray(70) }
}

pub(super) fn big_button(ui: &mut Ui, name: &str, is_first: bool) -> bool {
    let name = RichText::new(name).size(17.0);
    let button = if is_first { widgets::primary_button(name) } else { Button::new(name) };
    ui.add(button.min_size(vec2(0.0, 36.0))).clicked()
}

/// Buttons of one width, of which the first may stand out. Tells which was clicked.
pub(super) fn button_row<'a>(ui: &mut Ui, names: &[&'a str], leads: bool) -> Option<&'a str> {
    let mut clicked = None;
    ui.spacing_mut().button_padding.x = 2.0;
    for row in names.chunks(if ui.available_width() < NARROW_ROW { 2 } else { names.len() }) {
        ui.columns(row.len(), |columns| {
            for (column, &name) in columns.iter_mut().zip(row) {
                let is_first = leads && name == names[0];
                let button =
                    column.vertical_centered_justified(|ui| big_button(ui, name, is_first));
                clicked = clicked.or(button.inner.then_some(name));
            }
        });
    }
    clicked
}
