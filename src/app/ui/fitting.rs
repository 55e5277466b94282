//! Panels that find another place, or another size, on a phone.

use bevy_egui::egui::{Panel, Ui};

use super::{Gui, widgets};

/// In less width than this, there is no room for a panel beside the map.
const NARROW: f32 = 640.0;

impl Gui<'_> {
    pub(crate) fn is_narrow(&self) -> bool {
        self.context().viewport_rect().width() < NARROW
    }

    /// A panel `beside` the map or, in a narrow window, one that takes a `share` of its height.
    pub(crate) fn column<R>(
        &mut self,
        (beside, width): (Panel, f32),
        (across, share): (Panel, f32),
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let height = (self.context().viewport_rect().height() * share).round();
        let (panel, size) = if self.is_narrow() { (across, height) } else { (beside, width) };
        self.panel(widgets::fixed(panel, size), contents)
    }

    /// A panel along the top or the bottom, as high as its contents, which may wrap.
    pub(crate) fn bar<R>(&mut self, panel: Panel, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.panel(widgets::fixed(panel, 0.0).size_range(0.0..=f32::INFINITY), contents)
    }
}
