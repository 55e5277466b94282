//! Where things are: the places that a level's markers name, the lanes, and lines on the grid.

mod battlefield;
mod flip;
pub(crate) mod geometry;
mod lane;

pub(super) use battlefield::FOOTING;
pub(crate) use battlefield::{Battlefield, with_sides_swapped};
pub(crate) use lane::Lane;
