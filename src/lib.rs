//! Exact paths on a tile grid, crowds that walk them, and a game built on both.
//!
//! Each module uses only those listed before it: [`grid`], [`search`], [`crowd`], [`level`] and,
//! with the `plugin` feature, `game`.

pub mod crowd;
#[cfg(feature = "plugin")]
pub mod game;
pub mod grid;
pub mod level;
pub mod search;

mod analysis;
#[cfg(feature = "game")]
mod app;
#[cfg(not(feature = "game"))]
#[expect(dead_code, reason = "there is no window to start")]
mod app {
    mod start;
    pub(crate) use start::Start;
}
mod cli;
mod editing;
mod explain;
mod files;
mod footage;
mod moba;
mod picture;
mod replay;
mod world;

#[doc(hidden)]
pub use cli::main;

#[cfg(all(doctest, feature = "game"))]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
