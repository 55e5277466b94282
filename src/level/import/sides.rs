//! Reads ledges and one-way tiles.

use super::{names, properties};
use crate::level::{
    details::Tags,
    sides::{Side, Sides},
};

/// By which sides a tile or an object with these tags may be entered and left.
pub(super) fn of(tags: &Tags) -> Result<Sides, String> {
    let mut sides = Sides::OPEN;
    let mut barred: Vec<_> = tags.titles().filter(|it| says_ledge(it)).flat_map(named).collect();
    for (name, value) in tags.texts().filter(|entry| !entry.1.trim().is_empty()) {
        let member = properties::member(name);
        let listed = || {
            list(value).ok_or_else(|| {
                format!("`{name} = {value:.40}` should list sides: up, down, left or right")
            })
        };
        match names::words(member).concat().as_str() {
            "enterfrom" => sides.enter = listed()?,
            "exitfrom" | "exitto" => sides.exit = listed()?,
            _ if properties::truth(value) == Some(false) || names::says_others(name) => {}
            _ if names::mentions_collision(member) || says_ledge(member) => {
                barred.extend(named(member));
                barred.extend(named(value).filter(|_| says_ledge(member)));
            }
            _ => {}
        }
    }
    barred.into_iter().for_each(|side| sides.enter[side as usize] = false);
    Ok(sides)
}

/// A ledge is named for the way down from it, which is no way up.
fn says_ledge(name: &str) -> bool {
    names::mentions(name, &["ledge"]) || names::words(name).concat().contains("oneway")
}

fn side(word: &str) -> Option<Side> {
    match word {
        "up" | "top" | "north" => Some(Side::Up),
        "right" | "east" => Some(Side::Right),
        "down" | "bottom" | "south" => Some(Side::Down),
        "left" | "west" => Some(Side::Left),
        _ => None,
    }
}

/// The sides that are among the words of `text`.
pub(super) fn named(text: &str) -> impl Iterator<Item = Side> + use<> {
    names::words(text).into_iter().filter_map(|word| side(&word))
}

/// Which sides a value like `left, up` lists, if it is such a list.
fn list(value: &str) -> Option<[bool; 4]> {
    let words = names::words(value);
    let listed: Vec<_> = match words.concat().as_str() {
        "none" => Vec::new(),
        "all" | "any" => Side::ALL.into(),
        "" => return None,
        _ => words.iter().map(|word| side(word)).collect::<Option<_>>()?,
    };
    Some(Side::ALL.map(|side| listed.contains(&side)))
}

/// The sides of a tile that Tiled shows flipped as `number` says.
pub(super) fn flipped(mut sides: Sides, number: u32) -> Sides {
    use Side::{Down, Left, Right, Up};
    let swaps = [(29, Up, Left), (29, Down, Right), (31, Left, Right), (30, Up, Down)];
    for (_, one, other) in swaps.into_iter().filter(|swap| number >> swap.0 & 1 == 1) {
        sides.enter.swap(one as usize, other as usize);
        sides.exit.swap(one as usize, other as usize);
    }
    sides
}
