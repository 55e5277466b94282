//! Shows a search at work: step by step, in words and in pictures.
//!
//! A [`Trial`] runs one of the real searches and records it. A [`Moment`] is that search after any
//! number of steps: `words` says what has just happened, and [`draw`] paints it with any pen. A
//! [`Study`] is a level to tinker with and its trials, and a [`lesson`] sets one up for each page.

#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports, reason = "the window's part"))]

mod detour;
pub(crate) mod draw;
pub(crate) mod lesson;
mod method;
mod moment;
mod recording;
mod study;
#[cfg(test)]
mod tests;
mod trial;
mod words;

pub(crate) use method::{Algorithm, Method};
pub(crate) use moment::{Detail, Moment};
pub(crate) use study::Study;
pub(crate) use trial::Trial;
