//! Click-to-move in a Bevy game.

fn main() {}
