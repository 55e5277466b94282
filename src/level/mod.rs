//! Levels and their files.
