//! The room that a fighter's picture takes: for clicks, for its bar, and for what it hides.

use bevy::prelude::*;

use crate::moba::{Fighter, Kind, Rank};

/// How many times its usual size a fighter's picture is drawn.
pub(super) fn scale(fighter: &Fighter) -> f32 {
    match fighter.kind {
        Kind::Hero(_) => 1.32,
        Kind::Minion(Rank::Guard | Rank::Archer) => 0.92,
        Kind::Minion(Rank::Champion) => 1.2,
        Kind::Minion(Rank::Giant) => 1.9,
        Kind::Tower => fighter.radius().max(0.5) / 1.1,
        Kind::Core => fighter.radius().max(0.5) / 1.6,
    }
}

/// The points that its picture covers.
pub(super) fn of(fighter: &Fighter) -> Rect {
    let usual = match fighter.kind {
        Kind::Hero(_) | Kind::Minion(_) => Rect::new(-0.42, -0.92, 0.42, 0.36),
        Kind::Tower => Rect::new(-1.0, -2.7, 1.0, 0.9),
        Kind::Core => Rect::new(-1.7, -2.6, 1.7, 1.2),
    };
    let place = |corner: Vec2| fighter.position + corner * scale(fighter);
    Rect::from_corners(place(usual.min), place(usual.max))
}

/// Whether a larger picture stands in front of the middle of a smaller one.
pub(super) fn hides(front: &Fighter, back: &Fighter) -> bool {
    let (cover, covered) = (of(front), of(back));
    back.position.y < front.position.y
        && covered.width() < cover.width()
        && cover.contains(covered.center())
}
