//! Tests of the crowd.

mod properties;
mod random;
mod referee;
