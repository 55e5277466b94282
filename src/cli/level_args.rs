//! The arguments that name a level.
