//! Where things are: the places that a level's markers name, the lanes, and lines on the grid.

mod battlefield;
pub(crate) mod geometry;
mod lane;

pub(crate) use battlefield::Battlefield;
pub(super) use battlefield::FOOTING;
pub(crate) use lane::Lane;
