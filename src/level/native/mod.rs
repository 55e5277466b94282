//! Footwork's own TOML files: a whole level, or what a file beside an imported map adds to it.

mod entries;
mod lists;
mod read;
mod write;

pub(super) use read::{Document, read};

/// The newest version of the format.
const VERSION: i64 = 1;
