//! Footwork against its peers.

fn main() {}
