//! Exact paths.
