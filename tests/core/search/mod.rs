//! The searches, and the `path` and `scen` commands.

mod oracle;
mod properties;
