//! Editing a level, with no window in sight.
//!
//! A [`Pen`] turns a gesture into an [`Edit`]. A [`Draft`] applies it, and keeps its opposite for
//! undo. A [`Document`] is a draft with a file.

mod document;
mod draft;
mod edit;
mod pen;
mod resize;
mod shapes;
#[cfg(test)]
mod tests;

pub(in crate::game) use document::Document;
pub(super) use document::Saving;
pub(super) use draft::Draft;
pub(super) use edit::{Edit, Touched};
pub(super) use pen::{Intent, Pen, Tool};
pub(super) use resize::{Resize, Side};
