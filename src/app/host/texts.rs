//! Reads the screen, so that a test can find a button by its label, also from outside a page.

use bevy_egui::{
    EguiFullOutput,
    egui::{Rect, Shape},
};

/// The texts that egui has drawn in this frame, the topmost last, each with its place.
pub(crate) fn of(output: &EguiFullOutput) -> impl Iterator<Item = (&str, Rect)> {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    shapes.filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect())),
        _ => None,
    })
}
