//! Exact paths on a tile grid, crowds that walk them without jamming, and a game built on both.
//!
//! Each module uses only those listed before it: [`grid`], [`search`], [`crowd`], [`level`] and,
//! with the default `game` feature, `game`.

pub mod crowd;
pub mod grid;
pub mod level;
pub mod search;

mod analysis;
mod cli;
mod explain;
mod files;
mod moba;
mod picture;
mod replay;

#[cfg(feature = "game")]
pub mod game;

#[doc(hidden)]
pub use cli::main;

#[cfg(all(doctest, feature = "game"))]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
