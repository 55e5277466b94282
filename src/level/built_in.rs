//! The levels in `levels/`, which the binary carries with it.

use super::Level;

macro_rules! levels {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../levels/", $name, ".toml")))),*]
    };
}

/// Names and files, in the order of the menu.
const LEVELS: &[(&str, &str)] =
    levels!["first-wall", "maze", "marsh", "islands", "keep", "crypt", "arena", "three-lanes"];

impl Level {
    /// The names that [`Level::built_in`] knows, from the gentlest level up.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        LEVELS.iter().map(|entry| entry.0)
    }

    /// The level that ships under `name`, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let (name, text) = LEVELS.iter().find(|entry| entry.0.eq_ignore_ascii_case(name))?;
        let level = Self::from_bytes(format!("{name}.toml"), text.as_bytes());
        Some(level.expect("a test reads every built-in level"))
    }
}
