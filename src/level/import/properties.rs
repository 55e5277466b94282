//! What custom properties mean.

use super::{
    names::{self, mentions},
    sides,
};
use crate::{grid::Terrain, level::details::Tags};

/// Properties that mark a wall by being false.
const PASSABLE: &[&str] = &["walkable", "passable", "traversable"];
/// Words that add nothing to a name like `is_solid`.
const FILLERS: &[&str] = &["is", "has", "can", "ge", "player", "tile", "type", "movement"];
/// Properties that say what a thing is: `terrain = Wall`.
const SORTS: &[&str] = &["terrain", "type", "kind", "surface", "material", "tiletype"];
const COSTS: &[&str] =
    &["cost", "ge_cost", "move_cost", "movecost", "movement_cost", "movementcost", "walk_cost"];

/// What a property says about walking onto its owner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Says {
    Blocks,
    Passes,
    /// It is about walls, with a value that could mean either.
    Unclear,
    Nothing,
}

pub(super) fn says(name: &str, value: &str) -> Says {
    let is_inverted = mentions(name, PASSABLE) && !names::says_others(name);
    // A property for one side of a tile does not make it a wall.
    let is_about_walls = (names::says_wall(name) || is_inverted) && sides::named(name).count() == 0;
    if !is_about_walls || value.trim().is_empty() {
        return Says::Nothing;
    }
    let is_plain_word = |word: &String| {
        names::says_wall(word) || mentions(word, PASSABLE) || mentions(word, FILLERS)
    };
    let is_plain = names::words(member(name)).iter().all(is_plain_word);
    match truth(value) {
        // Of `wall_height` and its like, only a truth value counts.
        Some(_) if !is_plain && value.trim().parse::<f64>().is_ok() => Says::Nothing,
        Some(truth) if truth != is_inverted => Says::Blocks,
        None if names::says_wall(value) || mentions(value, &["full", "all"]) => Says::Blocks,
        _ if !is_plain => Says::Nothing,
        Some(_) => Says::Passes,
        None if names::says_floor(value) || mentions(value, PASSABLE) => Says::Passes,
        None if names::says_sensor(value) => Says::Passes,
        None => Says::Unclear,
    }
}

/// Whether it calls its owner a wall, as `terrain = Wall` does.
pub(super) fn sorts_as_wall(name: &str, value: &str) -> bool {
    SORTS.contains(&names::words(member(name)).concat().as_str()) && names::says_wall(value)
}

pub(super) fn member(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// A value that is yes or no, in any of the usual spellings.
pub(super) fn truth(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "" | "false" | "no" | "off" | "none" | "null" => Some(false),
        other => other.parse::<f64>().ok().map(|number| number != 0.0),
    }
}

/// A number without a fraction, however it is typed.
pub(super) fn whole_number(text: &str) -> Option<u32> {
    let number: f64 = text.trim().parse().ok()?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

/// The terrain that a cost property gives. 0 is what an editor leaves in one that was not set.
pub(super) fn cost(tags: &Tags) -> Result<Option<Terrain>, String> {
    let Some(text) = tags.text(COSTS) else { return Ok(None) };
    match whole_number(text).and_then(|cost| u8::try_from(cost).ok()) {
        Some(cost) => Ok((cost > 0).then(|| Terrain::with_cost(cost))),
        None => {
            Err(format!("the cost of ground is a whole number from 1 to 255, not `{text:.40}`"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_property_counts_by_its_name_and_its_value() {
        for (name, value, meaning) in [
            ("collides", "true", Says::Blocks),
            ("walkable", "False", Says::Blocks),
            ("physics.solid", "1", Says::Blocks),
            ("collision", "Solid", Says::Blocks),
            ("collides_with_world", "true", Says::Blocks),
            ("collides", "0.0", Says::Passes),
            ("isWalkable", "1", Says::Passes),
            ("collision", "Walkable", Says::Passes),
            ("collision", "Slope", Says::Unclear),
            ("collision", "", Says::Nothing),
            ("wall_height", "3", Says::Nothing),
            ("collision_sound", "thud", Says::Nothing),
            ("enemy_walkable", "false", Says::Nothing),
            ("ge_collide_left", "true", Says::Nothing),
        ] {
            assert_eq!(says(name, value), meaning, "{name} = {value}");
        }
    }
}
