//! What designers call things.

use crate::grid::Terrain;

/// Words that say "this is what stops a walker".
const COLLISION: &[&str] = &[
    "collision",
    "collide",
    "collider",
    "collidable",
    "colliding",
    "colision",
    "blocking",
    "blocked",
    "blocker",
    "impassable",
    "unwalkable",
    "nowalk",
];
/// Words for things that usually do.
const WALL: &[&str] = &["wall", "obstacle", "solid", "barrier", "obstruction"];
/// Words that take those back: `non_blocking`, `wall_shadows`.
const DENIAL: &[&str] = &[
    "no",
    "non",
    "not",
    "without",
    "top",
    "shadow",
    "deco",
    "decor",
    "decoration",
    "decorative",
    "detail",
    "overlay",
    "background",
    "bg",
    "fake",
    "torch",
    "light",
];
/// Properties that mark a wall by being false.
const PASSABLE: &[&str] = &["walkable", "passable", "traversable"];
/// A property for one side of a tile does not make it a wall.
const SIDES: &[&str] = &["left", "right", "up", "down", "bottom"];
const FLOOR: &[&str] =
    &["floor", "ladder", "door", "path", "road", "stair", "bridge", "walkable", "empty", "air"];
const PORTAL: &[&str] = &["teleport", "teleporter", "portal", "warp", "link", "ledge"];

/// The words of `wallsBlocking`, `Walls_blocking` or `walls blocking 2`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_small = false;
    for letter in name.chars() {
        if !letter.is_alphabetic() || letter.is_uppercase() && after_small {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
        after_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether `name` holds one of `list`, or its plural.
fn mentions(name: &str, list: &[&str]) -> bool {
    let singular = |word: &str| word.strip_suffix('s').is_some_and(|word| list.contains(&word));
    words(name).iter().any(|word| list.contains(&word.as_str()) || singular(word))
}

pub(super) fn says_collision(name: &str) -> bool {
    mentions(name, COLLISION) && !mentions(name, DENIAL)
}

pub(super) fn says_wall(name: &str) -> bool {
    says_collision(name) || mentions(name, WALL) && !mentions(name, DENIAL)
}

pub(super) fn says_water(name: &str) -> bool {
    mentions(name, &["water", "river", "lake", "sea", "ocean"])
}

pub(super) fn says_floor(name: &str) -> bool {
    (mentions(name, FLOOR) || terrain_named(name).is_some()) && !says_wall(name)
}

pub(super) fn says_portal(name: &str) -> bool {
    mentions(name, PORTAL)
}

pub(super) fn is_wall_property(name: &str) -> bool {
    (says_wall(name) || mentions(name, PASSABLE)) && !mentions(name, SIDES)
}

/// Whether a property with this value makes a wall.
pub(super) fn property_blocks(name: &str, value: &str) -> bool {
    is_true(value) != mentions(name, PASSABLE)
}

pub(super) fn is_true(value: &str) -> bool {
    let value = value.trim().to_lowercase();
    !["", "false", "no", "off", "none", "null"].contains(&value.as_str())
        && value.parse::<f64>() != Ok(0.0)
}

/// The terrain of an IntGrid value or a tile class named `grass`, `mud` or `cost_7`.
pub(super) fn terrain_named(name: &str) -> Option<Terrain> {
    match words(name).concat().as_str() {
        "grass" => Some(Terrain::GRASS),
        "mud" | "swamp" | "marsh" => Some(Terrain::MUD),
        "cost" => name
            .trim_start_matches(|letter: char| !letter.is_ascii_digit())
            .parse()
            .ok()
            .map(Terrain::Open),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_by_its_words() {
        for name in ["Collisions", "walls_blocking", "treeCollision2", "COLLISION LAYER"] {
            assert!(says_collision(name), "{name}");
        }
        for name in ["decor_nonblocking", "non-blocking", "Wall_tops", "wallpaper", "noCollide"] {
            assert!(!says_wall(name), "{name}");
        }
    }

    #[test]
    fn a_property_counts_by_its_value() {
        assert!(property_blocks("collides", "true") && property_blocks("walkable", "False"));
        assert!(!property_blocks("collides", "0.0") && !property_blocks("isWalkable", "1"));
        assert!(!is_wall_property("ge_collide_left"));
    }
}
