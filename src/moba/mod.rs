//! Match rules and bots.
