//! Tests of the crowd.

mod groups;
mod passing;
mod properties;
mod random;
mod referee;
mod scene;
mod sim;
mod walking;
