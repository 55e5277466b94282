//! Draws the board's links: both ends in one colour, and the way between them when pointed at.

use bevy::prelude::*;

use crate::app::input::Pointer;
use crate::app::render::{Board, Mark, Sketch, TeamColour, palette};

pub(super) fn draw(
    board: Res<Board>,
    pointer: Res<Pointer>,
    time: Res<Time<Real>>,
    mut sketch: ResMut<Sketch>,
) {
    let colours = [
        TeamColour::Violet.colour(),
        palette::GOLD,
        TeamColour::Green.colour(),
        TeamColour::Red.colour(),
        TeamColour::Blue.colour(),
    ];
    let size = sketch.pixels(10.0).max(1.0);
    let swirl = Vec2::from_angle(time.elapsed_secs_wrapped() * -2.0) * size;
    for (link, colour) in board.grid().links().iter().zip(colours.into_iter().cycle()) {
        let (from, to) = (link.from.centre(), link.to.centre());
        let colour = colour.lerp_to_gamma(palette::TEXT, 0.2);
        if pointer.tile().is_some_and(|tile| tile == link.from || tile == link.to) {
            sketch.dotted_line(from, to, 5.0, colour);
        }
        sketch.turned_mark(Mark::Portal, from, swirl, colour);
        if link.two_way {
            sketch.turned_mark(Mark::Portal, to, swirl, colour);
        } else {
            sketch.mark(Mark::Ring, to, size * 0.9, colour);
            sketch.turned_mark(Mark::Chevron, to, (to - from).normalize() * size * 0.5, colour);
        }
    }
}
