//! The rules, on small maps.
