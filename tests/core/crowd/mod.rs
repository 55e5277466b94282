//! Tests of the crowd.

mod adapter;
mod control;
mod edits;
mod golden;
mod groups;
mod multitude;
mod passing;
mod properties;
mod random;
mod referee;
mod scene;
mod sim;
mod traffic;
mod walking;
