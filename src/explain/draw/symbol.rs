//! The shapes that tiles wear. Each can be told from the others without its colour.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::Pen;
use crate::picture::Colour;

pub(super) const OPEN: Colour = Colour::hex(0xf4fdff);
const OPEN_EDGE: Colour = Colour::hex(0x0d7f99);
const CLOSED: Colour = Colour::hex(0xb9a3ea);
const START: Colour = Colour::hex(0x14833f);
const GOAL: Colour = Colour::hex(0xcf2f2b);
pub(super) const BETTER: Colour = Colour::hex(0x1fc25c);
pub(super) const PATH: Colour = Colour::hex(0xffcf3f);

const CORNERS: [Vec2; 4] =
    [Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0), Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0)];

/// What a tile is to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// A green disc.
    Start,
    /// A red diamond.
    Goal,
    /// A pale card with round corners and an edge.
    Open,
    /// A violet square.
    Closed,
    /// A heavy frame.
    Current,
    /// A golden square with an edge.
    Path,
    /// A green frame, on a path that the search missed.
    Better,
    /// A dark dot with a pale rim.
    JumpPoint,
}

impl Symbol {
    pub(crate) fn draw(self, pen: &mut impl Pen, centre: Vec2) {
        let hair = pen.pixels(1.5).max(0.025);
        // The ends can be found from any distance.
        let radius = pen.pixels(7.0).max(0.45);
        match self {
            Self::Start => {
                pen.disc(centre, radius + hair, Colour::WHITE);
                pen.disc(centre, radius, START);
            }
            Self::Goal => {
                pen.polygon(&diamond(centre, radius * 1.25 + hair * 1.4), Colour::WHITE);
                pen.polygon(&diamond(centre, radius * 1.25), GOAL);
            }
            Self::Open => {
                let card = rounded(centre, 0.43, 0.24);
                pen.polygon(&card, OPEN.faded(0.8));
                pen.outline(&card, hair, OPEN_EDGE);
            }
            Self::Closed => pen.polygon(&square(centre, 0.45), CLOSED.faded(0.78)),
            Self::Path => {
                pen.polygon(&square(centre, 0.44), PATH);
                pen.outline(&square(centre, 0.44), hair, Colour::INK);
            }
            Self::Better => pen.outline(&square(centre, 0.46), hair * 2.6, BETTER),
            Self::Current => {
                pen.outline(&square(centre, radius.max(0.48)), hair * 2.2, Colour::INK);
            }
            Self::JumpPoint => {
                let radius = pen.pixels(2.0).max(0.15);
                pen.disc(centre, radius + hair, OPEN);
                pen.disc(centre, radius, Colour::INK);
            }
        }
    }
}

fn square(centre: Vec2, half_side: f32) -> [Vec2; 4] {
    CORNERS.map(|corner| centre + corner * half_side)
}

fn diamond(centre: Vec2, reach: f32) -> [Vec2; 4] {
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| centre + way * reach)
}

pub(super) fn rounded(centre: Vec2, half_side: f32, radius: f32) -> [Vec2; 20] {
    std::array::from_fn(|index| {
        let (corner, along) = (index / 5, (index % 5) as f32 / 4.0);
        let way = Vec2::from_angle((corner as f32 + along) * FRAC_PI_2);
        centre + CORNERS[corner] * (half_side - radius) + way * radius
    })
}
