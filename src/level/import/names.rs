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
/// Things that are found at a wall, or a wall that gives way: `wall_switch`, `SecretWall`.
const FITTINGS: &[&str] = &[
    "switch",
    "lever",
    "button",
    "sign",
    "lamp",
    "trigger",
    "sensor",
    "secret",
    "breakable",
    "destructible",
];
const CREATURES: &[&str] = &[
    "enemy", "enemies", "monster", "mob", "npc", "boss", "ai", "foe", "creature", "zombie",
    "skeleton", "goblin",
];
/// What else has collisions of its own.
const NOT_WALKERS: &[&str] = &["bullet", "projectile", "camera", "sight", "vision"];
const FLOOR: &[&str] =
    &["floor", "ladder", "door", "path", "road", "stair", "bridge", "walkable", "empty", "air"];
const PORTAL: &[&str] = &["teleport", "teleporter", "portal", "warp", "link", "ledge"];

/// The words of `wallsBlocking`, `Walls_blocking` or `walls blocking 2`, in lower case.
pub(in crate::level) fn words(name: &str) -> Vec<String> {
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
pub(in crate::level) fn mentions(name: &str, list: &[&str]) -> bool {
    let singular = |word: &str| word.strip_suffix('s').is_some_and(|word| list.contains(&word));
    words(name).iter().any(|word| list.contains(&word.as_str()) || singular(word))
}

/// Whether it is about something other than the player, as `enemy_collision` is.
pub(super) fn says_others(name: &str) -> bool {
    (mentions(name, CREATURES) || mentions(name, NOT_WALKERS)) && !mentions(name, &["player"])
}

fn takes_back(name: &str) -> bool {
    mentions(name, DENIAL) || mentions(name, FITTINGS) || says_others(name)
}

pub(super) fn mentions_collision(name: &str) -> bool {
    mentions(name, COLLISION)
}

pub(super) fn says_collision(name: &str) -> bool {
    mentions_collision(name) && !takes_back(name)
}

pub(super) fn says_wall(name: &str) -> bool {
    (mentions(name, COLLISION) || mentions(name, WALL)) && !takes_back(name)
}

/// Whether an object of this name is taken, pressed or broken, even on a layer of walls.
pub(super) fn says_no_obstacle(name: &str) -> bool {
    let pickups = ["item", "pickup", "health", "ammo", "coin", "key", "weapon"];
    mentions(name, FITTINGS) || mentions(name, &pickups) && !says_wall(name)
}

/// Whether a shape of this name only notices what touches it.
pub(super) fn says_sensor(name: &str) -> bool {
    mentions(name, &["sensor", "trigger", "hitbox", "hurtbox"]) || says_others(name)
}

pub(super) fn says_side_view(name: &str) -> bool {
    mentions(name, &["gravity", "platform", "platformer", "ladder", "sidescroller"])
}

pub(super) fn says_water(name: &str) -> bool {
    mentions(name, &["water", "river", "lake", "sea", "ocean"])
}

pub(super) fn says_floor(name: &str) -> bool {
    (mentions(name, FLOOR) || terrain_named(name).is_some()) && !says_wall(name)
}

pub(in crate::level) fn says_portal(name: &str) -> bool {
    mentions(name, PORTAL)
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
        for name in ["wall_switch", "WallLever", "enemy_collision", "Bullet blockers"] {
            assert!(!says_wall(name), "{name}");
        }
        assert!(says_collision("player_and_enemy_collision"));
    }
}
