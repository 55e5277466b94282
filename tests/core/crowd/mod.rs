//! Tests of the crowd.

mod adapter;
mod golden;
mod groups;
mod passing;
mod properties;
mod random;
mod referee;
mod scene;
mod sim;
mod walking;
