//! Crowd tick times.

fn main() {}
