//! Draws what only the editor shows: the map's edge, the ways of links, and the tool at the cursor.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::Editor;
use crate::app::input::Pointer;
use crate::app::render::{Mark, Sketch, TeamColour, palette, view};
use crate::app::ui::{Gui, widgets};
use crate::editing::Tool;
use crate::grid::{Link, Tile};

pub(super) fn draw(editor: Res<Editor>, pointer: Res<Pointer>, mut sketch: ResMut<Sketch>) {
    let grid = &editor.level().grid;
    sketch.outline(view::bounds(grid), 1.5, palette::EDGE);
    grid.links().iter().for_each(|link| way(&mut sketch, link));
    if let Some(tile) = pointer.tile() {
        let (min, max) = editor.pen.nib(tile);
        let nib = Rect::from_corners(min.centre() - 0.5, max.centre() + 0.5);
        sketch.outline(nib, 4.0, palette::NIGHT);
        sketch.outline(nib, 2.0, palette::TEXT);
    }
}

fn way(sketch: &mut Sketch, link: &Link) {
    let (from, to, colour) = (link.from.centre(), link.to.centre(), TeamColour::Violet.colour());
    sketch.dotted_line(from, to, 4.0, colour);
    if !link.two_way {
        let head = (to - from).normalize() * sketch.pixels(18.0);
        sketch.turned_mark(Mark::Chevron, from.midpoint(to), head, colour);
    }
}

/// Says beside the cursor how large the line or rectangle has become.
pub(super) fn measure(gui: Gui, editor: Res<Editor>, pointer: Res<Pointer>) {
    let is_shape = matches!(editor.pen.tool, Tool::Line | Tool::Rectangle);
    let (Some((from, to)), Some(cursor), true) = (editor.pen.reach(), pointer.screen(), is_shape)
    else {
        return;
    };
    let [from, to]: [Tile; 2] = [from, to].map(|tile| editor.level().grid.clamp(tile));
    let size = format!("{} × {}", from.x.abs_diff(to.x) + 1, from.y.abs_diff(to.y) + 1);
    widgets::tag(&gui.painter(), cursor + vec2(18.0, 18.0), Align2::LEFT_TOP, &size, |_| true);
}
