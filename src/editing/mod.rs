//! Editing a level, with no window in sight.
//!
//! A [`Pen`] turns a gesture into an [`Edit`]. A [`Draft`] applies it, and keeps its opposite for
//! undo. A [`Document`] is a draft with a file.

#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports, reason = "the window's part"))]

mod document;
mod draft;
mod edit;
mod pen;
mod resize;
pub(crate) mod shapes;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use document::{Document, Saving};
pub(crate) use draft::{Draft, Version};
pub(crate) use edit::{Edit, Touched};
pub(crate) use pen::{Intent, Pen, Tool};
pub(crate) use resize::{Resize, Side};
