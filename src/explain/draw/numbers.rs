//! What a tile says from near: F, G, H and the way to its parent.

use glam::Vec2;

use super::{Drawing, Pen, warmth, way_to_parent};
use crate::{explain::Detail, picture::Colour, search::Node};

/// The width of a letter over its height.
const LETTER: f32 = 0.52;

impl Drawing<'_> {
    pub(super) fn numbers(&self, pen: &mut impl Pen) {
        let path = self.seen_of(self.path_on_show());
        for node in self.nodes_in_sight() {
            let is_hot = self.prefers_heat && node.closed && warmth(self.moment, node) > 0.65;
            let is_dark = self.is_end(node.tile) || is_hot && !path.contains(&node.tile);
            let ink = if is_dark { Colour::WHITE } else { Colour::INK };
            self.sum(pen, node, ink);
            if let Some(way) = way_to_parent(node).filter(|_| self.detail == Detail::Everything) {
                // At the tile's edge, clear of the numbers.
                let tip = node.tile.centre() + way / way.abs().max_element() * 0.5;
                pen.arrow(tip - way * 0.19, tip, 0.13, Colour::INK);
            }
        }
        let goals = self.moment.trial.goals().iter();
        for goal in goals.filter(|&&goal| self.moment.node(goal).is_none()) {
            pen.text(goal.centre(), 0.26, Colour::WHITE, "goal");
        }
    }

    /// F above G and H, or G alone where that is all there is to know.
    fn sum(&self, pen: &mut impl Pen, Node { tile, g, h, f, .. }: Node, ink: Colour) {
        let (legible, in_a_line) = (pen.pixels(11.0), format!("G{g} H{h}"));
        let fitting = |text: &str, room: f32| room / (text.len() as f32 * LETTER);
        let mut write = |text: &str, below: f32, height: f32, room: f32| {
            pen.text(tile.centre() + Vec2::Y * below, height.min(fitting(text, room)), ink, text);
        };
        if self.detail == Detail::Path || !self.moment.trial.method().is_guided() {
            write(&g.to_string(), 0.0, 0.36, 0.58);
        } else if self.moment.trial.goals().contains(&tile) {
            // A diamond has room for one short word below.
            write(&f.to_string(), -0.1, 0.32, 0.58);
            write(&format!("G{g}"), 0.17, 0.2, 0.5);
        } else if fitting(&in_a_line, 0.76) >= legible {
            write(&f.to_string(), -0.12, 0.34, 0.58);
            write(&in_a_line, 0.18, 0.2, 0.76);
        } else {
            write(&f.to_string(), -0.2, 0.3, 0.58);
            write(&format!("G{g}"), 0.04, 0.22, 0.6);
            write(&format!("H{h}"), 0.23, 0.22, 0.6);
        }
    }
}
